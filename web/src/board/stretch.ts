import type { Stretch } from "../generated/Stretch";

/** Its first and its last space. */
export const endsOf = (stretch: Stretch): [number, number] =>
  Array.isArray(stretch) ? stretch : stretch.spaces;

/** Each lane of a road that is `width` lanes wide. */
export const everyLane = (width: number): number[] => Array.from({ length: width }, (_, lane) => lane);

export const lanesOf = (stretch: Stretch, width: number): number[] =>
  Array.isArray(stretch) ? everyLane(width) : stretch.lanes;

/** The lanes of one space that any of `stretches` lies on, in order. */
export function lanesAt(stretches: Stretch[], space: number, width: number): number[] {
  const here = stretches.filter((stretch) => endsOf(stretch)[0] <= space && space <= endsOf(stretch)[1]);
  return [...new Set(here.flatMap((stretch) => lanesOf(stretch, width)))].sort((a, b) => a - b);
}

/** The plain form where `lanes` are exactly those of the road. */
export function stretchOn(spaces: [number, number], lanes: number[], width: number): Stretch {
  const isAcross = lanes.length === width && lanes.every((lane) => lane < width);
  return isAcross ? spaces : { spaces, lanes };
}
