import type { JSX } from "preact";
import { address, reviewAddress } from "../api/paths";
import type { DriverRecord } from "../generated/DriverRecord";
import type { RecordedRace } from "../generated/RecordedRace";
import { date, say, t } from "../messages";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { RatingScale } from "./RatingScale";
import { CLASSES } from "./rivals";
import { Scores } from "./Scores";
import { Slips } from "./Slips";
import { Trophy } from "./Trophy";
import { useRecord } from "./useRecord";
import "./record.css";

const LATEST = 12;

function Races({ title, none, races }: { title: string; none?: string; races: RecordedRace[] }): JSX.Element {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {races.length === 0 && <p class="muted">{none}</p>}
      <ul class="stack recorded">
        {races.map(({ table, race, seat, track_name, place, cars, rounds, when, marks }) => (
          <li key={`${table} ${race}`}>
            <a class="tile" href={reviewAddress(table, race, seat)}>
              <span>
                <b>{say(track_name)}</b>{" "}
                <small class="tile-text">{date(when, { dateStyle: "medium" })}</small>
              </span>
              <span class="row">
                {marks.map((mark) => (
                  <span key={mark} class="chip">
                    {t(`mark-${mark}`)}
                  </span>
                ))}
                {place && rounds ? t("daily-share.result", { place, cars, rounds }) : t("daily-share.out")}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Totals({ races, wins, podiums, trophies }: DriverRecord): JSX.Element {
  const totals = [
    [t("record-races"), races],
    [t("record-wins"), wins],
    [t("record-podiums"), podiums],
  ] as const;
  return (
    <section class="panel totals" aria-label={t("record-totals")}>
      <dl>
        {totals.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="display">{count}</dd>
          </div>
        ))}
      </dl>
      <a class="cabinet" href={address("/cup")}>
        {CLASSES.map((level) => (
          <span key={level}>
            <Trophy place={trophies.find((trophy) => trophy.class === level)?.place} />
            {t(`level-${level}`)}
          </span>
        ))}
      </a>
    </section>
  );
}

export default function RecordScreen(): JSX.Element {
  const { value: record, problem } = useRecord(true);
  if (!record) return <Interlude problem={problem} />;
  return (
    <>
      <TopBar />
      <main class="page pursuit-page">
        <h1>{t("record")}</h1>
        {problem && <p class="problem">{problem}</p>}
        <Totals {...record} />
        {record.races === 0 ? (
          <p class="panel">{t("record.none")}</p>
        ) : (
          <div class="record-columns">
            <div class="stack">
              <RatingScale {...record} />
              <Slips {...record} />
              <Races title={t("record-bests")} none={t("record-bests.none")} races={record.bests} />
            </div>
            <div class="stack">
              <Scores {...record} />
              <Races title={t("record-latest")} races={record.history.slice(-LATEST).reverse()} />
            </div>
          </div>
        )}
        <p class="muted">{t("record.about")}</p>
      </main>
    </>
  );
}
