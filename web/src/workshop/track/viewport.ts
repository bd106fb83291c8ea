import { createRef } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Camera } from "../../board/camera";
import { clamp, type Point } from "../../board/road";

/** Pixels that a pointer may wander in a tap. */
const TAP_SLACK = 5;
/** Pixels kept in view round the keyboard's place. */
const MARGIN = 50;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Drag {
  move: (point: Point) => void;
  /** A drag is not kept if Escape, a second finger or the browser breaks it off. */
  end: (keep: boolean) => void;
}

/** Between the screen and the plane that the shape lies in. */
export class Viewport {
  readonly element = createRef<HTMLDivElement>();
  readonly plane = createRef<SVGGElement>();
  camera?: Camera;

  private get matrix(): DOMMatrix {
    return this.plane.current?.getScreenCTM() ?? new DOMMatrix();
  }

  under({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.matrix.inverse());
    return { x, y };
  }

  /** The length of some pixels. */
  span(pixels: number): number {
    return pixels / Math.hypot(this.matrix.a, this.matrix.b);
  }

  /** A point moved some pixels in a direction of the screen. */
  nudged(point: Point, way: Point, pixels: number): Point {
    const shown = new DOMPoint(point.x, point.y).matrixTransform(this.matrix);
    const moved = new DOMPoint(shown.x + way.x * pixels, shown.y + way.y * pixels);
    const { x, y } = moved.matrixTransform(this.matrix.inverse());
    return { x, y };
  }

  bringIntoView(point: Point): void {
    const frame = this.element.current?.getBoundingClientRect();
    if (!frame) return;
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(this.matrix);
    this.camera?.pan({
      x: clamp(x, frame.left + MARGIN, frame.right - MARGIN) - x,
      y: clamp(y, frame.top + MARGIN, frame.bottom - MARGIN) - y,
    });
  }

  /** Follows a press until it ends, and keeps it from the camera. */
  follow(press: PointerEvent, begin: (point: Point) => Drag): void {
    if (press.button !== 0 || !press.isPrimary) return;
    press.stopPropagation();
    const drag = begin(this.under(press));
    const over = new AbortController();
    const options = { signal: over.signal, capture: true };
    let moved = false;
    const move = (event: PointerEvent): void => {
      moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLACK;
      if (moved) drag.move(this.under(event));
    };
    const end = (keep: boolean): void => {
      over.abort();
      drag.end(keep);
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", () => end(true), options);
    addEventListener("pointercancel", () => end(false), options);
    addEventListener("pointerdown", () => end(false), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && end(false), options);
  }
}

/** Gives a layer the canvas's keys before the camera has them. `onKey` says whether it used one. */
export function useCanvasKeys(viewport: Viewport, onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.target !== viewport.element.current || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!onKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  });
}
