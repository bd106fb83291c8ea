import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { racePath } from "../api/paths";
import { isSame } from "../browser/same";
import { LEVEL, rounds } from "../coach/describe";
import { CockpitPanel } from "../cockpit/CockpitPanel";
import { NO_INTENT } from "../cockpit/intent";
import { NO_PREVIEW, type Seating } from "../cockpit/seating";
import { DraftScreen } from "../draft/DraftScreen";
import type { Action } from "../generated/Action";
import type { Advice } from "../generated/Advice";
import type { Mistake } from "../generated/Mistake";
import type { RaceInfo } from "../generated/RaceInfo";
import type { Retry } from "../generated/Retry";
import { t } from "../messages";
import { RaceLayout } from "../race/RaceLayout";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";
import { Compared } from "./Compared";

const NO_EVENTS: never[] = [];

interface TryAgainProps {
  table: string;
  race: RaceInfo;
  mistake: Mistake;
  /** The address of the review. */
  back: string;
}

function verdict(tried: Advice, { chosen }: Mistake): string {
  const gain = chosen.loss - tried.loss;
  if (tried.loss < LEVEL) return t("retry-best");
  if (Math.abs(gain) < LEVEL) return t("retry-same");
  return gain > 0 ? t("retry-better", { rounds: rounds(gain) }) : t("retry-worse", { rounds: rounds(gain) });
}

/** A decision of a finished race, to take afresh with the same controls. */
export function TryAgain({ table, race, mistake, back }: TryAgainProps): JSX.Element | null {
  const { view, prompt, decision, deep } = mistake;
  const { mine, public: shown } = view;
  const preview = useSignal(NO_PREVIEW);
  const [tries, setTries] = useState(0);
  const [tried, setTried] = useState<Advice | "asking">();
  const car = shown.cars[mine.seat];
  if (!car) return null;

  const act = (actions: Action[]): void => {
    if (tried) return;
    setTried("asking");
    const retry: Retry = { decision, actions, deep };
    request<Advice>("POST", `${racePath(table, race.number)}/seats/${mine.seat}/retries`, retry).then(
      setTried,
      (error) => {
        setTried(undefined);
        complain(error);
      },
    );
  };
  const again = (): void => {
    setTried(undefined);
    setTries(tries + 1);
  };
  const cockpit = { seat: mine.seat, mine, decision: tries, prompt, can_take_back: false, can_undo: false };
  const seating: Seating = { race, view: shown, car, cockpit, preview, intent: NO_INTENT, act, undo: again };
  const leave = (
    <a class="button skip" href={back}>
      <Glyph name="undo" />
      {t("retry-back")}
    </a>
  );
  // The review's reason for the better choice was worded against the one that was taken.
  const explained = (advice: Advice): Advice =>
    isSame(advice.actions, mistake.better.actions) ? { ...advice, why: mistake.better.why } : advice;

  return (
    <>
      {shown.stage.type === "draft" ? (
        <DraftScreen race={race} view={shown} picker={cockpit} onAct={act}>
          {leave}
        </DraftScreen>
      ) : (
        <RaceLayout
          race={race}
          view={shown}
          events={NO_EVENTS}
          abridged
          focus={mine.seat}
          overlay={leave}
          marks={preview.value.marks}
          landings={preview.value.landings}
          targets={preview.value.targets}
        >
          <CockpitPanel
            key={tries}
            seating={seating}
            live={typeof tried !== "object"}
            busy={tried === "asking"}
          />
        </RaceLayout>
      )}
      {typeof tried === "object" && (
        <Dialog title={verdict(tried, mistake)} onClose={again}>
          <Compared
            title={t("retry-now")}
            advice={explained(tried)}
            situation={seating}
            better={tried.loss < LEVEL}
          />
          <Compared title={t("retry-then")} advice={mistake.chosen} situation={seating} />
          <div class="row">
            <button type="button" class="button primary" onClick={again}>
              {t("retry-more")}
            </button>
            <a class="button" href={back}>
              {t("retry-back")}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}
