import type { JSX } from "preact";
import type { Character } from "../generated/Character";
import { OUTLINE } from "./colours";
import { Shine } from "./Icon";

/** A driver's head without its expression, drawn round 0,0 in a box of 64. The eyes go at ±10,0. */
interface Head {
  back: () => JSX.Element;
  /** What lies over the mouth: a beak, or tusks. */
  front?: () => JSX.Element;
  /** How far down the mouth is. */
  mouth: number;
}

const CREAM = "#fff6e3";

/** Draws the left of a head, and its mirror image. */
function Both({ children }: { children: JSX.Element | JSX.Element[] }): JSX.Element {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** In the order of the colours that each wears unless it is chosen. */
export const HEADS: Record<Character, Head> = {
  tiger: {
    mouth: 16,
    back: () => (
      <>
        <Both>
          <circle cx="-19" cy="-19" r="8.5" fill="#ff9a2e" />
          <circle cx="-19" cy="-19" r="3.5" fill={CREAM} stroke="none" />
        </Both>
        <path
          d="M0-22C17-22 26-11 26 2L30 9 25 11C22 23 12 28 0 28S-22 23-25 11L-30 9-26 2C-26-11-17-22 0-22Z"
          fill="#ff9a2e"
        />
        <ellipse cy="16.5" rx="14" ry="10" fill={CREAM} stroke="none" />
        <path d="M0-21V-13M-8-20-6-15M8-20 6-15M-25 3-20 5M25 3 20 5M-23 13-18 12M23 13 18 12" />
        <path d="M-3 8H3L0 11Z" fill={OUTLINE} />
      </>
    ),
  },
  shark: {
    mouth: 16,
    back: () => (
      <>
        <path d="M-12-16Q-6-32 13-32 7-25 12-16Z" fill="#4b8fd6" />
        <Both>
          <path d="M-23 4-33 25-17 22Z" fill="#4b8fd6" />
        </Both>
        <path d="M0-21C16-21 26-6 26 9 26 22 14 28 0 28S-26 22-26 9C-26-6-16-21 0-21Z" fill="#6db4f2" />
        <path d="M-23.5 14Q0 2 23.5 14C20 23 11 26.5 0 26.500S-20 23-23.5 14Z" fill="#f3f8ff" stroke="none" />
        <path d="M-21 3q2 3 0 6M21 3q-2 3 0 6" stroke="#2f6fb5" stroke-width="2" />
        <Shine d="M-13-13Q-9-16-4-17" />
      </>
    ),
  },
  owl: {
    mouth: 18,
    back: () => (
      <>
        <path
          d="M-25-28-11-20Q0-23 11-20L25-28Q28-14 27 3C27 20 15 28 0 28S-27 20-27 3Q-28-14-25-28Z"
          fill="#b07a4a"
        />
        <path
          d="M0-7C-8-19-24-12-23 2-22 14-12 26 0 26S22 14 23 2C24-12 8-19 0-7Z"
          fill="#ffe9c2"
          stroke="none"
        />
      </>
    ),
    front: () => <path d="M0 4 5 8 0 15-5 8Z" fill="#ffb224" stroke-width="2" />,
  },
  cactus: {
    mouth: 15,
    back: () => (
      <>
        <path
          d="M-22-10-28-13M22-10 28-13M-23 5H-30M23 5H30M-22 19-28 22M22 19 28 22M-12-22-15-28"
          stroke="#c9a24b"
        />
        <path d="M-23 0C-23-32 23-32 23 0V18Q23 28 12 28H-12Q-23 28-23 18Z" fill="#58c76b" />
        <path d="M-9-19Q-11-15-11-12M0-21V-11M-17 12V21M17 12V21" stroke="#2e9650" stroke-width="2.5" />
        <path
          d="M13-30 17-26 23-26 22-20 24-15 18-14 14-10 11-15 5-17 8-22 8-28Z"
          fill="#ff6fae"
          stroke-width="2.5"
        />
        <circle cx="15" cy="-20.5" r="2.8" fill="#ffe066" stroke="none" />
      </>
    ),
  },
  alien: {
    mouth: 16,
    back: () => (
      <>
        <Both>
          <path d="M-11-17-18-26" stroke="#8d66ea" stroke-width="3.5" />
          <circle cx="-20" cy="-26" r="4.5" fill="#d4ff5e" stroke-width="2.5" />
        </Both>
        <path d="M0-21C19-21 28-12 28-1 28 14 11 29 0 29S-28 14-28-1C-28-12-19-21 0-21Z" fill="#b794ff" />
        <path d="M0-14h.1M-6-15.500h.1M6-15.500h.1" stroke="#7d55dd" stroke-width="4" />
      </>
    ),
  },
  axolotl: {
    mouth: 14,
    back: () => (
      <>
        <Both>
          <path
            d="M-12-16Q-14-30-25-27-26-19-19-12-31-16-31-5-28 0-23 1-33 6-29 14-24 16-19 12Z"
            fill="#f2508f"
            stroke-width="2.5"
          />
        </Both>
        <ellipse cy="4" rx="24" ry="22" fill="#ffc4da" />
        <path d="M-17 11h1M17 11h-1" stroke="#ff86ae" stroke-width="6" />
      </>
    ),
  },
  hen: {
    mouth: 18,
    back: () => (
      <>
        <path d="M-10-16C-20-25-9-32-5-25-5-34 8-33 6-24 13-31 20-21 10-16Z" fill="#ff4d4d" />
        <path
          d="M0-20C16-20 24-9 24 4L28 15 22 15 23 23C16 27 8 28 0 28S-16 27-23 23L-22 15-28 15-24 4C-24-9-16-20 0-20Z"
          fill="#ffe27a"
        />
      </>
    ),
    front: () => <path d="M-7 10Q0 2 7 10L0 15Z" fill="#ff8a1f" stroke-width="2" />,
  },
  yeti: {
    mouth: 14,
    back: () => (
      <>
        <path
          d="M-3-30 4-24 13-27 16-20 25-18 24-10 30-3 26 4 30 13 23 16 22 25 13 24 7 30 0 27-7 30-13 24-22 25-23 16-30 13-26 4-30-3-24-10-25-18-16-20-14-27-7-24Z"
          fill="#f7fbff"
        />
        <path
          d="M-20 0Q-20-14-8-13L-3-10 1-14 5-11Q20-17 20 0C20 16 12 23 0 23S-20 16-20 0Z"
          fill="#86d5ef"
          stroke="none"
        />
      </>
    ),
  },
  panda: {
    mouth: 17,
    back: () => (
      <>
        <Both>
          <circle cx="-19" cy="-18" r="9" fill="#565277" />
        </Both>
        <ellipse cy="3" rx="27" ry="24.5" fill="#fff" />
        <Both>
          <ellipse cx="-10" cy="5" rx="9" ry="11.5" transform="rotate(22)" fill="#8581a8" stroke="none" />
        </Both>
        <ellipse cy="10" rx="4" ry="2.6" fill={OUTLINE} stroke="none" />
      </>
    ),
  },
  robot: {
    mouth: 14,
    back: () => (
      <>
        <path d="M0-18V-25" stroke="#8a93a8" />
        <circle cy="-27" r="4" fill="#ff5a52" stroke-width="2.5" />
        <rect x="-30" y="-4" width="60" height="16" rx="4" fill="#ffc933" />
        <rect x="-24" y="-19" width="48" height="46" rx="10" fill="#b9c2d8" />
        <rect x="-19.5" y="-12" width="39" height="34.5" rx="7" fill="#c9fbf0" stroke="none" />
      </>
    ),
  },
  ram: {
    mouth: 18,
    back: () => (
      <>
        <path d="M-20-8C-20-22 20-22 20-8 22 12 14 29 0 29S-22 12-20-8Z" fill="#e3c3a3" />
        <Both>
          <path d="M-11-21C-28-28-35-7-28 5-24 10-18 7-20 1-25-2-24-12-15-11Z" fill="#f2a83b" />
        </Both>
        <path
          d="M-13-13C-20-19-13-27-7-24-4-31 4-31 7-24 13-27 20-19 13-13 10-9 6-10 4-12 2-9-2-9-4-12-6-10-10-9-13-13Z"
          fill="#fff"
          stroke-width="2.5"
        />
        <path d="M-3 9 0 12 3 9" stroke="#b0586c" stroke-width="2.5" />
      </>
    ),
  },
  walrus: {
    mouth: 19,
    back: () => (
      <>
        <path d="M0-24C15-24 23-13 25 0 32 20 18 27 0 27S-32 20-25 0C-23-13-15-24 0-24Z" fill="#bd8a72" />
        <path d="M-6-16Q0-19 6-16" stroke="#8f5f4c" stroke-width="2.5" />
      </>
    ),
    front: () => (
      <>
        <Both>
          <path d="M-15 14Q-15 26-11 31-8 25-8 14Z" fill={CREAM} stroke-width="2" />
          <path d="M0 8C-8 5-18 8-17 14-14 19-4 17 0 13Z" fill="#f0d5bd" stroke-width="2" />
        </Both>
        <ellipse cy="8" rx="4.5" ry="3" fill={OUTLINE} stroke="none" />
      </>
    ),
  },
};

export const CAST = Object.keys(HEADS) as Character[];
