import type { CarView } from "../generated/CarView";
import type { Item } from "../generated/Item";
import type { ItemInfo } from "../generated/ItemInfo";
import type { RaceInfo } from "../generated/RaceInfo";
import { collected, inPlay, itemOf, mention } from "../guide/items";
import { t } from "../messages";

/** What is known to be in a car's slot: `held`, or else the coins that fill it. */
export function slotOf(race: RaceInfo, car: CarView, held: Item | null = car.item): ItemInfo | undefined {
  if (held) return itemOf(race, held);
  const banked = collected(race);
  return banked?.collect === car.coins ? banked : undefined;
}

export const usesLeft = (item: ItemInfo, car: CarView): number => item.uses - car.used;

/** What lies on this race's road: the picture of the first item that can, and its name unless there are others. */
export function hazardOf(race: RaceInfo): { item?: ItemInfo; hazard: string } {
  const [item, other] = inPlay(race, race.game.options).filter(({ powers }) => powers.includes("banana"));
  return { item, hazard: item && !other ? mention(item) : t("item-any-hazard") };
}
