import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { carColour } from "../art/colours";
import { ItemIcon } from "../art/items";
import type { ItemInfo } from "../generated/ItemInfo";
import type { RaceInfo } from "../generated/RaceInfo";
import { itemOf, mention } from "../guide/items";
import { rich, t } from "../messages";
import { Scroller } from "../ui/Scroller";
import { driverOf } from "./drivers";
import { type Chapter, type Deed, type Line, sentences } from "./narrate";

const MISHAPS: Deed["type"][] = [
  "hit",
  "stressed",
  "spun-out",
  "cluttered",
  "banana-held",
  "item-lost",
  "inked",
  "out",
];
const ROUTINE: Deed["type"][] = [
  "revealed",
  "flipped",
  "cooled",
  "discarded",
  "item-drawn",
  "coin-banked",
  "heat-paid",
];

function weight(event: Deed): string {
  if (event.type === "corner-taken") return event.cost > 0 ? "log-cost" : "muted";
  if (event.type === "heat-paid" && event.why === "hit") return "problem";
  if (event.type === "heat-paid" && event.why === "gravel") return "log-cost";
  if (MISHAPS.includes(event.type)) return "problem";
  return ROUTINE.includes(event.type) ? "muted" : "";
}

function ItemMention({ item }: { item: ItemInfo }): JSX.Element {
  return (
    <>
      <ItemIcon item={item} />
      {mention(item)}
    </>
  );
}

/** What matters stands out from the routine of a turn. */
function LineView({ race, line }: { race: RaceInfo; line: Line }): JSX.Element {
  return (
    <p class="log-line" style={{ "--car": carColour(driverOf(race, line.seat).colour).fill }}>
      {sentences(line, race).map(({ code, values, deed }, index) => (
        <span key={index} class={weight(deed)}>
          {index > 0 && " "}
          {rich(
            code,
            "item" in deed ? { ...values, item: <ItemMention item={itemOf(race, deed.item)} /> } : values,
          )}
        </span>
      ))}
    </p>
  );
}

function Round({ race, chapter: { round, lines } }: { race: RaceInfo; chapter: Chapter }): JSX.Element {
  // The log is told anew at every event, but only its last round can have changed.
  return useMemo(
    () => (
      <div>
        <h2 class="eyebrow">{round === 0 ? t("log-before-start") : t("race-round", { round })}</h2>
        {lines.map((line, index) => (
          <LineView key={index} race={race} line={line} />
        ))}
      </div>
    ),
    [race, lines.length, JSON.stringify(lines.at(-1))],
  );
}

interface LogProps {
  race: RaceInfo;
  chapters: Chapter[];
  abridged?: boolean;
}

export function Log({ race, chapters, abridged }: LogProps): JSX.Element {
  return (
    <Scroller class="panel log" label={t("log")}>
      <div>
        {abridged && <p class="log-line muted">{t("log-abridged")}</p>}
        {chapters.length === 0 && !abridged && (
          <>
            <h2 class="eyebrow">{t("log-grid")}</h2>
            <p class="log-line muted">{t("log-primer")}</p>
          </>
        )}
        {chapters.map((chapter) => (
          <Round key={chapter.round} race={race} chapter={chapter} />
        ))}
      </div>
    </Scroller>
  );
}
