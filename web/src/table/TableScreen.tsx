import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayAddress } from "../api/paths";
import { racedTrackName } from "../api/tracks";
import { media } from "../browser/settings";
import { FinishScreen } from "../finish/FinishScreen";
import type { TableInfo } from "../generated/TableInfo";
import { rulesOf } from "../guide/rules";
import { details, t } from "../messages";
import { ChangeRace } from "../online/ChangeRace";
import { Chat } from "../online/Chat";
import { ChatButton } from "../online/ChatButton";
import { JoinLate } from "../online/JoinLate";
import { Lobby } from "../online/Lobby";
import { SeatNotices } from "../online/SeatNotices";
import { SpectatorNotice } from "../online/SpectatorNotice";
import { TableButton } from "../online/TableButton";
import { TurnAlerts } from "../online/TurnAlerts";
import { TurnClock } from "../online/TurnClock";
import type { Playback } from "../race/playback";
import { racesBefore } from "../race/season";
import { isSeated, type TableProps } from "../race/seats";
import { ReviewLinks } from "../review/ReviewLinks";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { Glyph } from "../ui/Glyph";
import { LiveRace } from "./LiveRace";
import { useTable } from "./useTable";

function Status({ playback, info }: { playback: Playback; info: TableInfo }): JSX.Element {
  const { round, stage, cars } = playback.view.value;
  const drivers = cars.filter((car) => !car.legend && car.status.type === "racing");
  const { season } = info;
  const racing = t("race-round", { round });
  const phase = { draft: t("race-garage"), over: t("race-results"), planning: racing, turn: racing }[
    stage.type
  ];
  const notes = details(
    racedTrackName(playback.race.game.track),
    season &&
      stage.type !== "over" &&
      t("race-of-season", {
        race: racesBefore(season, info) + 1,
        races: season.races.length,
      }),
    stage.type === "planning" &&
      t("race-ready", { ready: drivers.filter((car) => car.planned).length, drivers: drivers.length }),
  );
  return (
    <>
      <b>{phase}</b> <span class="bar-label">· {notes}</span>
    </>
  );
}

/** The window that the standings, the log and the chat need together, for up to so many cars. */
const ROOM_FOR_CHAT = [
  { cars: 6, height: 700 },
  { cars: 9, height: 890 },
  { cars: Number.POSITIVE_INFINITY, height: 1000 },
].map(({ cars, height }) => ({ cars, roomy: media(`(width >= 900px) and (height >= ${height}px)`) }));

/** A table from its first race on. */
function Started({ playback, ...at }: TableProps & { playback: Playback }): JSX.Element {
  const { table, info } = at;
  const { race } = playback;
  const stage = playback.view.value.stage.type;
  const [joining, setJoining] = useState(false);
  const join = (): void => setJoining(true);
  const roomy = ROOM_FOR_CHAT.find(({ cars }) => race.drivers.length <= cars)?.roomy;
  const hasRoom = roomy?.value && (stage === "planning" || stage === "turn");
  const chatBeside = info.online && hasRoom && !table.conversation.open.value;
  const status = (
    <>
      <TurnClock {...at} playback={playback} />
      <Status playback={playback} info={info} />
    </>
  );
  const side = (
    <>
      <SeatNotices {...at} onJoin={join} />
      {chatBeside && (
        <section class="panel chat-panel" aria-label={t("race-chat")}>
          <Chat {...at} />
        </section>
      )}
    </>
  );
  return (
    <>
      <TopBar status={status} rules={rulesOf(race)}>
        {info.online && !chatBeside && <ChatButton {...at} />}
        <TableButton {...at} />
      </TopBar>
      {stage === "over" ? (
        <FinishScreen
          key={race.number}
          table={table}
          info={info}
          race={race}
          notice={<SpectatorNotice {...at} onJoin={join} />}
        >
          {info.online && info.host && info.stage === "finished" && <ChangeRace {...at} />}
          <a class="button" href={replayAddress(table.id, race.number)}>
            <Glyph name="play" />
            {t("replay")}
          </a>
          <ReviewLinks table={table.id} race={race} info={info} />
        </FinishScreen>
      ) : (
        <LiveRace
          key={playback}
          table={table}
          playback={playback}
          side={side}
          besideTv={info.tv && isSeated(info)}
        />
      )}
      {joining && <JoinLate {...at} onClose={() => setJoining(false)} />}
    </>
  );
}

/** A table, in whichever stage it is. */
export function TableScreen({ id }: { id: string }): JSX.Element {
  const { table, info, problem } = useTable(id);
  const playback = table.playback.value;
  if (!info) return <Interlude problem={problem} />;

  return (
    <>
      {playback ? (
        <Started table={table} info={info} playback={playback} />
      ) : (
        <Lobby table={table} info={info} />
      )}
      {info.online && <TurnAlerts table={table} info={info} />}
      {table.connection.status.value === "lost" && (
        <p class="toast" role="status">
          {t("race-reconnecting")}
        </p>
      )}
    </>
  );
}
