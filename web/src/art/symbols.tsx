import type { JSX } from "preact";
import { OUTLINE } from "./colours";
import { BOLT, FLAME, FLAME_CORE, Icon, Inked, STAR } from "./Icon";

const SNOWFLAKE = "M0-17V17M-15-8.5 15 8.5M-15 8.5 15-8.5M-5-16 0-11 5-16M-5 16 0 11 5 16";

function Disc({ fill }: { fill: string }): JSX.Element {
  return <circle r="27" fill={fill} />;
}

function Sheet({ fill }: { fill: string }): JSX.Element {
  return <rect x="-20" y="-27" width="40" height="54" rx="7" fill={fill} />;
}

function Mark({ d, ink = "#fff" }: { d: string; ink?: string }): JSX.Element {
  return <path d={d} stroke={ink} stroke-width="6" />;
}

const SYMBOLS = {
  speed: () => (
    <>
      <Disc fill="#fff" />
      <path d="M-16 12A20 20 0 1 1 16 12" stroke="#ff7a1a" stroke-width="5" />
      <Mark d="M0 3 9-9" ink={OUTLINE} />
    </>
  ),
  flip: () => (
    <>
      <Sheet fill="#ffc933" />
      <Mark d="M-10 0H10M0-10V10" ink={OUTLINE} />
    </>
  ),
  heat: () => (
    <>
      <path d={FLAME} fill="#ff5a36" />
      <path d={FLAME_CORE} fill="#ffd23f" stroke="none" />
    </>
  ),
  scrap: () => (
    <>
      <Sheet fill="#7b8499" />
      <Mark d="M-9-9 9 9M9-9-9 9" />
    </>
  ),
  cooldown: () => (
    <>
      <path d="M0-29C8-15 22-6 22 7A22 21 0 0 1-22 7C-22-6-8-15 0-29Z" fill="#4db8ff" />
      <path d={SNOWFLAKE} transform="translate(0 6) scale(.75)" stroke="#fff" stroke-width="4.5" />
    </>
  ),
  reduce: () => (
    <>
      <Disc fill="#ffc933" />
      <path d="M-15-5Q-10 1-5-5M5-5Q10 1 15-5M-9 10Q0 17 9 10" stroke-width="4" />
    </>
  ),
  salvage: () => (
    <>
      <Sheet fill="#22b381" />
      <Mark d="M0 14V-13M-10-4 0-14 10-4" />
    </>
  ),
  supercool: () => (
    <>
      <path d="M0-29 25-14.5V14.5L0 29-25 14.5V-14.5Z" fill="#2f6fe8" />
      <path d={SNOWFLAKE} stroke="#fff" stroke-width="4" />
    </>
  ),
  direct: () => (
    <>
      <Sheet fill="#a06bff" />
      <path d="M-7-12 12 0-7 12Z" fill="#fff" stroke="#fff" />
    </>
  ),
  accelerate: () => (
    <>
      <Disc fill="#ff7a1a" />
      <Mark d="M-11-1 0-12 11-1M-11 13 0 2 11 13" />
    </>
  ),
  draft: () => (
    <>
      <Disc fill="#14a8b8" />
      <Mark d="M-16 0H5M-3-9 6 0-3 9M15-11V11" />
    </>
  ),
  slipstream: () => (
    <>
      <Disc fill="#4d8dff" />
      <Mark d="M-13-11-2 0-13 11M3-11 14 0 3 11" />
    </>
  ),
  slipstream_again: () => (
    <>
      <Disc fill="#2f6fe8" />
      <path
        d="M-18-15-10-8-18-1M-6-15 2-8-6-1M-3 2 5 9-3 16M9 2 17 9 9 16"
        stroke="#fff"
        stroke-width="4.5"
      />
    </>
  ),
  limit: () => (
    <>
      <Disc fill="#f0403c" />
      <circle r="18" fill="#fff" stroke="none" />
      <path d="M-6 11V2Q-6-4 0-4H8M3-10 9-4 3 2" stroke-width="4" />
    </>
  ),
  refresh: () => (
    <>
      <Disc fill="#22b381" />
      <Mark d="M13 6A14 14 0 1 1 11-9M13-17V-7H3" />
    </>
  ),
  boost: () => (
    <g transform="rotate(-90)">
      <path d={FLAME} fill="#ff9a1f" />
      <path d={FLAME_CORE} fill="#fff3c4" stroke="none" />
    </g>
  ),
  adrenaline: () => (
    <>
      <path d="M0 25C-38 0-26-34 0-15 26-34 38 0 0 25Z" fill="#ff5c8a" />
      <path d="M-17 0H-8L-3-8 3 10 8 0H17" stroke="#fff" stroke-width="4" />
    </>
  ),
  stress: () => (
    <>
      <Disc fill="#ffc933" />
      <path d="M-15-13-6-9M15-13 6-9M-10-3V0M10-3V0M-12 13-6 9 0 13 6 9 12 13" stroke-width="4" />
    </>
  ),
  spin: () => (
    <>
      <Disc fill="#f0403c" />
      <path d="M0 0A4 4 0 0 1 8 0 9 9 0 0 1-10 0 13 13 0 0 1 16-3" stroke="#fff" stroke-width="5" />
    </>
  ),
  "spin-boost": () => (
    <>
      <Disc fill="#8b6cff" />
      <path d={BOLT} transform="scale(.62)" fill="#fff" stroke="none" />
    </>
  ),
  shortcut: () => (
    <>
      <path d="M-27 26V-2A26 26 0 0 1 25-2V26H11V-2A12 12 0 0 0-13-2V26Z" fill="#8a93a8" />
      <path d="M-29 4H8V-6L30 11 8 28V18H-29Z" fill="#f0b35e" />
    </>
  ),
  press: () => (
    <>
      <path d="M-27-13H-13L-8-21H8L13-13H27V21H-27Z" fill="#59627a" />
      <circle cy="3" r="12" fill="#8fe8f5" />
      <path d="M20-6H20.1" stroke="#ffd23f" stroke-width="5" />
    </>
  ),
  sponsor: () => (
    <>
      <path d="M-14 8-18 29-7 24 0 29 7 24 18 29 14 8Z" fill="#ff5c8a" />
      <circle cy="-6" r="21" fill="#ffd23f" />
      <path d={STAR} transform="translate(0 -6) scale(.5)" fill="#c97d10" stroke="none" />
    </>
  ),
  flag: () => (
    <>
      <path d="M-20-23H25V10H-20Z" fill="#fff" />
      <path
        d="M-20-23H-5V10H-20V-1H25V10H10V-23H25V-12H-20Z"
        fill={OUTLINE}
        fill-rule="evenodd"
        stroke="none"
      />
      <path d="M-21-26V28" stroke="#9aa3b8" stroke-width="5" />
    </>
  ),
  trophy: () => (
    <>
      <path d="M-15-18H-26C-26-4-20 0-12 1M15-18H26C26-4 20 0 12 1" stroke="#e0a514" stroke-width="5" />
      <path d="M-17-26H17C17-4 12 5 4 9V17H-4V9C-12 5-17-4-17-26Z" fill="#ffd23f" />
      <rect x="-14" y="17" width="28" height="10" rx="3" fill="#8f5a36" />
      <path d={STAR} transform="translate(0 -11) scale(.3)" fill="#fff" stroke="none" />
    </>
  ),
  gravel: () => (
    <>
      <Disc fill="#d9b77c" />
      <path
        d="M-17 2-9-5-1 1-4 10-14 11ZM1-16 10-17 14-9 5-5ZM6 6 15 3 18 11 9 16Z"
        fill="#8d7658"
        stroke-width="2.5"
      />
    </>
  ),
  crowd: () => (
    <>
      <path d="M-29 22A13 15 0 0 1-3 22ZM3 22A13 15 0 0 1 29 22Z" fill="#4d8dff" />
      <path d="M-15 27A15 19 0 0 1 15 27Z" fill="#ff5c8a" />
      <path d="M-17-9A7 7 0 1 0-17 5 7 7 0 1 0-17-9M17-9A7 7 0 1 0 17 5 7 7 0 1 0 17-9" fill="#ffd9a8" />
      <circle cy="-1" r="9" fill="#ffd9a8" />
      <path d="M-13-17-18-25M0-18V-28M13-17 18-25" stroke="#ff9a1f" stroke-width="5" />
    </>
  ),
  star: () => <path d={STAR} fill="#ffd23f" />,
  rival: () => (
    <>
      <path d="M0-28 24-19C24 6 16 20 0 29-16 20-24 6-24-19Z" fill="#c2255c" />
      <path d="M-15-9-4-2M15-9 4-2M-8 12H8" stroke="#fff" stroke-width="5" />
    </>
  ),
  barrier: () => (
    <>
      <path d="M-18 5V26M18 5V26" stroke="#9aa3b8" stroke-width="6" />
      <rect x="-28" y="-17" width="56" height="24" rx="4" fill="#fff" />
      <path d="M-20 5-9-15H1L-10 5ZM2 5 13-15H23L12 5Z" fill="#f0403c" stroke="none" />
    </>
  ),
  swerve: () => (
    <>
      <Disc fill="#22b381" />
      <Mark d="M-17 10C0 10-4-8 14-8M7-16 15-8 7 0" />
    </>
  ),
  wrench: () => (
    <path
      transform="rotate(45)"
      d="M-5-30C-21-24-19-5-6-1V25A6 6 0 0 0 6 25V-1C19-5 21-24 5-30V-17H-5Z"
      fill="#b9c6dd"
    />
  ),
} satisfies Record<string, () => JSX.Element>;

export type SymbolName = keyof typeof SYMBOLS;

/** The Garage's symbols, and the signs for the other things that happen in a turn. */
export function SymbolArt({ symbol }: { symbol: SymbolName }): JSX.Element {
  return <Inked>{SYMBOLS[symbol]()}</Inked>;
}

export function SymbolIcon({ symbol }: { symbol: SymbolName }): JSX.Element {
  return (
    <Icon>
      <SymbolArt symbol={symbol} />
    </Icon>
  );
}
