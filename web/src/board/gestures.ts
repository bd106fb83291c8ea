import type { Camera } from "./camera";
import { distance, type Point } from "./road";

export const ZOOM_STEP = 1.4;
/** Pixels that a pointer may wander in a click. */
const CLICK_SLACK = 6;
const KEY_STEP = 70;

const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => camera.pan({ x: KEY_STEP, y: 0 }),
  ArrowRight: (camera) => camera.pan({ x: -KEY_STEP, y: 0 }),
  ArrowUp: (camera) => camera.pan({ x: 0, y: KEY_STEP }),
  ArrowDown: (camera) => camera.pan({ x: 0, y: -KEY_STEP }),
  "+": (camera) => camera.zoom(ZOOM_STEP),
  "=": (camera) => camera.zoom(ZOOM_STEP),
  "-": (camera) => camera.zoom(1 / ZOOM_STEP),
  Home: (camera) => camera.showWhole(),
  f: (camera) => camera.toggleFollowing(),
};

/** Lets the mouse, fingers and keys move the camera. Returns a function that stops it. */
export function steer(element: HTMLElement, camera: Camera): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  const pointers = new Map<number, Point>();
  let dragging = false;

  const fromMiddle = (event: MouseEvent): Point => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  };

  const press = (event: PointerEvent): void => {
    if (event.button === 0) pointers.set(event.pointerId, fromMiddle(event));
  };
  const drag = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), fromMiddle(event)];
    if (!from || (!dragging && distance(from, to) < CLICK_SLACK)) return;
    dragging = true;
    // Capturing also keeps the end of the drag from clicking a mark.
    element.setPointerCapture(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(to, other) / Math.max(distance(from, other), 1), midpoint(from, other));
    camera.pan({ x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size });
    pointers.set(event.pointerId, to);
  };
  const release = (event: PointerEvent): void => {
    pointers.delete(event.pointerId);
    dragging &&= pointers.size > 0;
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as a slow wheel with Ctrl.
    camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 450)), fromMiddle(event));
  };
  const key = (event: KeyboardEvent): void => {
    const action = KEYS[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action(camera);
  };

  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", drag, options);
  window.addEventListener("pointerup", release, options);
  window.addEventListener("pointercancel", release, options);
  element.addEventListener("wheel", wheel, options);
  element.addEventListener("keydown", key, options);
  const resize = new ResizeObserver(() => camera.resize(element.clientWidth, element.clientHeight));
  resize.observe(element);
  camera.resize(element.clientWidth, element.clientHeight);
  return () => {
    stop.abort();
    resize.disconnect();
  };
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
