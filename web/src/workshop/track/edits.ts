// Changes to a track that keep its parts in step. Whether the result is sound is for the server to say.

import { wrap } from "../../board/road";
import type { Corner } from "../../generated/Corner";
import type { ShapePoint } from "../../generated/ShapePoint";
import type { Shortcut } from "../../generated/Shortcut";
import type { Side } from "../../generated/Side";
import type { TrackSpec } from "../../generated/TrackSpec";

export function newCorner(at: number, limit: number, line: Side = "right"): Corner {
  return { at, limit, line, aggressive: 0, very_aggressive: 0, chicane: false };
}

export function newShortcut(first: number, entries: number, exit: number, length: number): Shortcut {
  const entry = Array.from({ length: entries }, (_, step) => wrap(first + step, length));
  return { entry, exit: wrap(exit, length) };
}

export function inOrder(spec: TrackSpec): TrackSpec {
  return { ...spec, corners: spec.corners.toSorted((a, b) => a.at - b.at) };
}

/** Lets go of each point whose space is off the track or out of order. */
function soundPins(shape: ShapePoint[] | undefined, length: number): ShapePoint[] | undefined {
  let reached = 0;
  return shape?.map(({ x, y, at }, index) => {
    if (at === undefined || index === 0 || at <= reached || at >= length) return { x, y };
    reached = at;
    return { x, y, at };
  });
}

export function withLength(spec: TrackSpec, length: number): TrackSpec {
  return { ...spec, length, shape: soundPins(spec.shape, length) };
}

export function unpinned(spec: TrackSpec): TrackSpec {
  return { ...spec, shape: spec.shape?.map(({ x, y }) => ({ x, y })) };
}

/** Slides a corner along the road, with its Legends line and its press camera. */
export function moveCorner(spec: TrackSpec, index: number, at: number): TrackSpec {
  const corner = spec.corners[index];
  if (!corner) return spec;
  const line = corner.legend_line;
  const legend_line = line === undefined ? undefined : wrap(line + at - corner.at, spec.length);
  return {
    ...spec,
    corners: spec.corners.with(index, { ...corner, at, legend_line }),
    press_corners: spec.press_corners.map((other) => (other === corner.at ? at : other)),
  };
}

/** Gives a corner another space. One that is held to a bend stays there, and the spaces shift. */
export function renumberCorner(spec: TrackSpec, index: number, at: number): TrackSpec {
  const before = spec.corners[index]?.at;
  const shape = spec.shape?.map((point) => (point.at === before ? { ...point, at } : point));
  return { ...moveCorner(spec, index, at), shape: soundPins(shape, spec.length) };
}

export function changeCorner(spec: TrackSpec, index: number, change: Partial<Corner>): TrackSpec {
  const corners = spec.corners.map((corner, other) => (other === index ? { ...corner, ...change } : corner));
  return { ...spec, corners };
}

/** Without its first line, a chicane's second is a plain corner. */
export function withoutCorners(spec: TrackSpec, doomed: (corner: Corner) => boolean): TrackSpec {
  const corners = spec.corners.flatMap((corner, index) => {
    const before = spec.corners.at(index - 1);
    return doomed(corner) ? [] : [{ ...corner, chicane: corner.chicane && !(before && doomed(before)) }];
  });
  const press_corners = spec.press_corners.filter((at) => corners.some((corner) => corner.at === at));
  return { ...spec, corners, press_corners };
}

/** A shortcut from `front` to just past the next corner. */
export function shortcutFrom(spec: TrackSpec, front: number): Shortcut {
  const ahead = spec.corners.map(({ at }) => wrap(at - front - 1, spec.length) + 1);
  const corner = ahead.length > 0 ? Math.min(...ahead) : 3;
  return newShortcut(front - 1, 2, front + corner + 2, spec.length);
}

/** The middle of the longest stretch between `taken` spaces. */
export function roomiest(taken: number[], length: number): number {
  const sorted = taken.toSorted((a, b) => a - b);
  const gaps = sorted.map(
    (space, index) => wrap((sorted[index + 1] ?? sorted[0] ?? 0) - space - 1, length) + 1,
  );
  const widest = Math.max(length * Number(gaps.length === 0), ...gaps);
  return wrap((sorted[gaps.indexOf(widest)] ?? 0) + Math.floor(widest / 2), length);
}
