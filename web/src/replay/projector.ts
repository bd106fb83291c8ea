import { batch, computed, type Signal, signal } from "@preact/signals";
import { pace } from "../browser/settings";
import type { Replay } from "../generated/Replay";
import { t } from "../messages";
import { follow } from "../race/follow";
import { Playback } from "../race/playback";

/** Without animations, the time to take in each turn. */
const STILL_TURN_MS = 900;

/** Plays a finished race, one event at a time, from the start of any round. */
export class Projector {
  readonly playback: Signal<Playback>;
  readonly playing = signal(false);
  /** The number of the last entry that has been shown in full. */
  readonly #shown = signal(0);
  /** An index of the replay's rounds, of which the last is the finish. */
  readonly round = computed(() => this.#roundAt(this.#shown.value));
  #running = false;

  constructor(readonly replay: Replay) {
    this.playback = signal(this.#cue(0));
  }

  get finish(): number {
    return this.replay.rounds.length - 1;
  }

  seek(round: number): void {
    this.playback.peek().stop();
    batch(() => {
      this.playback.value = this.#cue(Math.max(0, Math.min(round, this.finish)));
    });
  }

  /** A pause lets the event under way end. */
  toggle(): void {
    this.playing.value = !this.playing.peek();
    if (!this.playing.peek()) return;
    if (this.round.peek() === this.finish) this.seek(0);
    if (!this.#running) void this.#run();
  }

  stop(): void {
    this.playing.value = false;
    this.playback.peek().stop();
  }

  #roundAt(n: number): number {
    return this.replay.rounds.findLastIndex(({ entry }) => entry <= n);
  }

  #cue(round: number): Playback {
    const { race, rounds, log } = this.replay;
    const start = rounds[round];
    if (!start) throw new Error(t("replay-no-round", { round: round + 1 }));
    this.#shown.value = start.entry;
    return new Playback(race, {
      log: log.filter(({ n }) => n <= start.entry),
      view: start.view,
      cockpits: [],
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.playing.peek()) await this.#step();
    this.#running = false;
  }

  async #step(): Promise<void> {
    const { race, rounds, log } = this.replay;
    const playback = this.playback.peek();
    const shown = this.#shown.peek();
    const entry = log.find(({ n }) => n > shown);
    if (entry?.type !== "event") {
      this.playing.value = false;
      return this.seek(this.finish);
    }
    // Where the race's own view was stored, it takes over from the one that the events add up to.
    const stored = rounds.find((round) => round.entry === entry.n)?.view;
    const view = stored ?? follow(playback.view.peek(), entry.event, race.game.track.length);
    await playback.add({ log: [entry], view, cockpits: [] });
    if (playback !== this.playback.peek()) return;
    this.#shown.value = entry.n;
    if (entry.event.type === "turn-ended" && (pace.peek() === 0 || document.hidden)) {
      await new Promise((resolve) => setTimeout(resolve, STILL_TURN_MS));
    }
  }
}
