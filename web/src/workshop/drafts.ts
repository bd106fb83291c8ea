import { computed, type Signal, signal } from "@preact/signals";
import type { NamedMix } from "../generated/NamedMix";
import type { Outline } from "../generated/Outline";
import type { TrackSpec } from "../generated/TrackSpec";
import { complain } from "../ui/notices";

const UNDO_STEPS = 500;

export interface TrackWork {
  spec: TrackSpec;
  /** The points so far, while a new road is being drawn. */
  sketch?: { x: number; y: number }[];
  /** What an import had to say, until it is dismissed. */
  notes?: string[];
}

/** Unsaved work of one kind. Each piece has a key of its own, so that two tabs never overwrite each other's. */
export class Drawer<T> {
  private readonly prefix: string;

  constructor(kind: string) {
    this.prefix = `heatkart.draft.v1.${kind}.`;
  }

  get(id: string): T | undefined {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + id) ?? "") as T;
    } catch {
      return undefined;
    }
  }

  /** The newest first, since an id begins with its time. */
  all(): [string, T][] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys
        .map((key) => key.slice(this.prefix.length))
        .sort((a, b) => b.localeCompare(a))
        .flatMap((id): [string, T][] => {
          const work = this.get(id);
          return work ? [[id, work]] : [];
        });
    } catch {
      return [];
    }
  }

  /** Says whether the browser took it. */
  put(id: string, work: T): boolean {
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify(work));
      return true;
    } catch {
      complain("This browser has no room for the draft. Save or download your work before you leave.");
      return false;
    }
  }

  remove(id: string): void {
    if (this.get(id)) localStorage.removeItem(this.prefix + id);
  }
}

export const trackDrafts = new Drawer<TrackWork>("track");
/** How each track's draft last looked. */
export const draftOutlines = new Drawer<Outline>("outline");
export const mixDrafts = new Drawer<NamedMix>("mix");

export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
}

/** A piece of work with its history. Whenever it differs from what the server has, the drawer holds it. */
export class Draft<T> {
  readonly work: Signal<T>;
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  private readonly onServer = signal<T | null>(null);
  private lastGesture?: string;

  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  readonly isSaved = computed(() => this.work.value === this.onServer.value);

  constructor(
    private readonly drawer: Drawer<T>,
    readonly id: string,
    work: T,
    saved: boolean,
  ) {
    this.work = signal(work);
    if (saved) this.onServer.value = work;
  }

  /** Changes in a row that name the same `gesture`, such as the letters of a name, are undone together. */
  change(work: T, gesture?: string): void {
    if (JSON.stringify(work) === JSON.stringify(this.work.value)) return;
    if (!gesture || gesture !== this.lastGesture) {
      this.past.value = [...this.past.value.slice(-UNDO_STEPS), this.work.value];
    }
    this.future.value = [];
    this.show(work, gesture);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** `work` is what was sent, which later changes may have overtaken. */
  markSaved(work: T): void {
    this.onServer.value = work;
    this.show(this.work.value);
  }

  private step(from: Signal<T[]>, to: Signal<T[]>): void {
    const work = from.value.at(-1);
    if (!work) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.work.value];
    this.show(work);
  }

  private show(work: T, gesture?: string): void {
    this.work.value = work;
    this.lastGesture = gesture;
    if (this.isSaved.value) this.drawer.remove(this.id);
    else this.drawer.put(this.id, work);
  }
}
