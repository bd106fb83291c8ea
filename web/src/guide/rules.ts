import { flipRange } from "../cards/symbols";
import type { ItemInfo } from "../generated/ItemInfo";
import type { Numbers } from "../generated/Numbers";
import type { Options } from "../generated/Options";
import type { RaceInfo } from "../generated/RaceInfo";
import { either, t, type Values } from "../messages";
import { inPlay, mention } from "./items";

/** What a table plays by, for those who explain it. The catalog is the published game's. */
export interface Rules {
  numbers: Numbers;
  items: ItemInfo[];
  options: Options;
}

export function rulesOf({ game, facts, items }: RaceInfo): Rules {
  return { numbers: { ...game.ruleset.numbers, hand_size: facts.hand_size }, items, options: game.options };
}

/** The values that any message which explains a rule may use. `guide.ftl` lists them. */
export function figures(rules: Rules): Values {
  const { numbers, options } = rules;
  const cooldowns = numbers.cooldown.flatMap((heat, index) =>
    heat > 0 ? t("guide-gear-cooldown", { heat, gear: index + 1 }) : [],
  );
  const passes = inPlay(rules, options).flatMap((item) => (item.shortcut ? mention(item) : []));
  return {
    ...numbers,
    ...flipRange(),
    adrenaline_cars: numbers.adrenaline_cars ?? "usual",
    spin_boost_jumps: numbers.spin_boost_jumps ?? "any",
    set_a_places: options.one_pile ? "all" : numbers.set_a_places,
    scoring_places: numbers.points.length,
    cooldown: cooldowns,
    cooling_gears: cooldowns.length,
    shortcut_items: either(passes),
    shortcut_kinds: passes.length,
  };
}
