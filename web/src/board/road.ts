import type { Geometry } from "../generated/Geometry";
import type { Spot } from "./types";

export interface Point {
  x: number;
  y: number;
}

/** The heading is in radians. */
export interface Pose extends Point {
  heading: number;
  /** Spaces from the start line, if it is on the road. Where two roads cross, this tells which. */
  along?: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;
export const degrees = (radians: number): number => (radians * 180) / Math.PI;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const translate = ({ x, y }: Point): string => `translate(${x} ${y})`;

export function mixPoses(from: Pose, to: Pose, share: number): Pose {
  const turn = wrap(to.heading - from.heading + Math.PI, 2 * Math.PI) - Math.PI;
  return {
    ...from,
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    heading: from.heading + turn * share,
  };
}

type Course = Pick<
  Geometry,
  | "centre"
  | "steps"
  | "lanes"
  | "laneWidth"
  | "raceLine"
  | "corners"
  | "shortcuts"
  | "bridges"
  | "underpasses"
>;

/** Places on a board: `along` is spaces from the start line, `across` is millimetres to the driver's right. */
export class Road {
  readonly spaces: number;
  readonly halfWidth: number;

  constructor(readonly geometry: Course) {
    this.spaces = geometry.raceLine.length;
    this.halfWidth = (geometry.lanes * geometry.laneWidth) / 2;
  }

  pose(along: number, across = 0): Pose {
    const { centre, steps } = this.geometry;
    const sample = (step: number): Pose => {
      const [x, y, heading] = centre[wrap(step, centre.length)] ?? [0, 0, 0];
      return { x, y, heading };
    };
    const step = Math.floor(along * steps);
    const { x, y, heading } = mixPoses(sample(step), sample(step + 1), along * steps - step);
    return { x: x - Math.sin(heading) * across, y: y + Math.cos(heading) * across, heading, along };
  }

  /** Path data round all that passes over a place on the road, which is empty under the open sky. */
  roofOver(along: number | undefined): string {
    const over = this.geometry.underpasses.filter(({ from, to }) => this.isBetween(along, from, to));
    return over.map(({ roof }) => roof).join("");
  }

  /** Whether a place is on a bridge, or under one. */
  isAtCrossing(along: number): boolean {
    return (
      this.roofOver(along) !== "" ||
      this.geometry.bridges.some(([from, to]) => this.isBetween(along, from, to))
    );
  }

  /** The parts of a stretch that are in no underpass. */
  inTheOpen(from: number, to: number): [number, number][] {
    const cuts = this.geometry.underpasses.flatMap((underpass) => [underpass.from, underpass.to]);
    const within = cuts.map((cut) => from + wrap(cut - from, this.spaces)).filter((cut) => cut < to);
    const starts = [from, ...within].sort((a, b) => a - b);
    const parts = starts.map((start, index): [number, number] => [start, starts[index + 1] ?? to]);
    return parts.filter(([start, end]) => start < end && !this.roofOver((start + end) / 2));
  }

  /** `lane` may be a fraction, or one past either edge for the verge there. */
  across({ at, lane }: Spot): number {
    const side = this.geometry.raceLine[wrap(at, this.spaces)] === "right" ? 1 : -1;
    return side * (this.halfWidth - (lane + 0.5) * this.geometry.laneWidth);
  }

  spot(spot: Spot): Pose {
    return this.pose(spot.at + 0.5, this.across(spot));
  }

  /** Poses from one place to another, with `across` given for each share of the way. */
  trace(from: number, to: number, across: (share: number) => number): Pose[] {
    const parts = Math.max(1, Math.ceil(Math.abs(to - from) * this.geometry.steps));
    return Array.from({ length: parts + 1 }, (_, part) =>
      this.pose(mix(from, to, part / parts), across(part / parts)),
    );
  }

  /** Path data round a stretch of road, and `beyond` its edges. */
  stretch(from: number, to: number, beyond = -1): string {
    const edge = this.halfWidth + beyond;
    const points = [...this.trace(from, to, () => edge), ...this.trace(to, from, () => -edge)];
    return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
  }

  private isBetween(along: number | undefined, from: number, to: number): boolean {
    return along !== undefined && wrap(along - from, this.spaces) <= to - from;
  }
}
