import type { JSX } from "preact";
import { OUTLINE } from "./colours";
import { BOLT, FLAME, Inked, Shine, STAR } from "./Icon";

/** A sea shell. The three kinds differ by a mark as well as by colour. */
function Shell({ fill, dark }: { fill: string; dark: string }): JSX.Element {
  return (
    <>
      <path d="M-12 15-14 26H14L12 15Z" fill={dark} />
      <path
        d="M0 23-25 4A8 8 0 0 1-22-10A9 9 0 0 1-8-19A10 10 0 0 1 8-19A9 9 0 0 1 22-10A8 8 0 0 1 25 4Z"
        fill={fill}
      />
      <path d="M-4 14-19-7M-1 11-7-15M1 11 7-15M4 14 19-7" stroke={dark} />
    </>
  );
}

const ITEMS = {
  "green-shell": () => <Shell fill="#4fdc6b" dark="#1d9443" />,
  "red-shell": () => (
    <>
      <Shell fill="#ff6259" dark="#b82832" />
      <circle cy="-2" r="10" fill="#fff" />
      <circle cy="-2" r="2.5" fill={OUTLINE} />
      <path d="M0-16V-9M0 5V12M-14-2H-7M7-2H14" />
    </>
  ),
  "blue-shell": () => (
    <>
      <g transform="translate(0 4)">
        <Shell fill="#4db1ff" dark="#1f62c9" />
      </g>
      <path d="M-13-11-16-27-7-21 0-30 7-21 16-27 13-11Z" fill="#ffd23f" />
    </>
  ),
  mushroom: () => (
    <g transform="rotate(14)">
      <path d="M-4 0C-4 10-8 16-8 22Q3 30 13 22C13 16 9 10 9 0Z" fill="#fff1d6" />
      <path d="M-22 3C-20-12-6-26 3-26S26-12 28 3Q3 11-22 3Z" fill="#ff8a2b" />
      <path d="M-7-13-1-7-7-1M5-13 11-7 5-1" stroke="#fff" stroke-width="4" />
      <path d="M-25 14H-14M-21 22H-15" stroke="#ff8a2b" stroke-width="4" />
    </g>
  ),
  star: () => (
    <>
      <path d={STAR} fill="#ffd83d" />
      <path
        d="M0 1V-23L7-9ZM0 1 23-6 12 6ZM0 1 14 22 0 14ZM0 1-14 22-12 6ZM0 1-23-6-7-9Z"
        fill="#f5a50f"
        stroke="none"
      />
      <path d="M22-27V-17M17-22H27" stroke="#ffd83d" />
    </>
  ),
  horn: () => (
    <g transform="rotate(-18)">
      <path d="M-12-4C2-4 10-8 17-19V19C10 8 2 4-12 4Z" fill="#ffc43d" />
      <ellipse cx="18" rx="5" ry="19" fill="#c97d10" />
      <path d="M-10-4C-16-14-29-12-29 0S-16 14-10 4Z" fill="#ff5a52" />
      <Shine d="M-23-3Q-22-6-19-6" />
      <path d="M28-9Q31 0 28 9" stroke="#ffc43d" />
    </g>
  ),
  banana: () => (
    <>
      <path d="M14-20C16 2 0 12-25 8L-28 13C-12 32 32 24 22-19Z" fill="#ffe04a" />
      <path d="M18-8C16 12-2 20-20 14" stroke="#e0a514" />
      <path d="M14-20 13-27H21L22-19Z" fill="#8a5a2b" />
    </>
  ),
  ghost: () => (
    <>
      <path d="M-20 26V-6A20 21 0 0 1 20-6V26L12 19 6 27 0 19-6 27-12 19Z" fill="#f3efff" />
      <path d="M-20-11Q0-16 20-11L28-15 26-7 29 0 20-1Q8 4 0-1Q-8 4-20-1Z" fill="#6d4ee0" />
      <path d="M-11-7-5-5M11-7 5-5" stroke="#fff" stroke-width="4" />
      <path d="M-4 9Q2 12 7 7" />
    </>
  ),
  lightning: () => (
    <>
      <path d={BOLT} fill="#ffe04a" />
      <Shine d="M2-22-8-2" />
      <path d="M-24-14-18-11M20 8 26 11M-22 16-16 13" stroke="#8fd4ff" />
    </>
  ),
  ink: () => (
    <>
      <path d="M2-12C4-24 16-29 26-29 24-19 16-13 2-12Z" fill="#f3efff" />
      <path d="M-9-5-21 3V22Q-21 27-16 27H16Q21 27 21 22V3L9-5Z" fill="#6a55e8" />
      <rect x="-11" y="-13" width="22" height="9" rx="3" fill="#b7abff" />
      <path d="M0 2C3 8 7 11 7 15A7 7 0 0 1-7 15C-7 11-3 8 0 2Z" fill="#fff" stroke="none" />
    </>
  ),
  "bullet-bill": () => (
    <g transform="rotate(-35)">
      <path d="M-18-7-34 0-18 7Z" fill="#ffb02e" />
      <path d="M-2-11-20-21-16-8ZM-2 11-20 21-16 8Z" fill="#ff5a52" />
      <path d="M-18-9Q12-19 31 0 12 19-18 9Z" fill="#dfe6f5" />
      <path d="M17-9Q25-6 31 0 25 6 17 9Z" fill="#ff5a52" />
      <circle cx="4" r="5" fill="#4db1ff" />
    </g>
  ),
  coin: () => (
    <>
      <circle r="25" fill="#ffcf33" />
      <circle r="18" stroke="#d18f0a" />
      <path d={FLAME} transform="scale(.42)" fill="#d18f0a" stroke="none" />
      <Shine d="M-19-9Q-16-16-9-19" />
    </>
  ),
} satisfies Record<string, () => JSX.Element>;

export function ItemArt({ item }: { item: keyof typeof ITEMS }): JSX.Element {
  return <Inked>{ITEMS[item]()}</Inked>;
}

/** An item box on the road, and the back of an item that is held face down. */
export function ItemBoxArt(): JSX.Element {
  return (
    <Inked>
      <rect x="-25" y="-25" width="50" height="50" rx="11" fill="#8b6cff" />
      <path d="M-22 16V-14Q-22-22-14-22H16Z" fill="#4fc3ff" stroke="none" />
      <path d="M-9-7C-9-19 10-19 10-8 10-1 0-2 0 5M0 15V15.1" stroke="#fff" stroke-width="7" />
    </Inked>
  );
}

export function ShieldArt({ shield }: { shield: "cracked" | "star" }): JSX.Element {
  return (
    <Inked>
      <path
        d="M0-27Q11-20 23-20C24 4 18 19 0 28-18 19-24 4-23-20Q-11-20 0-27Z"
        fill={shield === "star" ? "#7a5cf0" : "#b9c6dd"}
      />
      {shield === "star" ? (
        <path d={STAR} transform="scale(.58)" fill="#ffd83d" stroke="none" />
      ) : (
        <path d="M2-25-6-9 6-1-4 10 1 19" />
      )}
    </Inked>
  );
}
