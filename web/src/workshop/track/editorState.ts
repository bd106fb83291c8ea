import { batch, computed, effect, signal } from "@preact/signals";
import { request } from "../../api/http";
import type { Point, Road } from "../../board/road";
import type { Geometry } from "../../generated/Geometry";
import type { Inspection } from "../../generated/Inspection";
import type { ShapePoint } from "../../generated/ShapePoint";
import type { TrackSpec } from "../../generated/TrackSpec";
import { t } from "../../messages";
import type { Draft } from "../draft";
import type { Keeper } from "../keeping/keeper";
import type { TrackWork } from "../work";
import { withSpec } from "./notes";
import { evenShape, isStadium, pull, roadOf, roughRoad, shapeOf, supple } from "./shape";
import { CORNER, lineAt, ROAD, type Stroke, type Tool } from "./tools";

const RETRY_MS = 3000;

/** How much of the lap follows a drag, each way. */
export const GRIPS = [
  [0.045, t("editor-grip.narrow")],
  [0.1, t("editor-grip.medium")],
  [0.2, t("editor-grip.wide")],
] as const;

/** A track being edited: its draft, the tool in hand, and what the server makes of it. */
export class EditorState {
  readonly tool = signal(ROAD);
  readonly grip = signal<number>(GRIPS[1][0]);
  /** The lane that was last chosen for water and gravel, or none for the whole width. */
  readonly lane = signal<number | undefined>(undefined);
  /** Where the pointer or the keyboard is, in spaces along the road. */
  readonly cursor = signal<number | null>(null);
  /** The space of the corner that was last touched. */
  readonly chosen = signal<number | null>(null);
  readonly pictureStrength = signal(0.55);
  /** The latest answer, and what it was about. */
  readonly checked = signal<{ spec: TrackSpec; inspection: Inspection } | null>(null);
  readonly problem = signal<string | null>(null);
  /** The latest board that could be drawn. */
  readonly board = signal<Geometry | null>(null);
  /** The shape in the middle of a drag. */
  private readonly held = signal<ShapePoint[] | null>(null);
  /** A shape that has been let go, until its board arrives. */
  private readonly dropped = signal<ShapePoint[] | null>(null);

  readonly spec = computed(() => this.draft.work.value.spec);
  readonly faults = computed(() => this.checked.value?.inspection.faults ?? []);
  readonly isHeld = computed(() => this.held.value !== null);

  /** The shape to draw by hand, where the server's board is behind or missing. */
  readonly rough = computed(() => {
    const { shape } = this.spec.value;
    const drawn = this.checked.value?.inspection.geometry && shape !== this.dropped.value;
    return this.held.value ?? (drawn || !shape || shape.length < 3 ? null : shape);
  });

  /** The road that is on show. */
  readonly road = computed((): Road | null => {
    const [rough, board, spec] = [this.rough.value, this.board.value, this.spec.value];
    const laneWidth = board ? board.laneWidth / board.scale : undefined;
    if (rough) return spec.length > 0 ? roughRoad(rough, spec, laneWidth) : null;
    return board && roadOf(board);
  });

  constructor(readonly keeper: Keeper<TrackWork>) {}

  get draft(): Draft<TrackWork> {
    return this.keeper.draft;
  }

  /** Asks the server about each change, one request at a time. Returns a function that stops it. */
  watch(): () => void {
    let [asking, stopped] = [false, false];
    const ask = async (): Promise<void> => {
      if (asking) return;
      asking = true;
      while (!stopped && this.checked.peek()?.spec !== this.spec.peek()) await this.check(this.spec.peek());
      asking = false;
    };
    const stop = effect(() => {
      if (this.spec.value && !this.draft.work.value.sketch) void ask();
    });
    return () => {
      stopped = true;
      stop();
    };
  }

  edit(spec: TrackSpec, gesture?: string): void {
    this.draft.change(withSpec(this.draft.work.value, spec), gesture);
  }

  /** The one lane that a tool keeps to, if the road still has it. */
  laneFor(tool: Tool): number | undefined {
    const lane = this.lane.value;
    return tool.aim === "lanes" && lane !== undefined && lane < this.spec.value.lanes ? lane : undefined;
  }

  use(tool: Tool, stroke: Stroke): void {
    const [spec, road] = [this.spec.value, this.road.value];
    if (!tool.apply || !road) return;
    const changed = tool.apply(spec, { ...stroke, lane: this.laneFor(tool) }, road);
    const layoutOf = ({ corners, shortcuts }: TrackSpec): string => JSON.stringify([corners, shortcuts]);
    // The road must stay under the hand that is working on it.
    const shifts = !spec.shape && layoutOf(changed) !== layoutOf(spec) && road.spaces === spec.length;
    // A stadium stays there by itself, and would print larger as a shape.
    const staysPut = changed.corners.length === 2 && spec.corners.length === 2 && isStadium(road);
    this.edit(shifts && !staysPut ? { ...changed, shape: shapeOf(road, spec) } : changed);
    this.chosen.value =
      tool.aim === "line" ? lineAt(tool === CORNER ? stroke.to : stroke.from, spec.length) : null;
  }

  /** Takes hold of the road, and returns a function that pulls it to somewhere else. */
  grab(from: Point): (to: Point) => void {
    const [spec, road] = [this.spec.value, this.road.value];
    const shape = supple(spec.shape ?? (road ? shapeOf(road, spec) : []), spec.length);
    return (to) => {
      this.held.value = pull(shape, from, to, this.grip.value);
    };
  }

  letGo(keep: boolean, gesture?: string): void {
    const shape = this.held.value;
    batch(() => {
      if (shape && keep) {
        this.dropped.value = shape;
        this.edit({ ...this.spec.value, shape }, gesture);
      }
      this.held.value = null;
    });
  }

  /** Starts, continues or, without points, abandons the drawing of a new road. */
  draw(points?: Point[]): void {
    this.draft.change({ ...this.draft.work.value, sketch: points });
  }

  closeLoop(points: Point[]): void {
    const shape = evenShape(points, this.spec.value.length);
    batch(() => {
      this.dropped.value = shape;
      this.board.value = null;
      this.tool.value = this.spec.value.corners.length > 0 ? ROAD : CORNER;
      this.draft.change({ ...this.draft.work.value, spec: { ...this.spec.value, shape }, sketch: undefined });
    });
  }

  private async check(spec: TrackSpec): Promise<void> {
    try {
      const inspection = await request<Inspection>("POST", "/workshop/check", spec);
      batch(() => {
        this.checked.value = { spec, inspection };
        this.board.value = inspection.geometry ?? this.board.value;
        this.problem.value = null;
        if (spec === this.spec.value) this.dropped.value = null;
      });
    } catch (error) {
      this.problem.value = (error as Error).message;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
