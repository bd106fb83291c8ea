import type { JSX } from "preact";
import type { Message } from "../generated/Message";
import { say } from "../messages";
import { OUTLINE } from "./colours";
import { Icon } from "./Icon";

// Plain files, because the printed tokens are made from the same ones, by crates/board/src/art/item.rs.
const FILES = import.meta.glob<string>("./{items,icons}/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

/** The pictures that a variant may put on a token. */
export const ICONS = Object.keys(FILES).flatMap((path) => path.match(/^\.\/icons\/(.*)\.svg$/)?.[1] ?? []);

/** What an item's picture is made from. An `ItemInfo` will do. */
interface Looks {
  id: string;
  title?: Message;
  icon?: string | null;
  colour?: string | null;
}

function Picture({ file, size = 68 }: { file: string | undefined; size?: number }): JSX.Element {
  return <image href={file} x={-size / 2} y={-size / 2} width={size} height={size} />;
}

function colourOf(id: string): string {
  const hue = [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
  return `hsl(${hue}, 70%, 48%)`;
}

/** An item's own picture, or a disc in its colour. What is on the disc is outlined, so it shows on any colour. */
export function ItemArt({ item }: { item: Looks | string }): JSX.Element {
  const { id, title, icon, colour }: Looks = typeof item === "string" ? { id: item } : item;
  const name = icon?.trim().toLowerCase() ?? id;
  const picture = FILES[`./items/${name}.svg`];
  if (picture && name === id && !colour) return <Picture file={picture} />;
  const file = picture ?? FILES[`./icons/${name}.svg`];
  const [initial = ""] = (title ? say(title) : id).trim().normalize().toUpperCase();
  return (
    <g stroke={OUTLINE} stroke-linejoin="round">
      <circle r="30" fill={colour ?? colourOf(id)} stroke-width="3" />
      <circle r="27.5" fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="2" />
      {file ? (
        <Picture file={file} size={47} />
      ) : (
        <text
          y="13"
          font-size="37"
          font-weight="700"
          text-anchor="middle"
          fill="#fff"
          stroke-width="5"
          paint-order="stroke"
        >
          {initial}
        </text>
      )}
    </g>
  );
}

/** An item box on the road, and the back of an item that is held face down. */
export function ItemBoxArt(): JSX.Element {
  return <Picture file={FILES["./items/box.svg"]} />;
}

export function ShieldArt({ shield }: { shield: "cracked" | "star" }): JSX.Element {
  return <Picture file={FILES[`./items/${shield}-shield.svg`]} />;
}

export function ItemIcon({ item }: { item: Looks | string }): JSX.Element {
  return (
    <Icon>
      <ItemArt item={item} />
    </Icon>
  );
}

export function ItemBoxIcon(): JSX.Element {
  return (
    <Icon>
      <ItemBoxArt />
    </Icon>
  );
}
