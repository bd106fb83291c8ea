import type { ItemInfo } from "../generated/ItemInfo";
import type { ItemUse } from "../generated/ItemUse";
import { itemOf, mention } from "../guide/items";
import { say, t } from "../messages";
import { rivalName } from "../race/drivers";
import { slotOf, usesLeft } from "../race/items";
import { type Note, note, notes } from "./notes";
import type { Situation } from "./seating";

export const heldItem = ({ race, car, cockpit }: Situation): ItemInfo | undefined =>
  slotOf(race, car, cockpit.mine.item);

/** The most telling thing that the item does to others. */
function deed(item: ItemInfo, use: ItemUse, { race, cockpit }: Situation, found?: number[]): string {
  const named = use.target ?? null;
  const cars = named === null ? found : [named];
  if (item.powers.includes("steal")) {
    return named === null
      ? t("use-steal", { item: mention(item) })
      : t("use-steal-from", { rival: rivalName(race, named) });
  }
  if (item.aim && cars) {
    const targets = cars.map((seat) =>
      seat === cockpit.mine.seat ? t("driver-yourself") : rivalName(race, seat),
    );
    return t("use-aimed", { name: item.title, targets, count: targets.length });
  }
  const power = item.powers.find((one) => one === "bullet" || one === "banana" || one === "ink");
  if (power) return t(`use-${power}`, { item: mention(item) });
  return item.collect ? t("use-collected", { item: mention(item) }) : say(item.title);
}

/** One way to use the held item, named from its keys. `targets` is left out while they are not known. */
export function titleOfUse(use: ItemUse, situation: Situation, targets?: number[]): string {
  const item = heldItem(situation);
  const [threat] = situation.car.incoming;
  if (use.type === "block" && threat)
    return t("use-block", { item: mention(itemOf(situation.race, threat)) });
  if (!item || use.type === "block") return t("mark-item");
  let title = deed(item, use, situation, targets);
  if (use.shortcut) title = t("use-shortcut", { use: title });
  else if (item.bonus > 0)
    title = t("use-bonus", { use: title, bonus: item.up_to ? (use.bonus ?? 0) : item.bonus });
  return use.take_hit ? t("use-take-hit", { use: title }) : title;
}

/** What a use does that its outcomes do not show. */
export function notesOnUse(use: ItemUse, situation: Situation): Note[] {
  const item = heldItem(situation);
  if (!item) return [];
  const { cooldown, limit } = use.type === "block" ? { cooldown: 0, limit: 0 } : item;
  const uses = usesLeft(item, situation.car) - 1;
  return notes(
    cooldown > 0 && note("use-cooldown", "cooldown", { cooldown }),
    limit > 0 && note("use-limit", "limit", { limit }),
    uses > 0 && { text: t("item-uses-left", { uses }) },
  );
}
