import type { JSX } from "preact";
import { carColour } from "../art/colours";
import { ordinal } from "../ui/words";

interface PlacesLine {
  name: string;
  colour: number;
  number: number;
  /** On the grid, then after each round. */
  places: number[];
  bold: boolean;
}

const WIDTH = 440;
const ROW = 40;
const MARGIN = { left: 38, right: 18, top: 18, bottom: 22 };

export function PlacesChart({ lines }: { lines: PlacesLine[] }): JSX.Element {
  const rounds = Math.max(1, ...lines.map(({ places }) => places.length - 1));
  const step = (WIDTH - MARGIN.left - MARGIN.right) / rounds;
  const x = (round: number): number => MARGIN.left + round * step;
  const y = (place: number): number => MARGIN.top + (place - 1) * ROW;
  const height = y(lines.length) + ROW / 2 + MARGIN.bottom;
  const tick = Math.ceil(rounds / 12);
  const curve = (places: number[]): string =>
    places
      .map((place, round) => {
        const middle = x(round - 0.5);
        const before = places[round - 1];
        return before
          ? `C${middle} ${y(before)} ${middle} ${y(place)} ${x(round)} ${y(place)}`
          : `M${x(0)} ${y(place)}`;
      })
      .join("");
  const summary = lines.map(
    ({ name, places }) => `${name} from ${ordinal(places[0] ?? 1)} to ${ordinal(places.at(-1) ?? 1)}`,
  );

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
          {index * tick || "Grid"}
        </text>
      ))}
      {lines
        .toSorted((a, b) => Number(a.bold) - Number(b.bold))
        .map(({ colour, number, places, bold }) => (
          <g key={number} class="places-line">
            <path
              d={curve(places)}
              stroke={carColour(colour).fill}
              stroke-width={bold ? 6 : 2.5}
              fill="none"
            />
            <g transform={`translate(${x(rounds)} ${y(places.at(-1) ?? 1)})`}>
              <circle r="12" fill={carColour(colour).fill} />
              <text y="4.5" fill={carColour(colour).ink} font-weight="800">
                {number}
              </text>
            </g>
          </g>
        ))}
    </svg>
  );
}
