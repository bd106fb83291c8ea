import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { racePath, replayPath } from "../api/paths";
import { useAnswer } from "../api/useAnswer";
import { rounds } from "../coach/describe";
import type { RaceReview } from "../generated/RaceReview";
import type { Review } from "../generated/Review";
import { driverOf, YOU } from "../race/drivers";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { Glyph } from "../ui/Glyph";
import { Mistakes } from "./Mistakes";
import { TallyChart } from "./TallyChart";
import "./review.css";

function Figures({ review }: { review: Review }): JSX.Element {
  const { loss = 0, luck = 0 } = review.rounds.at(-1) ?? {};
  return (
    <dl class="figures">
      <div class="loss">
        <dt>Choices</dt>
        <dd>
          <b class="display">
            {loss >= 0.005 && "−"}
            {rounds(loss)}
          </b>{" "}
          rounds against the coach’s best
        </dd>
      </div>
      <div class="luck">
        <dt>Luck</dt>
        <dd>
          <b class="display">
            {luck < 0 ? "−" : "+"}
            {rounds(luck)}
          </b>{" "}
          rounds from draws and flips
        </dd>
      </div>
      <div>
        <dt>Sound decisions</dt>
        <dd>
          <b class="display">
            {review.sound} of {review.decisions}
          </b>{" "}
          lost next to nothing
        </dd>
      </div>
    </dl>
  );
}

function Report({ id, race, seat, review }: RaceReview & { id: string }): JSX.Element {
  const [shown, show] = useState(0);
  const { name } = driverOf(race, seat);
  return (
    <main class="page review">
      <div class="field">
        <h1>{name === YOU ? "Your race" : `${name}’s race`}, reviewed</h1>
        <div class="row">
          <a class="button quiet" href={`/t/${id}`}>
            <Glyph name="undo" />
            To the table
          </a>
          <a class="button quiet" href={replayPath(id, race.number)}>
            <Glyph name="play" />
            Replay
          </a>
        </div>
      </div>
      {review.decisions === 0 ? (
        <p class="panel">There is nothing to review: this driver took no decision in the race.</p>
      ) : (
        <>
          <section class="panel review-sums" aria-label="Choices and luck">
            <Figures review={review} />
            <TallyChart review={review} shown={shown} />
          </section>
          <Mistakes race={race} seat={seat} mistakes={review.mistakes} shown={shown} onShow={show} />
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
      <b>Review</b> · {game.track.name}
    </>
  );
  return (
    <>
      <TopBar status={status} mix={game.options.item_mix} />
      <Report key={path} id={at.id} {...value} />
    </>
  );
}
