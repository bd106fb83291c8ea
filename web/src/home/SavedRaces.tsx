import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../api/http";
import { replayPath } from "../api/paths";
import { useAnswer } from "../api/useAnswer";
import { onWake } from "../browser/waking";
import type { TableStage } from "../generated/TableStage";
import type { TableSummary } from "../generated/TableSummary";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";
import { count, list } from "../ui/words";

const REFRESH_MS = 10_000;

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

const STAGES: Record<TableStage, string> = {
  lobby: "In the lobby",
  racing: "In the garage",
  "between-races": "Between races",
  finished: "Finished",
  damaged: "Damaged",
};

function progress({ stage, round, seats, updated }: TableSummary): string {
  const where = stage === "racing" && round ? `Round ${round}` : STAGES[stage];
  return [where, count(seats.length, "car"), WHEN.format(updated)].join(" · ");
}

/** Whose turn it is at an online table, when it is somebody else's. */
function awaited({ online, my_turn, waiting, seats }: TableSummary): string {
  const names = waiting.flatMap((seat) => seats[seat]?.name ?? []);
  if (!online) return "";
  return my_turn || names.length === 0 ? "Online" : `Online · waiting for ${list(names)}`;
}

/** The list, kept fresh while others may change it. */
function useTables(): { tables?: TableSummary[]; problem?: string; refresh: () => void } {
  const [asked, setAsked] = useState(0);
  const refresh = (): void => setAsked((times) => times + 1);
  const { value, problem } = useAnswer(asked, () => request<TableSummary[]>("GET", "/tables"));
  const known = useRef(value);
  known.current = value ?? known.current;
  const live = known.current?.some(({ online }) => online);
  useEffect(() => onWake(refresh), []);
  useEffect(() => {
    if (!live) return;
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [live]);
  return { tables: known.current, problem, refresh };
}

/** This device's tables, newest first. */
export function SavedRaces(): JSX.Element {
  const [doomed, setDoomed] = useState<TableSummary | null>(null);
  const { tables, problem, refresh } = useTables();
  const remove = async ({ id }: TableSummary): Promise<void> => {
    setDoomed(null);
    await request("DELETE", `/tables/${id}`).catch(complain);
    refresh();
  };
  return (
    <section class="panel stack" aria-label="Your races">
      <h2>Your races</h2>
      {problem && <p class="problem">{problem}</p>}
      {tables?.length === 0 && (
        <p class="muted">
          None yet. Every race is saved as you play, so you can leave it and pick it up here. For races on
          another device, see Settings.
        </p>
      )}
      <ul class="stack saved-races">
        {tables?.map((table) => (
          <li key={table.id}>
            <a class="tile" href={`/t/${table.id}`}>
              <span>
                <b>{table.title}</b> <small class="tile-text">{progress(table)}</small>{" "}
                <small class="tile-text">{awaited(table)}</small>
              </span>
              {table.my_turn && <span class="chip">Your turn</span>}
            </a>
            {table.stage === "finished" && table.race !== null && (
              <a
                class="button quiet"
                aria-label={`Replay ${table.title}`}
                href={replayPath(table.id, table.race)}
              >
                <Glyph name="play" />
              </a>
            )}
            {table.owner && (
              <button
                type="button"
                class="button quiet"
                aria-label={`Delete ${table.title}`}
                onClick={() => setDoomed(table)}
              >
                <Glyph name="bin" />
              </button>
            )}
          </li>
        ))}
      </ul>
      <a href="/replay">Watch a race from a file</a>
      {doomed && (
        <Dialog title="Delete this race?" onClose={() => setDoomed(null)}>
          <p>
            <b>{doomed.title}</b> ({progress(doomed)}) will be gone for good, for everyone in it.
          </p>
          <button type="button" class="button primary" onClick={() => remove(doomed)}>
            Delete
          </button>
        </Dialog>
      )}
    </section>
  );
}
