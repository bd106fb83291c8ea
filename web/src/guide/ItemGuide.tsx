import type { JSX } from "preact";
import { catalog } from "../api/catalog";
import { Icon } from "../art/Icon";
import { ItemArt, ShieldArt } from "../art/items";
import type { ItemMix } from "../generated/ItemMix";
import { Dialog } from "../ui/Dialog";
import { Entry } from "./Entry";

export function ItemGuide({ mix, onClose }: { mix?: ItemMix | null; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Items" wide onClose={onClose}>
      <p>
        Pass an item box with an empty slot to draw an item, and use it on a later turn. The first two cars
        draw from Set A, the rest from Set B.{" "}
        {mix ? "These are this table’s own counts." : "The counts and shields are a reconstruction."}
      </p>
      <ul class="guide">
        {catalog.items.map((item) => {
          const { a, b } = mix ? (mix[item.id] ?? { a: 0, b: 0 }) : item;
          const title = (
            <>
              {item.name}
              {item.shield && (
                <Icon label={`${item.shield} shield`}>
                  <ShieldArt shield={item.shield} />
                </Icon>
              )}
              <span class="guide-aside">
                A ×{a} · B ×{b}
              </span>
            </>
          );
          return (
            <Entry key={item.id} art={<ItemArt item={item.id} />} title={title}>
              {item.text}
            </Entry>
          );
        })}
        <Entry art={<ShieldArt shield="cracked" />} title="Cracked shield">
          When you are targeted, either block with the item or use it and take the hit. It cannot stop
          lightning.
        </Entry>
        <Entry art={<ShieldArt shield="star" />} title="Star shield">
          Using the item clears everything that is aimed at you.
        </Entry>
      </ul>
    </Dialog>
  );
}
