import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pathThrough } from "../../board/outline";
import { clamp, distance, type Point, translate } from "../../board/road";
import type { Bounds } from "../../generated/Bounds";
import { t } from "../../messages";
import { announce } from "../../ui/notices";
import type { EditorState } from "./editorState";
import { curveThrough } from "./shape";
import { ARROWS, useCanvasKeys, type Viewport } from "./viewport";

export const FEWEST_POINTS = 3;
/** In pixels: between the points of a freehand line, round the start, and a key's step. */
const [STRIDE, NEAR_START, KEY_STEP] = [22, 26, 24];

interface DrawingProps {
  editor: EditorState;
  viewport: Viewport;
  points: Point[];
  frame: Bounds;
}

/** Draws a new road, point by point or freehand. */
export function DrawingLayer({ editor, viewport, points, frame }: DrawingProps): JSX.Element {
  const [drawing, setDrawing] = useState<Point[]>([]);
  const [pen, setPen] = useState<Point | null>(null);

  const add = (more: Point[]): void => {
    const all = [...points, ...more];
    const [start] = all;
    const away = all.findLastIndex((point) => start && distance(point, start) > viewport.span(NEAR_START));
    if (away + 1 >= FEWEST_POINTS && away + 1 < all.length) editor.closeLoop(all.slice(0, away + 1));
    else editor.draw(all);
  };

  const press = (event: PointerEvent): void =>
    viewport.follow(event, (first) => {
      let line = [first];
      setDrawing(line);
      return {
        move(point) {
          if (distance(point, line.at(-1) ?? first) < viewport.span(STRIDE)) return;
          line = [...line, point];
          setDrawing(line);
        },
        end(keep) {
          setDrawing([]);
          if (keep) add(line);
        },
      };
    });

  useCanvasKeys(viewport, ({ key, shiftKey }) => {
    const here = pen ?? points.at(-1) ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 4 };
    const way = ARROWS[key];
    if (way) {
      const { x, y } = viewport.nudged(here, way, shiftKey ? KEY_STEP / 4 : KEY_STEP);
      const moved = {
        x: clamp(x, frame.x, frame.x + frame.width),
        y: clamp(y, frame.y, frame.y + frame.height),
      };
      setPen(moved);
      viewport.bringIntoView(moved);
    } else if (key === "Enter" || key === " ") {
      add([here]);
      announce(t("editor-drawing.point", { number: points.length + 1 }));
    } else return false;
    return true;
  });

  const all = [...points, ...drawing];
  const [start] = all;
  const curve = curveThrough(all);
  const drawn = curve.slice(0, curve.length - curve.length / Math.max(1, all.length) + 1);
  const unit = Math.max(frame.width, frame.height) / 100;
  return (
    <g class="drawing">
      <path class="drawing-rest" d={start ? pathThrough([...curve.slice(drawn.length - 1), start]) : ""} />
      <path class="rough-edge" d={pathThrough(drawn)} stroke-width={3.2 * unit} />
      <path class="rough-road" d={pathThrough(drawn)} stroke-width={2.6 * unit} />
      {all.map((point, index) => (
        <circle key={index} transform={translate(point)} r={0.35 * unit} fill="#fff" />
      ))}
      {start && <circle class="drawing-start" transform={translate(start)} r={1.9 * unit} />}
      {pen && <circle class="aim" transform={translate(pen)} r={unit} />}
      <rect
        class="drawing-paper"
        x="-50000"
        y="-50000"
        width="100000"
        height="100000"
        onPointerDown={press}
      />
    </g>
  );
}
