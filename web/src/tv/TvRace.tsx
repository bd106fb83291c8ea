import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Kart } from "../art/Kart";
import { CardRow } from "../cards/CardView";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { t } from "../messages";
import { TurnClock } from "../online/TurnClock";
import { Banner } from "../race/Banner";
import { Conditions } from "../race/Conditions";
import { driverOf } from "../race/drivers";
import { Moods, moodsOf, useMood } from "../race/moods";
import { narrate, spoken } from "../race/narrate";
import type { Playback } from "../race/playback";
import { shownLap, stillPlanning } from "../race/progress";
import { RaceBoard } from "../race/RaceBoard";
import type { TableProps } from "../race/seats";
import { Portrait } from "../ui/Portrait";
import { TvStandings } from "./TvStandings";

interface Moment {
  race: RaceInfo;
  view: PublicView;
}

function Driving({
  race,
  view,
  seat,
  story,
  awaited,
}: Moment & { seat: number; story: string; awaited: boolean }): JSX.Element {
  const driver = driverOf(race, seat);
  const cards = view.stage.type === "draft" ? view.market : (view.cars[seat]?.played ?? []);
  return (
    <>
      <Kart key={seat} {...driver} mood={useMood(seat)} />
      <div class="tv-words">
        <h2>{awaited ? t("tv-your-move", driver) : t("cockpit-driving", driver)}</h2>
        <p>{story}</p>
      </div>
      <CardRow cards={cards} />
    </>
  );
}

function Planning({ race, view }: Moment): JSX.Element {
  const awaited = stillPlanning(view).map((seat) => driverOf(race, seat));
  return (
    <div class="tv-words">
      <h2>{t("tv-planning")}</h2>
      <ul class="tv-awaited" aria-label={t("tv-awaited")}>
        {awaited.map((driver) => (
          <li key={driver.number}>
            <Portrait {...driver} />
            <b dir="auto">{driver.name}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The whole track while people plan, and then each car from close by, with its cards. */
export function TvRace({ playback, ...at }: TableProps & { playback: Playback }): JSX.Element {
  const { race } = playback;
  const [view, deeds] = [playback.view.value, playback.story.value];
  const seat = "seat" in view.stage ? view.stage.seat : undefined;
  const line = useMemo(() => narrate(deeds, race).at(-1)?.lines.at(-1), [deeds]);
  const leader = view.cars.find(({ place }) => place === 1);
  const awaited = !playback.animating.value && at.info.seats[seat ?? -1]?.type === "person";
  return (
    <Moods.Provider value={moodsOf(view, deeds)}>
      <div class="tv-race">
        <div class="race-board">
          <RaceBoard
            race={race}
            view={view}
            handle={playback.board}
            shot={view.stage.type === "turn" ? "close" : "whole"}
          />
          <div class="over-board">
            <Conditions game={race.game} />
          </div>
          {leader && (
            <Banner
              car={leader}
              laps={race.game.laps}
              onGrid={view.round <= 1 && view.stage.type === "planning"}
            />
          )}
        </div>
        <section class="tv-side" aria-label={t("standings")}>
          <h1>{t("race-lap", { lap: shownLap(view), laps: race.game.laps })}</h1>
          <TurnClock {...at} playback={playback} />
          <TvStandings race={race} view={view} />
        </section>
        <section class="tv-stage" aria-label={t("tv-stage")}>
          {seat === undefined ? (
            <Planning race={race} view={view} />
          ) : (
            <Driving
              race={race}
              view={view}
              seat={seat}
              awaited={awaited}
              story={line?.seat === seat ? spoken(line, race) : ""}
            />
          )}
        </section>
      </div>
    </Moods.Provider>
  );
}
