import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import type { TableStage } from "../generated/TableStage";
import type { TableSummary } from "../generated/TableSummary";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";
import { count } from "../ui/words";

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

/** This device's tables, newest first. */
export function SavedRaces(): JSX.Element {
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<TableSummary | null>(null);
  const { value: tables, problem } = useAnswer(deletions, () => request<TableSummary[]>("GET", "/tables"));
  const remove = async ({ id }: TableSummary): Promise<void> => {
    setDoomed(null);
    await request("DELETE", `/tables/${id}`).catch(complain);
    setDeletions((done) => done + 1);
  };
  return (
    <section class="panel stack" aria-label="Your races">
      <h2>Your races</h2>
      {problem && <p class="problem">{problem}</p>}
      {tables?.length === 0 && (
        <p class="muted">
          None yet. Every race is saved as you play, so you can leave it and pick it up here.
        </p>
      )}
      <ul class="stack saved-races">
        {tables?.map((table) => (
          <li key={table.id}>
            <a class="tile" href={`/t/${table.id}`}>
              <span>
                <b>{table.title}</b> <small class="tile-text">{progress(table)}</small>
              </span>
              {table.my_turn && <span class="chip">Your turn</span>}
            </a>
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
