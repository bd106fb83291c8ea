import type { JSX } from "preact";
import type { DriverRecord } from "../generated/DriverRecord";
import { decimal, series, t } from "../messages";

const SHOWN = 40;

/** The share of sound decisions, race by race. */
export function Scores({ history, unreviewed }: DriverRecord): JSX.Element {
  const scores = history
    .flatMap(({ review, marks }) =>
      review?.decisions ? { score: Math.round((100 * review.sound) / review.decisions), marks } : [],
    )
    .slice(-SHOWN);
  const told = series(scores.map(({ score }) => decimal(score, 0)));
  return (
    <section class="panel stack" aria-label={t("record-scores")}>
      <h2>{t("record-scores")}</h2>
      {scores.length > 0 && (
        <div class="scores" role="img" aria-label={t("record-scores.spoken", { scores: told })}>
          {scores.map(({ score, marks }, index) => (
            <span key={index} class={marks.length > 0 ? "marked" : ""} style={{ height: `${score}%` }}>
              <b>{score}</b>
            </span>
          ))}
        </div>
      )}
      <small class="muted" role="status">
        {unreviewed > 0 ? t("record-scores.pending", { count: unreviewed }) : t("record-scores.text")}
      </small>
    </section>
  );
}
