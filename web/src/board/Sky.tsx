import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Weather } from "../generated/Weather";

/** Each sheet of falling things repeats at this many pixels, and slides by as much in sky.css. */
const TILE = 240;

function scatter(count: number, mark: string): string {
  // Steps of the plastic number spread points evenly with no pattern to see.
  const place = (index: number, step: number): string => (8 + ((index * step) % 1) * (TILE - 26)).toFixed(0);
  return Array.from(
    { length: count },
    (_, index) => `M${place(index, 0.7549)} ${place(index, 0.5698)}${mark}`,
  ).join("");
}

const RAIN = { d: scatter(26, "l-4 16"), width: 1.2 };
const FALLING: Partial<Record<Weather, { d: string; width: number }>> = {
  rain: RAIN,
  storm: { ...RAIN, width: 1.7 },
  snow: { d: scatter(20, "h.1"), width: 4.5 },
};

/** The weather, over the whole board. It only ever slides or fades, which costs no repainting. */
export function Sky({ weather }: { weather: Weather }): JSX.Element {
  const id = useId();
  const falling = FALLING[weather];
  return (
    <div class={`board-sky board-sky-${weather}`}>
      {falling && (
        <div class="board-falling">
          <svg aria-hidden="true">
            <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
              <path d={falling.d} stroke="#fff" stroke-width={falling.width} stroke-linecap="round" />
            </pattern>
            <rect width="100%" height="100%" fill={`url(#${id})`} />
          </svg>
        </div>
      )}
    </div>
  );
}
