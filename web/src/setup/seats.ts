import { bots } from "../api/catalog";
import type { Level } from "../generated/Level";
import type { NewSeat } from "../generated/NewSeat";
import { t } from "../messages";
import { carNumber, YOU } from "../race/drivers";
import type { Choices } from "../ui/fields";

/** "You" suits a lone person; among several, each needs a name. */
export function named(seats: NewSeat[], online?: boolean): NewSeat[] {
  if (!online && seats.filter(({ type }) => type === "person").length < 2) return seats;
  return seats.map((seat, index) =>
    seat.type === "person" && seat.name === YOU
      ? { ...seat, name: t("setup-default-name", { number: carNumber(index) }) }
      : seat,
  );
}

export function seatOfKind(kind: string): NewSeat {
  const bot = bots.find(({ id }) => id === kind);
  if (bot) return { type: "bot", level: bot.id };
  return kind === "legend" || kind === "open" ? { type: kind } : { type: "person", name: YOU };
}

export const botChoices = (): Choices<Level> =>
  bots.map(({ id }) => [id, t("setup-bot", { level: t(`level-${id}`) })]);

/** The kinds of a seat that has no person in it. */
export function seatKinds(online?: boolean): Choices<string> {
  const open: Choices<string> = online ? [["open", t("setup-kind-open")]] : [];
  return [...open, ...botChoices(), ["legend", t("setup-kind-legend")]];
}
