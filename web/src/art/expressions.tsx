import type { JSX } from "preact";
import { OUTLINE } from "./colours";
import { STAR } from "./Icon";

export type Mood =
  | "calm"
  | "leading"
  | "eager"
  | "gloating"
  | "worried"
  | "hurt"
  | "dizzy"
  | "inked"
  | "glad"
  | "triumphant"
  | "glum";

/** What a mood puts on any head. The mouth is drawn round its own middle. */
interface Expression {
  eyes: () => JSX.Element;
  mouth: () => JSX.Element;
}

const GOLD = "#ffd23f";
const SIDES = [-10, 10];

function Open({ size = 6, pupil = 3.4 }: { size?: number; pupil?: number }): JSX.Element {
  return (
    <>
      {SIDES.map((x) => (
        <g key={x} transform={`translate(${x})`} stroke="none">
          <circle r={size} fill="#fff" stroke={OUTLINE} stroke-width="1.5" />
          <circle cx=".6" cy=".4" r={pupil} fill={OUTLINE} />
          <circle cx="1.8" cy="-1" r={pupil / 3} fill="#fff" />
        </g>
      ))}
    </>
  );
}

function Drop({ x, y }: { x: number; y: number }): JSX.Element {
  return <path d={`M${x} ${y}q10 13 0 13t0-13Z`} fill="#6fd3ff" stroke-width="2" />;
}

const laughing = (): JSX.Element => <path d="M-16 2Q-10-7-4 2M16 2Q10-7 4 2" stroke-width="3.5" />;
const line = (d: string) => (): JSX.Element => <path d={d} stroke-width="2.5" />;
const frown = line("M-6 3Q0-3 6 3");
const cheer = (): JSX.Element => (
  <>
    <path d="M-9-2H9C8 11-8 11-9-2Z" fill="#7a1f3d" stroke-width="2" />
    <ellipse cy="4.6" rx="4" ry="2" fill="#ff8fa8" stroke="none" />
  </>
);
const gasp = (): JSX.Element => <ellipse cy="2" rx="4" ry="4.5" fill="#7a1f3d" stroke-width="2" />;

export const EXPRESSIONS: Record<Mood, Expression> = {
  calm: { eyes: () => <Open />, mouth: line("M-6 0Q0 5 6 0") },
  leading: {
    eyes: () => (
      <>
        <path d="M-22-6H22L19-3C19 10 3 9 2-2H-2C-3 9-19 10-19-3Z" fill={OUTLINE} stroke-width="2" />
        <path d="M-14 1-10-3M7 1 11-3" stroke="#8fe8f5" stroke-width="2" />
      </>
    ),
    mouth: line("M-6 1Q3 5 8-2"),
  },
  eager: {
    eyes: () => (
      <>
        {SIDES.map((x) => (
          <path key={x} d={STAR} transform={`translate(${x}) scale(.33)`} fill={GOLD} stroke-width="6" />
        ))}
      </>
    ),
    mouth: cheer,
  },
  gloating: {
    eyes: () => (
      <>
        <path d="M-17-4-4 0C-6 7-17 6-17-4ZM17-4 4 0C6 7 17 6 17-4Z" fill="#fff" stroke-width="1.5" />
        <path d="M-19-6-3-1M19-6 3-1M-9 0V1M9 0V1" stroke-width="3.8" />
      </>
    ),
    mouth: () => <path d="M-11-3Q0 1 11-3C8 9-8 9-11-3ZM-4-1V5M4-1V5" fill="#fff" stroke-width="2" />,
  },
  worried: {
    eyes: () => (
      <>
        <Open size={7.5} pupil={2} />
        <path d="M-17-10-6-13M17-10 6-13" stroke-width="2.5" />
        <Drop x={24} y={-20} />
      </>
    ),
    mouth: gasp,
  },
  hurt: {
    eyes: () => (
      <>
        <path d="M-16-5-6 0-16 5M16-5 6 0 16 5" stroke-width="3.5" />
        <g transform="translate(-14 -17) rotate(-28)" stroke-width="2">
          <rect x="-11" y="-4.5" width="22" height="9" rx="4" fill="#ffdcb8" />
          <path d="M-3-4V4M3-4V4" stroke="#e0503f" />
        </g>
      </>
    ),
    mouth: () => <path d="M-9 5Q-9-2 0-2T9 5ZM-3-1V5M3-1V5" fill="#fff" stroke-width="2" />,
  },
  dizzy: {
    eyes: () => (
      <>
        {SIDES.map((x) => (
          <g key={x} transform={`translate(${x})`} stroke-width="1.8">
            <circle r="7.5" fill="#fff" />
            <path d="M0 0a1.6 1.6 0 0 1 3 1 3.6 3.6 0 0 1-7-1 5 5 0 0 1 9-4" />
          </g>
        ))}
        <path d={STAR} transform="translate(-22 -22) scale(.3)" fill={GOLD} stroke-width="6" />
        <path d={STAR} transform="translate(23 -17) rotate(20) scale(.24)" fill={GOLD} stroke-width="7" />
      </>
    ),
    mouth: line("M-8 2q2-4 4 0t4 0 4 0 4 0"),
  },
  inked: {
    eyes: () => (
      <>
        <path
          d="M-21-3C-30-13-17-15-14-14-14-25-3-21-1-16 6-25 15-19 14-13 27-16 27-6 20-2 25 7 19 7 18 8V15Q15 19 13 15V9Q2 5-9 9V12Q-12 16-15 12V8C-24 9-25 2-21-3Z"
          fill="#3a2a8c"
          stroke-width="1.5"
        />
        <Open size={5.5} pupil={2} />
      </>
    ),
    mouth: frown,
  },
  glad: { eyes: laughing, mouth: cheer },
  triumphant: {
    eyes: () => (
      <>
        {laughing()}
        <path
          d="M-14-15-17-30-7-23 0-33 7-23 17-30 14-15Z"
          transform="rotate(-8)"
          fill={GOLD}
          stroke-width="2.5"
        />
      </>
    ),
    mouth: cheer,
  },
  glum: {
    eyes: () => (
      <>
        <path d="M-16 1Q-10 5-5-1M16 1Q10 5 5-1" />
        <Drop x={-15} y={5} />
      </>
    ),
    mouth: frown,
  },
};
