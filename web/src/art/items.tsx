import type { JSX } from "preact";
import { Icon } from "./Icon";

// Plain files, because the printed tokens are made from the same ones.
const PICTURES = import.meta.glob<string>("./items/*.svg", { eager: true, query: "?url", import: "default" });

function Picture({ name }: { name: string }): JSX.Element {
  return <image href={PICTURES[`./items/${name}.svg`]} x="-34" y="-34" width="68" height="68" />;
}

export function ItemArt({ item }: { item: string }): JSX.Element {
  return <Picture name={item} />;
}

/** An item box on the road, and the back of an item that is held face down. */
export function ItemBoxArt(): JSX.Element {
  return <Picture name="box" />;
}

export function ShieldArt({ shield }: { shield: "cracked" | "star" }): JSX.Element {
  return <Picture name={`${shield}-shield`} />;
}

export function ItemIcon({ item }: { item: string }): JSX.Element {
  return (
    <Icon>
      <ItemArt item={item} />
    </Icon>
  );
}
