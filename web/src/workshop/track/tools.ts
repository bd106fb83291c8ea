import { clamp, type Road, wrap } from "../../board/road";
import type { Corner } from "../../generated/Corner";
import type { TrackSpec } from "../../generated/TrackSpec";
import type { GlyphName } from "../../ui/Glyph";
import { inOrder, moveCorner, newCorner, newShortcut, shortcutFrom, withoutCorners } from "./edits";
import { covers, painted, SURFACES, type SurfaceKey } from "./painting";

/** A drag along the road, in spaces. `to` runs on past the start line, and is `from` for a tap. */
export interface Stroke {
  from: number;
  to: number;
  /** The one lane that it keeps to. */
  lane?: number;
}

export interface Tool {
  id: string;
  glyph: GlyphName;
  /** What it aims at: a line between spaces, a space, or the chosen lanes of a space. */
  aim: "line" | "space" | "lanes";
  /** The road's own tool has none: it drags the shape. */
  apply?: (spec: TrackSpec, stroke: Stroke, road: Road) => TrackSpec;
}

export const lineAt = (along: number, length: number): number => wrap(Math.round(along), length);
export const spaceAt = (along: number, length: number): number => wrap(Math.floor(along), length);

function spacesOf({ from, to }: Stroke, length: number): number[] {
  const [first, last] = [Math.floor(Math.min(from, to)), Math.floor(Math.max(from, to))];
  return Array.from({ length: Math.min(length, last - first + 1) }, (_, step) => wrap(first + step, length));
}

/** A first guess at a corner: it bends as the road does, and is slower the tighter that is. */
function cornerOn(road: Road, at: number): Corner {
  const turn = wrap(road.pose(at + 1).heading - road.pose(at - 1).heading + Math.PI, 2 * Math.PI) - Math.PI;
  return newCorner(at, clamp(Math.round(3.2 / Math.abs(turn)), 2, 7), turn < 0 ? "left" : "right");
}

function paint(key: SurfaceKey): Tool["apply"] {
  return (spec, stroke) => {
    const on = !covers(spec, key, spaceAt(stroke.from, spec.length), stroke.lane);
    return painted(spec, key, { spaces: spacesOf(stroke, spec.length), lane: stroke.lane }, on);
  };
}

export const ROAD: Tool = {
  id: "road",
  glyph: "move",
  aim: "space",
};

export const CORNER: Tool = {
  id: "corner",
  glyph: "corner",
  aim: "line",
  apply(spec, stroke, road) {
    const [from, to] = [lineAt(stroke.from, spec.length), lineAt(stroke.to, spec.length)];
    if (spec.corners.some(({ at }) => at === to)) return spec;
    const held = spec.corners.findIndex(({ at }) => at === from);
    return inOrder(
      held < 0 ? { ...spec, corners: [...spec.corners, cornerOn(road, to)] } : moveCorner(spec, held, to),
    );
  },
};

export const TOOLS: Tool[] = [
  ROAD,
  CORNER,
  {
    id: "chicane",
    glyph: "chicane",
    aim: "line",
    apply(spec, { from, to }, road) {
      const start = Math.round(Math.min(from, to));
      const size = Math.round(Math.max(from, to)) - start || 2;
      const [at, second] = [wrap(start, spec.length), wrap(start + size, spec.length)];
      const first = spec.corners.find((corner) => corner.at === at) ?? cornerOn(road, at);
      const back = {
        ...newCorner(second, first.limit, first.line === "left" ? "right" : "left"),
        chicane: true,
      };
      const rest = withoutCorners(spec, (corner) => wrap(corner.at - at, spec.length) <= size);
      const corners = [...rest.corners, first, back];
      const press_corners = spec.press_corners.filter((press) => corners.some(({ at }) => at === press));
      return inOrder({ ...rest, corners, press_corners });
    },
  },
  {
    id: "item-box",
    glyph: "box",
    aim: "space",
    apply(spec, stroke) {
      const [from, to] = [spaceAt(stroke.from, spec.length), spaceAt(stroke.to, spec.length)];
      const others = spec.item_boxes.filter((space) => space !== from && space !== to);
      const removes = from === to && spec.item_boxes.includes(to);
      return { ...spec, item_boxes: removes ? others : [...others, to].sort((a, b) => a - b) };
    },
  },
  {
    id: "shortcut",
    glyph: "shortcut",
    aim: "space",
    apply(spec, { from, to }) {
      const [front, exit] = [Math.floor(Math.min(from, to)), Math.floor(Math.max(from, to))];
      const made = front === exit ? shortcutFrom(spec, front) : newShortcut(front - 1, 2, exit, spec.length);
      const others = spec.shortcuts.filter(({ entry }) => !entry.some((space) => made.entry.includes(space)));
      return { ...spec, shortcuts: [...others, made] };
    },
  },
  {
    id: "water",
    glyph: "water",
    aim: "lanes",
    apply: paint("flooded"),
  },
  {
    id: "gravel",
    glyph: "gravel",
    aim: "lanes",
    apply: paint("gravel"),
  },
  {
    id: "tunnel",
    glyph: "tunnel",
    aim: "space",
    apply: paint("tunnels"),
  },
  {
    id: "erase",
    glyph: "eraser",
    aim: "space",
    apply(spec, stroke) {
      const spaces = spacesOf(stroke, spec.length);
      const lines = spacesOf({ from: stroke.from + 0.5, to: stroke.to + 0.5 }, spec.length);
      const kept = (space: number): boolean => !spaces.includes(space);
      const bare = SURFACES.reduce((rest, key) => painted(rest, key, { spaces }, false), spec);
      return {
        ...withoutCorners(bare, ({ at }) => lines.includes(at)),
        item_boxes: spec.item_boxes.filter(kept),
        shortcuts: spec.shortcuts.filter(({ entry, exit }) => [...entry, exit].every(kept)),
      };
    },
  },
];
