import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../messages";
import "../../board/board.css";
import { useFileAddress } from "../../api/files";
import { Artwork } from "../../board/Artwork";
import { Controls } from "../../board/Controls";
import { Camera } from "../../board/camera";
import { steer } from "../../board/gestures";
import type { Point } from "../../board/road";
import type { Bounds } from "../../generated/Bounds";
import type { Frame } from "../../generated/Frame";
import { PAPER, picturePath } from "../keeping/pictures";
import { DrawingLayer } from "./DrawingLayer";
import type { EditorState } from "./editorState";
import { RoadLayer } from "./RoadLayer";
import { boundsOf, centreLine } from "./shape";
import { Viewport } from "./viewport";

const GRASS = "#6fae55";

const grown = ({ x, y, width, height }: Bounds, by: number): Bounds => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

const cornersOf = ({ x, y, width, height }: Bounds): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

/** All that must be in view. */
function content(editor: EditorState): Bounds {
  const [road, picture] = [editor.road.value, editor.keeper.tracing.value?.frame];
  if (editor.draft.work.value.sketch || !road) return picture ?? PAPER;
  const withVerges = grown(boundsOf(centreLine(road)), road.halfWidth + 2 * road.geometry.laneWidth);
  return boundsOf([withVerges, picture ?? withVerges].flatMap(cornersOf));
}

/** Bounds with room to drag the road into. They change only when the road leaves them or shrinks well inside. */
function useFrame(editor: EditorState): Bounds {
  const frame = useRef<Bounds | null>(null);
  const [wanted, old] = [content(editor), frame.current];
  if (old && editor.isHeld.value) return old;
  const both = old && boundsOf([old, wanted].flatMap(cornersOf));
  const holds = old && both && both.width + both.height <= 1.02 * (old.width + old.height);
  if (holds && Math.max(wanted.width / old.width, wanted.height / old.height) > 0.7) return old;
  frame.current = grown(wanted, 0.04 * Math.max(wanted.width, wanted.height));
  return frame.current;
}

/** The board, to work on. */
export function Canvas({ editor }: { editor: EditorState }): JSX.Element {
  const { spec, sketch } = editor.draft.work.value;
  const [board, road, tracing] = [editor.board.value, editor.road.value, editor.keeper.tracing.value];
  const frame = useFrame(editor);
  const camera = useMemo(() => new Camera(frame), [frame]);
  const viewport = useMemo(() => new Viewport(), []);
  useLayoutEffect(() => {
    camera.showWhole();
    viewport.camera = camera;
    return viewport.element.current ? steer(viewport.element.current, camera) : undefined;
  }, [camera]);
  useLayoutEffect(() => camera.target.subscribe(() => camera.glide()), [camera]);

  const isBehind = editor.rough.value !== null || !editor.checked.value?.inspection.geometry;
  return (
    <div
      ref={viewport.element}
      class={sketch ? "board canvas blank" : "board canvas"}
      role="application"
      aria-label={t("editor-canvas")}
      aria-describedby="canvas-keys"
      aria-busy={!sketch && editor.checked.value?.spec !== spec}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys that work on the road need somewhere to go.
      tabIndex={0}
      data-turned={camera.turned.value}
      data-show={spec.item_boxes.length > 0 ? "items shortcuts legends" : "shortcuts legends"}
      style={{ backgroundColor: sketch ? undefined : (board?.ground ?? GRASS) }}
    >
      <svg aria-hidden="true" class={isBehind ? "canvas-art behind" : "canvas-art"}>
        <g transform={camera.transform}>
          {board && !sketch && (
            <g transform={`scale(${1 / board.scale})`}>
              <Artwork art={board.art} />
            </g>
          )}
        </g>
      </svg>
      <svg aria-hidden="true" class="board-pieces">
        <g ref={viewport.plane} transform={camera.transform}>
          {tracing && (
            <Picture
              path={picturePath(editor.keeper.id.value, tracing)}
              opacity={sketch ? 1 : editor.pictureStrength.value}
              {...tracing.frame}
            />
          )}
          {sketch && <DrawingLayer editor={editor} viewport={viewport} points={sketch} frame={frame} />}
          {!sketch && road && <RoadLayer editor={editor} viewport={viewport} road={road} />}
        </g>
      </svg>
      <Controls camera={camera} follows={false} />
    </div>
  );
}

function Picture({ path, ...look }: Frame & { path: string; opacity: number }): JSX.Element {
  return <image href={useFileAddress(path).address} {...look} />;
}
