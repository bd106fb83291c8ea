import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import { address, racePath, replayAddress, reviewAddress } from "../api/paths";
import { racedTrackName } from "../api/tracks";
import { useAnswer } from "../api/useAnswer";
import { rounds } from "../coach/describe";
import type { RaceReview } from "../generated/RaceReview";
import type { Review } from "../generated/Review";
import { rulesOf } from "../guide/rules";
import { rich, t } from "../messages";
import { driverOf } from "../race/drivers";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { Glyph } from "../ui/Glyph";
import { Mistakes } from "./Mistakes";
import { TallyChart } from "./TallyChart";
import { TryAgain } from "./TryAgain";
import "./review.css";

const figure = (text: ComponentChildren): JSX.Element => <b class="display">{text}</b>;

function Figures({ review }: { review: Review }): JSX.Element {
  const { loss = 0, luck = 0 } = review.rounds.at(-1) ?? {};
  return (
    <dl class="figures">
      <div class="loss">
        <dt>{t("review-choices")}</dt>
        <dd>{rich("review-choices-text", { figure, rounds: rounds(-loss, "negative") })}</dd>
      </div>
      <div class="luck">
        <dt>{t("review-luck")}</dt>
        <dd>{rich("review-luck-text", { figure, rounds: rounds(luck || 0, "always") })}</dd>
      </div>
      <div>
        <dt>{t("review-sound")}</dt>
        <dd>{rich("review-sound-text", { figure, sound: review.sound, decisions: review.decisions })}</dd>
      </div>
    </dl>
  );
}

function Report({ id, race, seat, review }: RaceReview & { id: string }): JSX.Element {
  const [shown, show] = useState(0);
  const trying = review.mistakes[Number(useLocation().query.try) - 1];
  const here = (query?: string): string => reviewAddress(id, race.number, seat, query);
  if (trying) return <TryAgain key={trying} table={id} race={race} mistake={trying} back={here()} />;
  return (
    <main class="page review">
      <div class="field">
        <h1>{t("review-heading", driverOf(race, seat))}</h1>
        <div class="row">
          <a class="button quiet" href={address(`/t/${id}`)}>
            <Glyph name="undo" />
            {t("replay-to-table")}
          </a>
          <a class="button quiet" href={replayAddress(id, race.number)}>
            <Glyph name="play" />
            {t("replay")}
          </a>
        </div>
      </div>
      {review.led > 0 && <p class="muted">{t("review-led", { count: review.led })}</p>}
      {review.decisions === 0 ? (
        <p class="panel">{t("review-nothing")}</p>
      ) : (
        <>
          <section class="panel review-sums" aria-label={t("review-sums")}>
            <Figures review={review} />
            <TallyChart review={review} shown={shown} />
          </section>
          <Mistakes
            race={race}
            seat={seat}
            mistakes={review.mistakes}
            shown={shown}
            onShow={show}
            retry={here(`?try=${shown + 1}`)}
          />
        </>
      )}
    </main>
  );
}

/** What the coach makes of one person's finished race. */
export default function ReviewScreen(at: { id: string; race: string; seat: string }): JSX.Element {
  const path = `${racePath(at.id, at.race)}/seats/${encodeURIComponent(at.seat)}/review`;
  const { value, problem } = useAnswer(path, () => request<RaceReview>("GET", path));
  if (!value) return <Interlude problem={problem} />;
  const { game } = value.race;
  const status = (
    <>
      <b>{t("review")}</b> · {racedTrackName(game.track)}
    </>
  );
  return (
    <>
      <TopBar status={status} rules={rulesOf(value.race)} />
      <Report key={path} id={at.id} {...value} />
    </>
  );
}
