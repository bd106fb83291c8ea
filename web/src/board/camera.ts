import { computed, signal } from "@preact/signals";
import { prefersStillness } from "../browser/settings";
import type { Bounds } from "../generated/Bounds";
import { clamp, mix, type Point } from "./road";

/** The point of the board in the middle of the frame, and the pixels to a millimetre. */
interface View extends Point {
  scale: number;
}

const CLOSEST = 5;
/** Below this scale a mark cannot be read, so the camera starts by following. */
const LEGIBLE = 0.62;
const FOLLOWING_SCALE = 1.05;
/** Millimetres kept in view round whatever is followed. */
const MARGIN = 40;
/** With less room than this beside it, the buttons would hide some of the board, so it keeps these pixels above them. */
const ELBOW_ROOM = 220;
const CONTROLS = 30;

/** Which part of the board shows. It fits the whole, follows some points, or stays where a person put it. */
export class Camera {
  readonly frame = signal({ width: 0, height: 0 });
  /** What following keeps in view. */
  readonly subject = signal<Point[]>([]);
  /** A tall frame shows the board a quarter turn round. */
  readonly turned = computed(() => {
    const { width, height } = this.frame.value;
    return this.fitting(height, width) > 1.15 * this.fitting(width, height);
  });
  private readonly choice = signal<"whole" | "follow" | View | null>(null);
  private readonly followingScale = signal<number | null>(null);
  private readonly view = signal<View | null>(null);
  private gliding = false;
  private footer = 0;

  /** The frame's size in the board's own directions. */
  private readonly span = computed(() => {
    const { width, height } = this.frame.value;
    return this.turned.value ? { x: height, y: width } : { x: width, y: height };
  });
  private readonly wholeScale = computed(() => this.fitting(this.span.value.x, this.span.value.y) || 1);
  readonly following = computed(
    () => this.choice.value === "follow" || (this.choice.value === null && this.wholeScale.value < LEGIBLE),
  );

  readonly target = computed((): View => {
    const choice = this.choice.value;
    if (this.following.value && this.subject.value.length > 0)
      return this.confine(this.framing(this.subject.value));
    return this.confine(choice !== null && typeof choice === "object" ? choice : { x: 0, y: 0, scale: 0 });
  });

  readonly transform = computed(() => {
    const { x, y, scale } = this.view.value ?? this.target.value;
    const { width, height } = this.frame.value;
    const turn = this.turned.value ? 90 : 0;
    return `translate(${width / 2} ${height / 2}) rotate(${turn}) scale(${scale}) translate(${-x} ${-y})`;
  });

  constructor(private readonly bounds: Bounds) {}

  resize(width: number, height: number): void {
    const spare = width - this.bounds.width * this.fitting(width, height);
    this.footer = spare < ELBOW_ROOM ? CONTROLS : 0;
    this.frame.value = { width, height: Math.max(0, height - this.footer) };
    this.view.value = null;
  }

  showWhole(): void {
    this.choice.value = "whole";
  }

  toggleFollowing(): void {
    this.followingScale.value = null;
    this.choice.value = this.following.value ? "whole" : "follow";
  }

  /** Drags the board by some pixels. */
  pan(by: Point): void {
    const { x, y, scale } = this.view.value ?? this.target.value;
    const shift = this.onBoard(by);
    this.jump({ x: x - shift.x / scale, y: y - shift.y / scale, scale });
  }

  /** Zooms, holding still a pixel that is counted from the middle of the frame. Without one, following goes on. */
  zoom(factor: number, about?: Point): void {
    const { x, y, scale } = this.target.value;
    const next = this.limit(scale * factor);
    if (about) {
      const pivot = this.onBoard({ x: about.x, y: about.y + this.footer / 2 });
      const pull = 1 / scale - 1 / next;
      this.jump({ x: x + pivot.x * pull, y: y + pivot.y * pull, scale: next });
    } else if (this.following.value) this.followingScale.value = next;
    else this.choice.value = { x, y, scale: next };
  }

  /** Eases the view towards the target, until it is there. */
  glide(): void {
    if (this.gliding) return;
    this.gliding = true;
    let last = performance.now();
    const step = (): void => {
      const [to, now] = [this.target.peek(), performance.now()];
      const from = this.view.peek() ?? to;
      const pixels =
        Math.hypot(to.x - from.x, to.y - from.y) * to.scale + 500 * Math.abs(to.scale / from.scale - 1);
      const share = 1 - Math.exp((last - now) / 160);
      last = now;
      this.gliding = pixels > 0.5 && !prefersStillness.peek();
      this.view.value = this.gliding
        ? {
            x: mix(from.x, to.x, share),
            y: mix(from.y, to.y, share),
            scale: mix(from.scale, to.scale, share),
          }
        : to;
      if (this.gliding) requestAnimationFrame(step);
    };
    requestAnimationFrame(step);
  }

  private jump(view: View): void {
    this.view.value = this.confine(view);
    this.choice.value = this.view.value;
  }

  private onBoard({ x, y }: Point): Point {
    return this.turned.value ? { x: y, y: -x } : { x, y };
  }

  private fitting(width: number, height: number): number {
    return Math.min(width / this.bounds.width, height / this.bounds.height);
  }

  private limit(scale: number): number {
    return Math.max(Math.min(scale, CLOSEST), this.wholeScale.value);
  }

  private framing(points: Point[]): View {
    const axis = (key: "x" | "y"): { middle: number; scale: number } => {
      const values = points.map((point) => point[key]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, scale: this.span.value[key] / (most - least + 2 * MARGIN) };
    };
    const [x, y] = [axis("x"), axis("y")];
    const usual = Math.min(Math.max(FOLLOWING_SCALE, 1.6 * this.wholeScale.value), x.scale, y.scale);
    return { x: x.middle, y: y.middle, scale: this.followingScale.value ?? usual };
  }

  /** Keeps the board in the frame. */
  private confine(view: View): View {
    const scale = this.limit(view.scale);
    const axis = (key: "x" | "y", size: number): number => {
      const play = Math.max(0, size - this.span.value[key] / scale) / 2;
      const middle = this.bounds[key] + size / 2;
      return clamp(view[key], middle - play, middle + play);
    };
    return { x: axis("x", this.bounds.width), y: axis("y", this.bounds.height), scale };
  }
}
