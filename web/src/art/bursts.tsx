// What flies out from a car. Each is drawn round 0,0 in a box of 64, and leaves its middle clear for the car's number.

import type { ComponentChild, JSX } from "preact";
import { CAR_COLOURS, OUTLINE } from "./colours";
import { BOLT, STAR } from "./Icon";

export const INK = "#2b1f6b";
/** A blot with its runs, in a box of 64. */
export const BLOT =
  "M-4-15C-3-28 7-29 6-16 7-11 12-13 17-19 24-25 28-17 19-12 14-8 16-4 24-4 33-3 32 5 23 4 16 4 15 8 18 12 23 19 16 23 12 17 9 13 6 14 6 19V27C6 33-1 33-1 27V19C-1 14-6 13-10 19-15 27-24 21-17 14-13 9-15 6-22 7-32 8-33-1-23-2-16-3-14-7-19-12-26-19-18-25-13-17-10-12-5-11-4-15Z";

/** Pieces in a ring, each pointing outwards, and every other one smaller and further in. */
function Ring({ count, piece }: { count: number; piece: (index: number) => ComponentChild }): JSX.Element {
  return (
    <g stroke={OUTLINE} stroke-linejoin="round">
      {Array.from({ length: count }, (_, index) => (
        <g
          key={index}
          transform={`rotate(${(360 * index) / count + 12}) ${index % 2 ? "translate(0 -21) scale(.7)" : "translate(0 -27)"}`}
        >
          {piece(index)}
        </g>
      ))}
    </g>
  );
}

const paint = (index: number): string | undefined => CAR_COLOURS[index % 9]?.fill;
const star = (fill?: string): JSX.Element => (
  <path d={STAR} transform="scale(.22)" fill={fill} stroke-width="5" />
);

export function Sparks({ colour }: { colour: string }): JSX.Element {
  return (
    <>
      <circle r="19" fill="none" stroke={colour} stroke-width="2.5" />
      <Ring count={12} piece={() => <path d="M0-7 2.6 0 0 7-2.6 0Z" fill={colour} stroke-width=".8" />} />
    </>
  );
}

export const BURSTS = {
  impact: () => (
    <>
      <path
        d="M0-24 5-15 17-19 14-7 26-2 15 4 20 16 7 14 1 25-5 15-18 19-14 6-26 1-15-5-19-17-6-14ZM0-11a11 11 0 1 0 .1 0Z"
        fill="#fff3b0"
        fill-rule="evenodd"
        stroke="#ff6a2b"
        stroke-width="2"
        stroke-linejoin="round"
      />
      <Ring count={8} piece={(index) => star(index % 2 ? "#fff" : "#ffd23f")} />
    </>
  ),
  shards: () => (
    <Ring
      count={10}
      piece={(index) => <path d="M-4-4 5-2 0 5Z" fill={index % 2 ? "#4fc3ff" : "#8b6cff"} />}
    />
  ),
  shield: () => (
    <>
      <path
        d="M0-26 22-13V13L0 26-22 13V-13Z"
        fill="#8fe8f544"
        stroke="#d9fbff"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <path d="M-16-8-2-17" stroke="#fff" stroke-width="2.5" stroke-linecap="round" />
    </>
  ),
  shockwave: () => (
    <g fill="none" stroke="#ffe066">
      <circle r="31" stroke-width="3" />
      <circle r="23" stroke-width="2" stroke="#fff" />
      <circle r="15" stroke-width="1.2" />
    </g>
  ),
  sights: () => (
    <g fill="none" stroke-linecap="round">
      <path d="M0-19a19 19 0 1 0 .1 0M0-27V-13M0 27V13M-27 0H-13M27 0H13" stroke="#fff" stroke-width="5" />
      <path
        d="M0-19a19 19 0 1 0 .1 0M0-27V-13M0 27V13M-27 0H-13M27 0H13"
        stroke="#f0403c"
        stroke-width="2.8"
      />
    </g>
  ),
  bolts: () => (
    <Ring count={6} piece={() => <path d={BOLT} transform="scale(.3)" fill="#fff06b" stroke-width="4" />} />
  ),
  blots: () => (
    <Ring
      count={8}
      piece={() => <path d={BLOT} transform="scale(.3)" fill={INK} stroke="#b7abff" stroke-width="2" />}
    />
  ),
  mist: () => <Ring count={10} piece={() => <circle r="8" fill="#e9e2ffbb" stroke="none" />} />,
  stars: () => <Ring count={12} piece={(index) => star(paint(index))} />,
  coins: () => <Ring count={8} piece={() => <ellipse rx="3.5" ry="4.5" fill="#ffd23f" />} />,
  flames: () => <Sparks colour="#ff9433" />,
  frost: () => <Sparks colour="#8fe8f5" />,
  confetti: () => (
    <Ring
      count={18}
      piece={(index) => (
        <path d="M-2-4H2V4H-2Z" transform={`rotate(${index * 50})`} fill={paint(index)} stroke="none" />
      )}
    />
  ),
} satisfies Record<string, () => JSX.Element>;

export type Burst = keyof typeof BURSTS;
