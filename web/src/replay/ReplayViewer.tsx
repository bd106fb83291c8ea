import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { racedTrackName } from "../api/tracks";
import { useKeys } from "../browser/useKeys";
import { Spotlight } from "../cockpit/Spotlight";
import type { Replay } from "../generated/Replay";
import { rulesOf } from "../guide/rules";
import { t } from "../messages";
import { RaceLayout } from "../race/RaceLayout";
import { raceResults, verdict } from "../race/results";
import { TopBar } from "../shell/TopBar";
import { Glyph } from "../ui/Glyph";
import { Projector } from "./projector";

function Transport({ projector }: { projector: Projector }): JSX.Element {
  const { finish, replay } = projector;
  const [round, playing] = [projector.round.value, projector.playing.value];
  const position =
    round === finish ? t("replay-finish") : t("race-round", { round: replay.rounds[round]?.view.round ?? 1 });
  useKeys((key) => {
    if (key === "k") projector.toggle();
    if (key === "j") projector.seek(round - 1);
    if (key === "l") projector.seek(round + 1);
  });
  return (
    <div class="transport">
      <button
        type="button"
        class="button flipped"
        aria-label={t("replay-previous")}
        aria-keyshortcuts="J"
        onClick={() => projector.seek(round - 1)}
      >
        <Glyph name="skip" />
      </button>
      <button type="button" class="button primary" aria-keyshortcuts="K" onClick={() => projector.toggle()}>
        <Glyph name={playing ? "pause" : "play"} />
        {playing ? t("replay-pause") : t("replay-play")}
      </button>
      <button
        type="button"
        class="button"
        aria-label={t("replay-next")}
        aria-keyshortcuts="L"
        onClick={() => projector.seek(round + 1)}
      >
        <Glyph name="skip" />
      </button>
      <div class="scrubber">
        <span class="display">{position}</span>
        <input
          type="range"
          aria-label={t("replay-round")}
          aria-valuetext={position}
          min={0}
          max={finish}
          value={round}
          onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

interface ReplayViewerProps {
  replay: Replay;
  /** Links and buttons for where the replay came from. */
  children: ComponentChildren;
}

export function ReplayViewer({ replay, children }: ReplayViewerProps): JSX.Element {
  const { race } = replay;
  const projector = useMemo(() => new Projector(replay), [replay]);
  useEffect(() => () => projector.stop(), [projector]);
  const playback = projector.playback.value;
  // After a seek the cars are simply there.
  useLayoutEffect(() => playback.board.current?.skip(), [playback]);

  const view = playback.view.value;
  const status = (
    <>
      <b>{t("replay")}</b> · {racedTrackName(race.game.track)}
    </>
  );
  return (
    <>
      <TopBar status={status} rules={rulesOf(race)} />
      <RaceLayout race={race} view={view} events={playback.events.value} handle={playback.board}>
        <section class="panel cockpit replay" aria-label={t("replay-controls")}>
          <div class="replay-now">
            {view.stage.type === "turn" ? (
              <Spotlight race={race} view={view} />
            ) : (
              <p class="display">
                {view.stage.type === "over"
                  ? verdict(race, raceResults(replay))
                  : t("replay-round-start", { round: view.round })}
              </p>
            )}
          </div>
          <Transport projector={projector} />
          <div class="row replay-links">{children}</div>
        </section>
      </RaceLayout>
    </>
  );
}
