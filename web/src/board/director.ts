import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { prefersStillness } from "../browser/settings";
import type { TrackSpec } from "../generated/TrackSpec";
import { byRoad, byShortcut, smooth } from "./journey";
import { mix, type Point, type Pose, type Road } from "./road";
import type { BoardCar, BoardHandle, BurstStyle, DriveStyle, OverlayStyle, Spot, Tone } from "./types";

export type Stunt = DriveStyle | "spin" | "hit";

export interface Actor {
  pose: Signal<Pose>;
  /** Path data round what it is driving under, if anything. */
  roof: ReadonlySignal<string>;
  stunt: Signal<Stunt | null>;
  /** Where the car is, or is on its way to. */
  spot: Spot;
  /** Where the props last had it. */
  given: Spot;
  /** Ends the move that it is making. */
  finish?: () => void;
}

/** Something in the air: a thrown icon, a burst or a few words. */
export interface Sprite {
  id: number;
  content: { icon: ComponentChild } | { art: ComponentChild } | { text: string; tone: Tone };
  look: Signal<Point & { lift: number; scale: number; opacity: number }>;
}

/** Something over the whole board, which CSS animates. */
interface Overlay {
  id: number;
  place: string;
  content: ComponentChild;
  ms: number;
}

/** Milliseconds for each space, which a long move gets fewer of. */
const PACE: Record<DriveStyle, number> = {
  drive: 230,
  boost: 170,
  slipstream: 190,
  "spin-boost": 230,
  bullet: 130,
};
/** A car that the props put further away than this jumps there. */
const LONGEST_DRIVE = 30;

const slowing = (share: number): number => 1 - (1 - share) ** 2.5;
const sameSpot = (a: Spot, b: Spot): boolean => a.at === b.at && a.lane === b.lane;

/** Holds where each car is drawn, and plays the animations. */
export class Director implements BoardHandle {
  readonly sprites = signal<Sprite[]>([]);
  readonly overlays = signal<Overlay[]>([]);
  speed = 1;
  private readonly actors = new Map<number, Actor>();
  private readonly running = new Set<() => void>();
  private readonly steadyUntil = new Map<string, number>();
  private spritesMade = 0;

  constructor(
    private readonly road: Road,
    private readonly track: TrackSpec,
  ) {}

  actor({ number, at, lane }: BoardCar): Actor {
    const known = this.actors.get(number);
    if (known) return known;
    const spot = { at, lane };
    const pose = signal(this.road.spot(spot));
    const actor = {
      pose,
      roof: computed(() => this.road.roofOver(pose.value.along)),
      stunt: signal<Stunt | null>(null),
      spot,
      given: spot,
    };
    this.actors.set(number, actor);
    return actor;
  }

  /** Brings each car whose props have changed to its new spot. */
  sync(cars: BoardCar[]): void {
    for (const car of cars) {
      const actor = this.actor(car);
      if (sameSpot(actor.given, car)) continue;
      actor.given = { at: car.at, lane: car.lane };
      if (sameSpot(actor.spot, car)) continue;
      const far = Math.abs(car.at - actor.spot.at) > LONGEST_DRIVE;
      void this.drive(car.number, actor.given);
      if (far) actor.finish?.();
    }
  }

  drive(car: number, to: Spot, how: { style?: DriveStyle; shortcut?: boolean } = {}): Promise<void> {
    const from = this.actors.get(car)?.spot ?? to;
    if (sameSpot(from, to)) return Promise.resolve();
    const style = how.style ?? "drive";
    const journey =
      (how.shortcut && byShortcut(this.road, this.track, from, to)) || byRoad(this.road, from, to);
    const turns = style === "spin-boost" ? 1 : 0;
    const duration = 120 + PACE[style] * Math.abs(to.at - from.at) ** 0.6;
    return this.move(car, to, style, duration, (share) =>
      twirl(journey(smooth(share)), turns * smooth(share)),
    );
  }

  spin(car: number, to?: Spot): Promise<void> {
    const from = this.actors.get(car)?.spot;
    if (!from) return Promise.resolve();
    const journey = byRoad(this.road, from, to ?? from);
    return this.move(car, to ?? from, "spin", 950, (share) =>
      twirl(journey(slowing(share)), 2 * slowing(share)),
    );
  }

  knock(car: number, turns: number): Promise<void> {
    const spot = this.actors.get(car)?.spot;
    if (!spot) return Promise.resolve();
    const wobble = (share: number): number => 0.07 * Math.sin(6 * Math.PI * share) * (1 - share);
    return this.move(car, spot, "hit", turns > 0 ? 580 : 400, (share) =>
      twirl(this.road.spot(spot), turns > 0 ? turns * slowing(share) : wobble(share)),
    );
  }

  burst(car: number, art: ComponentChild, { size = 1, closing = false }: BurstStyle = {}): Promise<void> {
    const actor = this.actors.get(car);
    if (!actor) return Promise.resolve();
    return this.show({ art }, closing ? 1000 : 650, (share) => ({
      ...actor.pose.peek(),
      lift: 0,
      scale: size * (closing ? mix(2.4, 0.9, slowing(share)) : mix(0.45, 1.35, slowing(share))),
      opacity: Math.min(1, closing ? 4 * share : 1, (closing ? 8 : 2.5) * (1 - share)),
    }));
  }

  overlay(place: string, content: ComponentChild, duration: number, { steady }: OverlayStyle = {}): void {
    const now = performance.now();
    if (prefersStillness.peek() || now < (this.steadyUntil.get(place) ?? 0)) return;
    const ms = steady ? duration : duration / this.speed;
    if (steady) this.steadyUntil.set(place, now + ms);
    const overlay = { id: this.spritesMade++, place, content, ms };
    this.overlays.value = [...this.overlays.peek().filter((other) => other.place !== place), overlay];
    setTimeout(() => {
      this.overlays.value = this.overlays.peek().filter((other) => other !== overlay);
    }, ms);
  }

  fly(icon: ComponentChild, from: number, to?: { car: number } | { at: number }): Promise<void> {
    const spot = this.actors.get(from)?.spot;
    if (!spot) return Promise.resolve();
    const target = to && ("car" in to ? this.actors.get(to.car)?.spot : { at: to.at, lane: spot.lane });
    const start = this.road.spot(spot);
    const end = target ? this.road.spot(target) : this.road.pose(spot.at + 4, -3 * this.road.across(spot));
    const distance = Math.hypot(end.x - start.x, end.y - start.y);
    return this.show({ icon }, 480 + Math.min(distance, 450), (share) => {
      const height = Math.sin(Math.PI * share);
      return {
        x: mix(start.x, end.x, smooth(share)),
        y: mix(start.y, end.y, smooth(share)),
        lift: height * (22 + distance / 10),
        scale: 0.7 + 0.7 * height,
        opacity: target ? 1 : Math.min(1, 3 * (1 - share)),
      };
    });
  }

  float(car: number, text: string, tone: Tone = "info"): Promise<void> {
    const actor = this.actors.get(car);
    if (!actor) return Promise.resolve();
    return this.show({ text, tone }, 950, (share) => ({
      ...actor.pose.peek(),
      lift: 17 + 20 * share,
      scale: Math.min(1, 0.5 + 5 * share),
      opacity: Math.min(1, 4 * (1 - share)),
    }));
  }

  skip(): void {
    for (const finish of [...this.running]) finish();
    this.overlays.value = [];
  }

  private move(
    car: number,
    to: Spot,
    stunt: Stunt,
    duration: number,
    pose: (share: number) => Pose,
  ): Promise<void> {
    const actor = this.actors.get(car);
    if (!actor) return Promise.resolve();
    actor.finish?.();
    actor.spot = { at: to.at, lane: to.lane };
    actor.stunt.value = stunt;
    const { done, finish } = this.play(duration, (share) => {
      actor.pose.value = share < 1 ? pose(share) : this.road.spot(to);
      if (share === 1) actor.stunt.value = null;
    });
    actor.finish = finish;
    return done;
  }

  private show(
    content: Sprite["content"],
    duration: number,
    look: (share: number) => Sprite["look"]["value"],
  ): Promise<void> {
    const sprite: Sprite = { id: this.spritesMade++, content, look: signal(look(0)) };
    this.sprites.value = [...this.sprites.peek(), sprite];
    return this.play(duration, (share) => {
      if (share < 1) sprite.look.value = look(share);
      else this.sprites.value = this.sprites.peek().filter((other) => other !== sprite);
    }).done;
  }

  /** Calls `frame` with the share of the time that has passed, and exactly once with 1. */
  private play(
    duration: number,
    frame: (share: number) => void,
  ): { done: Promise<void>; finish: () => void } {
    const length = prefersStillness.peek() ? 0 : duration / this.speed;
    const start = performance.now();
    let resolve = (): void => {};
    const done = new Promise<void>((resolver) => {
      resolve = resolver;
    });
    const finish = (): void => {
      if (!this.running.delete(finish)) return;
      frame(1);
      resolve();
    };
    const tick = (): void => {
      const share = (performance.now() - start) / length;
      if (!(share < 1)) finish();
      if (!this.running.has(finish)) return;
      frame(share);
      requestAnimationFrame(tick);
    };
    this.running.add(finish);
    // A hidden tab gets no frames, and the race must go on.
    setTimeout(finish, length + 50);
    tick();
    return { done, finish };
  }
}

function twirl(pose: Pose, turns: number): Pose {
  return { ...pose, heading: pose.heading + 2 * Math.PI * turns };
}
