import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Review } from "../generated/Review";
import { decimal, series, signed, t } from "../messages";

const HEIGHT = 190;
const MARGIN = { left: 40, right: 16, top: 14, bottom: 24 };
const BADGE = 10;

/** A round step that divides `span` into at most `most` parts. */
function tickFor(span: number, most: number, least: number): number {
  const steps = [0.1, 1, 10, 100, 1000].flatMap((power) => [power, 2 * power, 5 * power]);
  return steps.find((step) => step >= least && span / step <= most) ?? span;
}

/** The multiples of `step` from `low` to `high`. */
function ticks(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step - 1e-6);
  const length = Math.floor(high / step + 1e-6) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toFixed(1)));
}

/** The two running sums by round, with the costliest decisions numbered. Up is better. */
export function TallyChart({ review, shown }: { review: Review; shown: number }): JSX.Element {
  // Drawn at its real width, so that its text is of one size on any screen.
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const choices = review.rounds.map(({ loss }) => -loss);
  const luck = review.rounds.map((tally) => tally.luck);
  const [least, most] = [Math.min(-0.2, ...choices, ...luck), Math.max(0.2, ...luck)];
  const step = tickFor(most - least, 5, 0.1);
  const [low, high] = [Math.floor(least / step) * step, most];
  const last = Math.max(1, review.rounds.length - 1);
  const x = (round: number): number => MARGIN.left + (round / last) * (width - MARGIN.left - MARGIN.right);
  const y = (sum: number): number =>
    MARGIN.top + ((high - sum) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const curve = (kind: string, sums: number[]): JSX.Element => {
    const line = `M${sums.map((sum, round) => `${x(round)} ${y(sum)}`).join("L")}`;
    return (
      <g class={kind}>
        <path class="tally-area" d={`${line}V${y(0)}H${x(0)}Z`} />
        <path class="tally-line" d={line} />
      </g>
    );
  };
  const told = (sums: number[]): string => series(sums.map((sum) => decimal(sum, 1)));
  const rounds = review.mistakes.map(({ view }) => view.public.round);

  return (
    <div ref={frame} class="tally-chart">
      <svg
        height={HEIGHT}
        role="img"
        aria-label={t("review-chart", { choices: told(choices), luck: told(luck) })}
      >
        {ticks(low, high, step).map((sum) => (
          <g key={sum}>
            <path class={sum === 0 ? "tally-zero" : "places-rule"} d={`M${x(0)} ${y(sum)}H${x(last)}`} />
            <text x={MARGIN.left - 8} y={y(sum) + 4} text-anchor="end">
              {sum === 0 ? 0 : signed(sum)}
            </text>
          </g>
        ))}
        {ticks(0, last, tickFor(last, width / 44, 1)).map((round) => (
          <text key={round} x={x(round)} y={HEIGHT - 2}>
            {round || t("review-round")}
          </text>
        ))}
        {curve("luck", luck)}
        {curve("loss", choices)}
        {rounds.map((round, index) => {
          const stacked = rounds.slice(0, index).filter((other) => other === round).length;
          return (
            <g
              key={index}
              class={index === shown ? "tally-badge shown" : "tally-badge"}
              transform={`translate(${x(round)} ${y(choices[round] ?? 0) - 2 * BADGE * stacked})`}
            >
              <circle r={BADGE} />
              <text y="4">{index + 1}</text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
