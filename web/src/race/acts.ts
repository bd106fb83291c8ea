// The pieces from which the showing of an event is made.

import type { ComponentChild } from "preact";
import type { BoardHandle, BurstStyle, OverlayStyle, Tone } from "../board";
import { play, type Sound } from "../browser/sound";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { carNumber } from "./drivers";

/** What is known around an event. */
export interface Scene {
  race: RaceInfo;
  /** The seats of the people at this screen. */
  viewers: number[];
  /** What has been shown before it. */
  before: readonly Event[];
  /** The entry of the log after it. */
  next?: Entry;
  /** The server's view, which is at or ahead of it. */
  coming: PublicView;
}

/** Where events are acted out. */
interface Theatre {
  board: BoardHandle | null;
  /** Waits this long at normal speed, or until the animation is skipped. */
  pause(ms: number): Promise<void>;
}

/** The race waits for what it returns. */
export type Act = (theatre: Theatre) => Promise<unknown> | undefined;

/** The race never waits for one: it plays on under the events that follow. */
type Effect = (theatre: Theatre) => unknown;

/** An act with effects, which takes just as long as without them. */
export function adorned(act: Act, ...effects: (Effect | false | undefined)[]): Act {
  return (theatre) => {
    for (const effect of effects) if (effect) effect(theatre);
    return act(theatre);
  };
}

export function burst(seat: number, art: ComponentChild, style?: BurstStyle): Effect {
  return ({ board }) => board?.burst(carNumber(seat), art, style);
}

export function overlay(place: string, content: ComponentChild, ms: number, style?: OverlayStyle): Effect {
  return ({ board }) => board?.overlay(place, content, ms, style);
}

/** The words float on while the next event starts. */
export function shout(seat: number, text: string, tone: Tone, sound?: Sound, ms = 420): Act {
  return ({ board, pause }) => {
    if (sound) play(sound);
    board?.float(carNumber(seat), text, tone);
    return pause(ms);
  };
}

export function beat(ms: number, sound: Sound): Act {
  return ({ pause }) => {
    play(sound);
    return pause(ms);
  };
}
