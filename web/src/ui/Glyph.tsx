import type { JSX } from "preact";

const SPEAKER = "M3 9.5V14.5H7L12 19V5L7 9.5Z";

const GLYPHS = {
  close: "M6 6 18 18M18 6 6 18",
  plus: "M12 5V19M5 12H19",
  tick: "M5 13 10 18 19 7",
  sound: `${SPEAKER}M16 9Q18 12 16 15M19 6Q23 12 19 18`,
  muted: `${SPEAKER}M16 9 22 15M22 9 16 15`,
  settings: "M4 7H12M18 7H20M4 17H6M12 17H20M15 4A3 3 0 1 0 15.01 4M9 14A3 3 0 1 0 9.01 14",
  book: "M12 6Q8 3 3 5V19Q8 17 12 20 16 17 21 19V5Q16 3 12 6V20",
  box: "M7 3H17Q21 3 21 7V17Q21 21 17 21H7Q3 21 3 17V7Q3 3 7 3M9.5 9.5C9.5 6.5 14.5 6.5 14.5 9.5 14.5 11.5 12 11 12 13.5M12 17V17.01",
  undo: "M8 4 3 9 8 14M3 9H14A5.5 5.5 0 0 1 14 20H10",
  redo: "M16 4 21 9 16 14M21 9H10A5.5 5.5 0 0 0 10 20H14",
  save: "M4 4H16L20 8V20H4ZM8 4V9H14M8 20V14H16V20",
  download: "M12 4V15M7 11 12 16 17 11M4 20H20",
  printer: "M7 8V3H17V8M7 17H3V8H21V17H17M7 13H17V21H7Z",
  chart: "M5 20V13M12 20V4M19 20V9",
  bulb: "M9 17C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 17ZM10 21H14",
  flag: "M5 21V4H19L16 8.5 19 13H5",
  warning: "M12 4 22 20H2ZM12 10V14M12 17V17.01",
  pen: "M4 20 5 15 16 4 20 8 9 19ZM13.5 6.5 17.5 10.5",
  picture: "M3 5H21V19H3ZM3 16 9 10 14 15 17 12 21 16M16 8.5V8.51",
  move: "M12 3V21M3 12H21M9 6 12 3 15 6M9 18 12 21 15 18M6 9 3 12 6 15M18 9 21 12 18 15",
  corner: "M6 21V13A6 6 0 0 1 12 7H20M16 3 20 7 16 11",
  chicane: "M7 21V17C7 12 17 14 17 9V3M13 7 17 3 21 7",
  shortcut: "M5 21V10A7 7 0 0 1 19 10V21M5 15H14M11.5 12 14.5 15 11.5 18",
  water: "M3 9Q6 5 9 9T15 9T21 9M3 16Q6 12 9 16T15 16T21 16",
  gravel:
    "M3 17 5 13H9L11 17 9 20H5ZM14 16 17 13 21 15 20 20H15ZM9 7 12 4 16 5 16 9 11 10ZM4.5 8V8.01M20.5 8V8.01",
  tunnel: "M3 20V13A9 9 0 0 1 21 13V20ZM8 20V14A4 4 0 0 1 16 14V20",
  eraser: "M8 20 3 15 14 4 21 11 12 20ZM8.5 9.5 15.5 16.5M12 20H21",
  skip: "M5 5 14 12 5 19ZM19 5V19",
  bin: "M4 7H20M9 7V4H15V7M6 7 7 20H17L18 7M10 11V16M14 11V16",
  list: "M4 6H20M4 12H20M4 18H14",
  back: "M15 5 8 12 15 19",
  forth: "M9 5 16 12 9 19",
  unfold: "M6 9 12 15 18 9",
  play: "M7 4 20 12 7 20Z",
  pause: "M8 5V19M16 5V19",
  clock: "M12 3A9 9 0 1 0 12.01 3M12 7V12L15 14",
  chat: "M6 4H18Q21 4 21 7V14Q21 17 18 17H11L6 21V17Q3 17 3 14V7Q3 4 6 4",
  send: "M3 4 21 12 3 20 6 12ZM6 12H13",
  people: "M9 4A3.5 3.5 0 1 0 9.01 4M2 20C2 12.5 16 12.5 16 20M16 4.5C20 5 20 10.5 16 11M19 15Q22 16.5 22 20",
  scales: "M12 4V20M7 20H17M5 7H19M5 7 2 14Q5 17 8 14ZM19 7 16 14Q19 17 22 14Z",
  link: "M10 14 14 10M9 9 5.5 12.5A4.2 4.2 0 0 0 11.5 18.5L13 17M15 15 18.5 11.5A4.2 4.2 0 0 0 12.5 5.5L11 7",
  copy: "M9 9H20V20H9ZM15 5V4H4V15H5",
  upload: "M12 15V4M7 8 12 3 17 8M4 15V20H20V15",
} as const;

export type GlyphName = keyof typeof GLYPHS;

/** A line drawing for a control, in the colour of its text. */
export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={GLYPHS[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
