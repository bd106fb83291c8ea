import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import { address, replayAddress } from "../api/paths";
import { arrivals } from "../api/savedWork";
import { useLatestAnswer } from "../api/useAnswer";
import { onWake } from "../browser/waking";
import type { TableSummary } from "../generated/TableSummary";
import { date, ordinal, rich, say, series, t } from "../messages";
import { shownName } from "../race/drivers";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";

const REFRESH_MS = 10_000;

const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "numeric" } as const;

/** How this device's drivers have done, if a race is over. */
function result({ stage, seats, places }: TableSummary): string | undefined {
  const own = places.flatMap((place, seat) =>
    seats[seat]?.mine
      ? { name: shownName(seats[seat].name), place: place ? ordinal(place) : t("report-out") }
      : [],
  );
  if (own.length === 0) return undefined;
  const placings = series(own.map((driver) => (own.length > 1 ? t("home-placing", driver) : driver.place)));
  return t("home-result", { placings, final: stage === "finished" });
}

function progress(table: TableSummary): string {
  const { stage, round, seats, updated } = table;
  const where =
    result(table) ?? (stage === "racing" && round ? t("home-round", { round }) : t(`home-stage-${stage}`));
  return t("home-progress", { stage: where, cars: seats.length, updated: date(updated, WHEN) });
}

/** Whose turn it is at an online table, when it is somebody else's. */
function awaited({ online, my_turn, waiting, seats }: TableSummary): string {
  const names = waiting.flatMap((seat) => seats[seat]?.name ?? []);
  if (!online) return "";
  return my_turn || names.length === 0 ? t("home-is-online") : t("home-waiting", { names });
}

/** The list, kept fresh while others may change it. */
function useTables(): { tables?: TableSummary[]; problem?: string; refresh: () => void } {
  const [asked, setAsked] = useState(0);
  const refresh = (): void => setAsked((times) => times + 1);
  const { value: tables, problem } = useLatestAnswer(asked + arrivals.value, () =>
    request<TableSummary[]>("GET", "/tables"),
  );
  const live = tables?.some(({ online }) => online);
  useEffect(() => onWake(refresh), []);
  useEffect(() => {
    if (!live) return;
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [live]);
  return { tables, problem, refresh };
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
    <section class="panel stack" aria-label={t("home-races")}>
      <h2>{t("home-races")}</h2>
      {problem && <p class="problem">{problem}</p>}
      {tables?.length === 0 && <p class="muted">{t("home-races.none")}</p>}
      <ul class="stack saved-races">
        {tables?.map((table) => (
          <li key={table.id}>
            <a class="tile" href={address(`/t/${table.id}`)}>
              <span>
                <b>{say(table.heading)}</b> <small class="tile-text">{progress(table)}</small>{" "}
                <small class="tile-text">{awaited(table)}</small>
              </span>
              {table.my_turn && <span class="chip">{t("home-your-turn")}</span>}
            </a>
            {table.stage === "finished" && table.race !== null && (
              <a
                class="button quiet"
                aria-label={t("home-replay", { title: say(table.heading) })}
                href={replayAddress(table.id, table.race)}
              >
                <Glyph name="play" />
              </a>
            )}
            {table.owner && (
              <button
                type="button"
                class="button quiet"
                aria-label={t("ui-delete-named", { name: say(table.heading) })}
                onClick={() => setDoomed(table)}
              >
                <Glyph name="bin" />
              </button>
            )}
          </li>
        ))}
      </ul>
      <a href={address("/replay")}>{t("home-watch-file")}</a>
      {doomed && (
        <Dialog title={t("home-delete")} onClose={() => setDoomed(null)}>
          <p>{rich("home-delete.text", { title: say(doomed.heading), progress: progress(doomed) })}</p>
          <button type="button" class="button primary" onClick={() => remove(doomed)}>
            {t("ui-delete")}
          </button>
        </Dialog>
      )}
    </section>
  );
}
