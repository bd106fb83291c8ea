import type { TrackSpec } from "../generated/TrackSpec";
import { Road } from "./road";

export const RADIUS = 200;

/** For tests: a clockwise circle of 40 spaces round the origin, whose race line is its inside. */
export function ring(shortcuts: [number, number][][] = []): Road {
  const [spaces, steps] = [40, 4];
  const centre = Array.from({ length: spaces * steps }, (_, step): [number, number, number] => {
    const angle = (2 * Math.PI * step) / (spaces * steps);
    return [RADIUS * Math.cos(angle), RADIUS * Math.sin(angle), angle + Math.PI / 2];
  });
  const raceLine = Array.from({ length: spaces }, () => "right" as const);
  return new Road({
    centre,
    steps,
    lanes: 2,
    laneWidth: 20,
    raceLine,
    corners: [],
    shortcuts,
    bridges: [],
    underpasses: [],
  });
}

/** For tests: 40 spaces of 40 mm. Space 10 runs east through the origin, and space 30 south on a bridge over it. */
export function crossroads(): Road {
  const centre = Array.from({ length: 40 }, (_, space): [number, number, number] =>
    space < 20 ? [40 * (space - 10.5), 0, 0] : [0, 40 * (space - 30.5), Math.PI / 2],
  );
  const underpasses = [{ from: 9, to: 12, roof: "M-38-60H38V60H-38Z", shortcut: false }];
  return new Road({ ...ring().geometry, centre, steps: 1, bridges: [[29, 32]], underpasses });
}

/** For tests: the numbers of either. */
export function track(change: Partial<TrackSpec> = {}): TrackSpec {
  const bare = { corners: [], item_boxes: [], shortcuts: [], flooded: [], tunnels: [], press_corners: [] };
  return { name: "Ring", length: 40, lanes: 2, laps: 2, heat: 6, stress: 3, ...bare, ...change };
}
