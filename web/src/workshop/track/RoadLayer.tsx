import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { pathThrough, rung } from "../../board/outline";
import { type Point, type Road, translate, wrap } from "../../board/road";
import { lanesAt } from "../../board/stretch";
import type { Spot } from "../../board/types";
import type { TrackSpec } from "../../generated/TrackSpec";
import { t } from "../../messages";
import { announce } from "../../ui/notices";
import type { EditorState } from "./editorState";
import { spacesAtFault } from "./Faults";
import { covers, type SurfaceKey, stretchesOf } from "./painting";
import { centreLine, nearest } from "./shape";
import { CORNER, type Stroke, spaceAt, type Tool } from "./tools";
import { ARROWS, useCanvasKeys, type Viewport } from "./viewport";

/** Pixels that a key pulls the road by. */
const KEY_PULL = 12;
/** Spaces that each arrow moves the cursor by. */
const KEY_STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: 5, ArrowDown: -5 };

interface LayerProps {
  editor: EditorState;
  viewport: Viewport;
  road: Road;
}

/** A stroke that has not ended yet. */
type Pending = Stroke & { tool: Tool };

function describe(spec: TrackSpec, space: number): string {
  const corner = spec.corners.find(({ at }) => at === space);
  const surface = (key: SurfaceKey, thing: string): string | false => {
    const lanes = lanesAt(stretchesOf(spec, key), space, spec.lanes);
    if (covers(spec, key, space)) return thing;
    return lanes.length > 0 && t("editor-space-with.lanes", { thing, lanes, count: lanes.length });
  };
  const found = [
    corner && t("editor-space-with.corner", { limit: corner.limit }),
    spec.item_boxes.includes(space) && t("editor-space-with.boxes"),
    spec.shortcuts.some(({ entry }) => entry.includes(space)) && t("editor-space-with.entry"),
    spec.shortcuts.some(({ exit }) => exit === space) && t("editor-space-with.exit"),
    surface("flooded", t("editor-space-with.water")),
    surface("gravel", t("editor-space-with.gravel")),
    surface("tunnels", t("editor-space-with.tunnel")),
  ].filter((text) => typeof text === "string");
  return found.length > 0 ? t("editor-space-with", { space, things: found }) : t("editor-space", { space });
}

/** Words that stay upright when the board is turned. */
function Label({ at, size, children }: { at: Point; size: number; children: number }): JSX.Element {
  return (
    <g transform={translate(at)}>
      <text class="upright" font-size={size} dy="0.35em">
        {children}
      </text>
    </g>
  );
}

/** The road as plain asphalt, until the server has drawn it. */
function RoughRoad({ road, spec }: { road: Road; spec: TrackSpec }): JSX.Element {
  const [path, lane] = [`${pathThrough(centreLine(road))}Z`, road.geometry.laneWidth];
  const rungs = (lines: number[]): string => lines.map((at) => rung(road, at)).join("");
  return (
    <>
      <path class="rough-edge" d={path} stroke-width={2 * road.halfWidth + lane / 3} />
      <path class="rough-road" d={path} stroke-width={2 * road.halfWidth} />
      <path d={rungs([...road.geometry.raceLine.keys()])} stroke="#fff6" stroke-width={lane / 14} />
      <path d={rungs(spec.corners.map(({ at }) => at))} stroke="#ffcf33" stroke-width={lane / 4} />
      <path d={rungs([0])} stroke="#fff" stroke-width={lane / 2} stroke-dasharray={lane / 3} />
    </>
  );
}

/** Path data round the place of one car. */
function roundSpot(road: Road, spot: Spot): string {
  const [middle, half] = [road.across(spot), road.geometry.laneWidth / 2];
  const there = road.trace(spot.at, spot.at + 1, () => middle + half);
  const back = road.trace(spot.at + 1, spot.at, () => middle - half);
  return `${pathThrough([...there, ...back])}Z`;
}

/** What the tool in hand is about to work on. */
function Aim({
  editor,
  road,
  pending,
}: Omit<LayerProps, "viewport"> & { pending: Signal<Pending | null> }): JSX.Element | null {
  const cursor = editor.cursor.value;
  if (editor.isHeld.value) return null;
  const stroke =
    pending.value ?? (cursor === null ? null : { from: cursor, to: cursor, tool: editor.tool.value });
  if (!stroke) return null;
  const { from, to, tool } = stroke;
  if (tool.aim === "line") {
    const lines = (tool === CORNER ? [to] : [from, to]).map((along) => rung(road, Math.round(along), 6));
    return <path class="aim" d={lines.join("")} />;
  }
  const [first, end] = [Math.floor(Math.min(from, to)), Math.floor(Math.max(from, to)) + 1];
  const lane = editor.laneFor(tool);
  if (lane === undefined) return <path class="aim" d={road.stretch(first, end, 0)} />;
  const spots = Array.from({ length: end - first }, (_, step) => roundSpot(road, { at: first + step, lane }));
  return <path class="aim" d={spots.join("")} />;
}

/** Lets the pointer and the keys work on the road, and marks its spaces, corners and faults. */
export function RoadLayer({ editor, viewport, road }: LayerProps): JSX.Element {
  const pending = useSignal<Pending | null>(null);
  const [spec, tool] = [editor.spec.value, editor.tool.value];

  const pullRoad = (event: PointerEvent): void =>
    viewport.follow(event, (point) => ({ move: editor.grab(point), end: (keep) => editor.letGo(keep) }));

  const stroke = (event: PointerEvent, used: Tool, start?: number): void =>
    viewport.follow(event, (point) => {
      const from = start ?? nearest(road, point);
      let to = from;
      pending.value = { from, to, tool: used };
      return {
        move(next) {
          to += wrap(nearest(road, next, to) - to + road.spaces / 2, road.spaces) - road.spaces / 2;
          pending.value = { from, to, tool: used };
        },
        end(keep) {
          pending.value = null;
          if (keep) editor.use(used, { from, to });
        },
      };
    });

  useCanvasKeys(viewport, ({ key, shiftKey }) => {
    const known = editor.cursor.value;
    const space = spaceAt(known ?? 0, road.spaces);
    // A quarter of the way in, a line tool aims at the start of the space.
    const [here, way, step] = [space + 0.25, ARROWS[key], KEY_STEPS[key]];
    editor.cursor.value = here;
    if (way && shiftKey) {
      editor.grab(road.pose(here))(viewport.nudged(road.pose(here), way, KEY_PULL));
      editor.letGo(true, `pull ${space}`);
    } else if (step) {
      editor.cursor.value = wrap(here + step, road.spaces);
      viewport.bringIntoView(road.pose(here + step));
      announce(describe(spec, wrap(space + step, road.spaces)));
    } else if (key === "Enter" || key === " ") {
      editor.use(tool, { from: here, to: here });
      announce(describe(editor.spec.value, space));
    } else {
      editor.cursor.value = known;
      return false;
    }
    return true;
  });

  const lane = road.geometry.laneWidth;
  const path = `${pathThrough(centreLine(road))}Z`;
  const handlers = {
    onPointerDown: (event: PointerEvent) => (tool.apply ? stroke(event, tool) : pullRoad(event)),
    onPointerMove: (event: PointerEvent) => {
      editor.cursor.value = event.pointerType === "mouse" ? nearest(road, viewport.under(event)) : null;
    },
    onPointerLeave: () => {
      editor.cursor.value = null;
    },
  };
  const checked = editor.checked.value;
  return (
    <g class={tool.apply ? "road-layer" : "road-layer pulling"}>
      {editor.rough.value && <RoughRoad road={road} spec={spec} />}
      <g class="space-numbers" stroke-width={lane / 7}>
        {road.geometry.raceLine.map((_, space) => (
          <Label key={space} at={road.pose(space + 0.5)} size={0.56 * lane}>
            {space}
          </Label>
        ))}
      </g>
      <Aim editor={editor} road={road} pending={pending} />
      {checked &&
        spacesAtFault(checked.spec, checked.inspection).map((space) => (
          <circle
            key={space}
            class="at-fault"
            transform={translate(road.pose(space))}
            r={road.halfWidth + lane}
          />
        ))}
      <g class="road-grip" {...handlers}>
        <path d={path} stroke-width={2 * road.halfWidth + 1.6 * lane} />
        <path d={path} stroke-width="30" vector-effect="non-scaling-stroke" />
      </g>
      {spec.corners.map(
        ({ at }, index) =>
          at < road.spaces && (
            <g
              key={index}
              class={at === editor.chosen.value ? "corner-grip chosen" : "corner-grip"}
              pointer-events={!tool.apply || tool === CORNER ? "all" : "none"}
              onPointerDown={(event) => stroke(event, CORNER, at)}
            >
              <circle transform={translate(road.pose(at))} r={0.55 * lane} />
              <Label at={road.pose(at)} size={0.75 * lane}>
                {index + 1}
              </Label>
            </g>
          ),
      )}
    </g>
  );
}
