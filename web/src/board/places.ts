// Where small things go so that they are seen and can be tapped, even where one road passes over another.

import { distance, type Point, type Road, wrap } from "./road";
import type { Spot } from "./types";

/** Millimetres between two things that do not hide each other. */
const APART = 18;

const isUnder = (road: Road, at: number): boolean => road.roofOver(at + 0.5) !== "";

/** The first choice that is clear of `others`, or else the clearest. */
function clearest(choices: Point[], others: Point[]): Point {
  const room = (choice: Point): number => Math.min(APART, ...others.map((other) => distance(choice, other)));
  return choices.reduce((best, choice) => (room(choice) > room(best) ? choice : best));
}

/** The middle of the lanes that the cars leave free on a space; beside the road if it is full. */
function clearOf(road: Road, cars: Spot[], at: number): Point {
  const { lanes } = road.geometry;
  const taken = cars.filter((car) => wrap(car.at - at, road.spaces) === 0).map(({ lane }) => lane + 1);
  const first = Math.max(0, ...taken);
  return road.spot({ at, lane: first < lanes ? (first + lanes - 1) / 2 : lanes });
}

/** For the dot or the words of one of the `marked` spaces. Under a bridge it gives way to those on top. */
export function markPlace(road: Road, cars: Spot[], marked: Pick<Spot, "at">[], at: number): Point {
  if (!isUnder(road, at)) return clearOf(road, cars, at);
  const above = marked.filter((mark) => !isUnder(road, mark.at)).map((mark) => clearOf(road, cars, mark.at));
  const verges = [road.geometry.lanes, -1].map((lane) => road.spot({ at, lane }));
  return clearest([clearOf(road, cars, at), ...verges], [...above, ...cars.map((car) => road.spot(car))]);
}

/** For the tag of a car whose number is hidden by a car on the bridge above it. Any other car has none. */
export function tagPlace(road: Road, cars: Spot[], car: Spot): Point | undefined {
  if (!isUnder(road, car.at)) return undefined;
  const above = cars.filter(({ at }) => !isUnder(road, at)).map((other) => road.spot(other));
  if (!above.some((other) => distance(other, road.spot(car)) < APART)) return undefined;
  const inLane = [0.5, -0.5, 0.8, -0.8].map((by) => road.pose(car.at + 0.5 + by, road.across(car)));
  return clearest(
    inLane,
    cars.map((other) => road.spot(other)),
  );
}
