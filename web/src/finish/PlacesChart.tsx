import type { JSX } from "preact";
import { carColour } from "../art/colours";
import { ordinal, t } from "../messages";

/** A car's place after a round, of which 0 is the grid. */
interface Point {
  round: number;
  place: number;
}

interface PlacesLine {
  name: string;
  colour: number;
  number: number;
  /** In order, for as long as the car was in the race. A long race's rounds are not all there. */
  places: Point[];
  out: boolean;
  bold: boolean;
}

const POLE: Point = { round: 0, place: 1 };
const WIDTH = 440;
const ROW = 40;
const MARGIN = { left: 38, right: 18, top: 18, bottom: 22 };

export function PlacesChart({ lines }: { lines: PlacesLine[] }): JSX.Element {
  const rounds = Math.max(1, ...lines.map(({ places }) => places.at(-1)?.round ?? 0));
  const step = (WIDTH - MARGIN.left - MARGIN.right) / rounds;
  const x = (round: number): number => MARGIN.left + round * step;
  const y = (place: number): number => MARGIN.top + (place - 1) * ROW;
  const height = y(lines.length) + ROW / 2 + MARGIN.bottom;
  const tick = Math.ceil(rounds / 12);
  const spot = ({ round, place }: Point): string => `${x(round)} ${y(place)}`;
  const curve = (places: Point[]): string =>
    places
      .map((point, index) => {
        const before = places[index - 1];
        if (!before) return `M${spot(point)}`;
        const round = (before.round + point.round) / 2;
        return `C${spot({ ...before, round })} ${spot({ ...point, round })} ${spot(point)}`;
      })
      .join("");
  const summary = lines.map(({ name, places, out }) => {
    const [first, last] = [places[0] ?? POLE, places.at(-1) ?? POLE];
    return t("report-journey", { name, from: ordinal(first.place), to: ordinal(last.place), out });
  });

  return (
    <svg class="places-chart" viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={summary.join("; ")}>
      {lines.map((_, row) => (
        <g key={row}>
          <path class="places-rule" d={`M${x(0)} ${y(row + 1)}H${x(rounds)}`} />
          <text x="14" y={y(row + 1) + 4}>
            {ordinal(row + 1)}
          </text>
        </g>
      ))}
      {Array.from({ length: Math.floor(rounds / tick) + 1 }, (_, index) => (
        <text key={index} x={x(index * tick)} y={height - 4}>
          {index * tick || t("report-grid")}
        </text>
      ))}
      {lines
        .toSorted((a, b) => Number(a.bold) - Number(b.bold))
        .map(({ colour, number, places, out, bold }) => (
          <g key={number} class="places-line">
            <path
              d={curve(places)}
              stroke={carColour(colour).fill}
              stroke-width={bold ? 6 : 2.5}
              fill="none"
            />
            <g transform={`translate(${spot(places.at(-1) ?? POLE)})`}>
              <circle r="12" fill={carColour(colour).fill} />
              <text y="4.5" fill={carColour(colour).ink} font-weight="800">
                {number}
              </text>
              {out && <text y="23">{t("report-out")}</text>}
            </g>
          </g>
        ))}
    </svg>
  );
}
