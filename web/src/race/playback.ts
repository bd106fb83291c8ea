import { batch, computed, type Signal, signal } from "@preact/signals";
import { createRef } from "preact";
import type { BoardHandle } from "../board";
import { pace } from "../browser/settings";
import type { Cockpit } from "../generated/Cockpit";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { announce } from "../ui/notices";
import { follow } from "./follow";
import { narrate, spoken } from "./narrate";
import { actFor } from "./perform";

/** Some entries of the log, and how things stand after them. */
interface Instalment {
  log: Entry[];
  view: PublicView;
  cockpits: Cockpit[];
}

type Told = Extract<Entry, { type: "event" | "hint" }>;

/** A skip also covers turns that are still on their way from the server. */
const SKIP_GRACE_MS = 1000;

function record(told: Told[], entries: Entry[]): Told[] {
  let kept = [...told];
  for (const entry of entries) {
    if (entry.type === "event" || entry.type === "hint") kept.push(entry);
    if (entry.type === "undo") kept = kept.filter(({ type, n }) => type === "hint" || n <= entry.back_to);
  }
  return kept;
}

/** Brings a driver's cards up to date early, so that they can be studied while the others drive. */
function cockpitAfter(old: Cockpit, event: Event, { log, cockpits }: Instalment): Cockpit {
  const coming = cockpits.find(({ seat }) => seat === old.seat) ?? old;
  if (event.type === "turn-ended") return { ...coming, prompt: null };
  if (event.type !== "planned") return old;
  const [revealed] = log.flatMap((entry) =>
    entry.type === "event" && entry.event.type === "revealed" && entry.event.seat === old.seat
      ? [entry.event.cards]
      : [],
  );
  return { ...old, prompt: null, mine: { ...old.mine, plan: revealed ?? coming.mine.plan } };
}

/** A race as far as it has been shown. The server runs ahead, and this catches up one event at a time. */
export class Playback {
  readonly view: Signal<PublicView>;
  readonly cockpits: Signal<Cockpit[]>;
  readonly #told = signal<Told[]>([]);
  readonly events = computed(() =>
    this.#told.value.flatMap((told) => (told.type === "event" ? told.event : [])),
  );
  /** The events, and the hints that were asked for among them. */
  readonly story = computed(() =>
    this.#told.value.map((told) => (told.type === "event" ? told.event : told)),
  );
  /** Whether an animation is running, and so what is shown is not the present. */
  readonly animating = signal(false);
  readonly board = createRef<BoardHandle>();

  readonly #queue: Instalment[] = [];
  #running = false;
  #caughtUp = Promise.resolve();
  #skipUntil = 0;
  #wake?: () => void;

  /** What had happened before the page was opened is not acted out. */
  constructor(
    readonly race: RaceInfo,
    sofar: Instalment,
    /** Whether the race's log lacks its beginning. */
    readonly abridged = false,
  ) {
    this.view = signal(sofar.view);
    this.cockpits = signal(sofar.cockpits);
    this.#told.value = record([], sofar.log);
  }

  /** Settles once everything so far has been shown. */
  add(instalment: Instalment): Promise<void> {
    this.#queue.push(instalment);
    if (!this.#running) this.#caughtUp = this.#run();
    return this.#caughtUp;
  }

  /** Jumps to the present. */
  skip(): void {
    if (this.#running) this.#skipUntil = Number.POSITIVE_INFINITY;
    this.board.current?.skip();
    this.#wake?.();
  }

  /** Skips, and does not act out the instalment that is about to be added either. */
  hurry(): void {
    this.#skipUntil = Number.POSITIVE_INFINITY;
    this.skip();
  }

  stop(): void {
    this.#queue.length = 0;
    this.skip();
  }

  async #run(): Promise<void> {
    this.#running = true;
    if (this.#skipping) this.#skipUntil = Number.POSITIVE_INFINITY;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      for (const [index, entry] of next.log.entries()) {
        const acting = entry.type === "event" && this.#act(entry.event, next.view, next.log[index + 1]);
        // A throw or a move takes effect as it ends; anything else as it starts.
        const landsLater =
          entry.type === "event" && ["moved", "aimed", "banana-dropped"].includes(entry.event.type);
        if (acting && landsLater) await acting;
        this.#show(entry, next);
        if (acting) await acting;
      }
      this.#settle(next);
    }
    const due = this.cockpits.peek().some(({ prompt }) => prompt);
    this.#skipUntil = this.#skipping && !due ? performance.now() + SKIP_GRACE_MS : 0;
    this.#running = this.animating.value = false;
  }

  get #skipping(): boolean {
    return performance.now() < this.#skipUntil;
  }

  #act(event: Event, coming: PublicView, next?: Entry): Promise<unknown> | undefined {
    if (this.#skipping || pace.peek() === 0 || document.hidden) return undefined;
    const viewers = this.cockpits.peek().map(({ seat }) => seat);
    const act = actFor(event, { race: this.race, viewers, before: this.events.peek(), next, coming });
    if (!act) return undefined;
    this.animating.value = true;
    const pause = (ms: number): Promise<void> =>
      new Promise((resolve) => setTimeout(resolve, ms * pace.peek()));
    const skipped = new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    // A fault in an animation must not stop the race.
    return Promise.race([act({ board: this.board.current, pause }), skipped]).catch(reportError);
  }

  #show(entry: Entry, instalment: Instalment): void {
    this.#told.value = record(this.#told.peek(), [entry]);
    if (entry.type !== "event") return;
    const { event } = entry;
    this.view.value = follow(this.view.peek(), event, this.race.game.track.length);
    if ("seat" in event) {
      this.cockpits.value = this.cockpits
        .peek()
        .map((old) => (old.seat === event.seat ? cockpitAfter(old, event, instalment) : old));
    }
    if (event.type === "turn-ended") this.#announceTurn();
  }

  #announceTurn(): void {
    const events = this.events.peek();
    const turn = events.slice(events.findLastIndex(({ type }) => type === "turn-started"));
    const lines = narrate(turn, this.race).flatMap((chapter) => chapter.lines);
    announce(lines.map((line) => spoken(line, this.race)).join(" "));
  }

  #settle({ view, cockpits }: Instalment): void {
    batch(() => {
      this.view.value = view;
      this.cockpits.value = cockpits;
    });
  }
}
