import { computed, type Signal, signal } from "@preact/signals";
import { isSame } from "../browser/same";

const UNDO_STEPS = 500;

/** A piece of work with its history. */
export class Draft<T> {
  readonly work: Signal<T>;
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  private lastGesture?: string;

  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  /** `onChange` hears of each change that the person makes. */
  constructor(
    work: T,
    private readonly onChange: () => void,
  ) {
    this.work = signal(work);
  }

  /** Changes in a row that name the same `gesture`, such as the letters of a name, are undone together. */
  change(work: T, gesture?: string): void {
    if (this.adopt(work, gesture)) this.onChange();
  }

  /** Takes in a change that was not made here, as a step that can be undone. Says whether it was one. */
  adopt(work: T, gesture?: string): boolean {
    if (isSame(work, this.work.value)) return false;
    if (!gesture || gesture !== this.lastGesture) {
      this.past.value = [...this.past.value.slice(-UNDO_STEPS), this.work.value];
    }
    this.future.value = [];
    this.work.value = work;
    this.lastGesture = gesture;
    return true;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Signal<T[]>, to: Signal<T[]>): void {
    const work = from.value.at(-1);
    if (!work) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.work.value];
    this.work.value = work;
    this.lastGesture = undefined;
    this.onChange();
  }
}
