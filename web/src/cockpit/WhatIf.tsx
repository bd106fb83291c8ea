import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import type { Alternative } from "../generated/Alternative";
import type { Offer } from "../generated/Offer";
import type { Outcome } from "../generated/Outcome";
import { itemText } from "../guide/items";
import { say, t } from "../messages";
import { tip } from "../ui/tooltip";
import { Choice } from "./Choice";
import type { Seating } from "./seating";
import { heldItem, titleOfUse } from "./uses";

/** Choices of the coming turn that a plan is previewed with. Nothing is committed by them. */
type Supposed = Omit<Alternative, "outcomes">;

export const NOTHING_SUPPOSED: Supposed = { item: null, speed: null, shortcut: false };

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The values of one choice that make a difference to this plan. */
function valuesOf<K extends keyof Supposed>(offer: Offer | undefined, key: K): Supposed[K][] {
  const all = [NOTHING_SUPPOSED, ...(offer?.variants ?? [])].map((variant) => variant[key]);
  return all.filter((value, index) => all.findIndex((other) => same(other, value)) === index);
}

/** What is supposed, less whatever makes no difference to this plan. */
function applicable(offer: Offer | undefined, supposed: Supposed): Supposed {
  const kept = <K extends keyof Supposed>(key: K): Supposed[K] =>
    valuesOf(offer, key).find((value) => same(value, supposed[key])) ?? NOTHING_SUPPOSED[key];
  return { item: kept("item"), speed: kept("speed"), shortcut: kept("shortcut") };
}

export function outcomesIf(offer: Offer, supposed: Supposed): Outcome[] {
  const wanted = applicable(offer, supposed);
  const variant = offer.variants.find(({ item, speed, shortcut }) => same({ item, speed, shortcut }, wanted));
  return (variant ?? offer).outcomes;
}

interface WhatIfProps {
  seating: Seating;
  offer?: Offer;
  supposed: Supposed;
  onChange: (supposed: Supposed) => void;
}

/** Buttons that try a plan with the held item, a shortcut or another of its cards' speeds. */
export function WhatIf({ seating, offer, supposed, onChange }: WhatIfProps): JSX.Element {
  const now = applicable(offer, supposed);
  const varies = (key: keyof Supposed): boolean => valuesOf(offer, key).length > 1;
  const cycle = (key: keyof Supposed) => (): void => {
    const values = valuesOf(offer, key);
    onChange({ ...now, [key]: values[(values.indexOf(now[key]) + 1) % values.length] });
  };
  const item = heldItem(seating);
  return (
    <>
      {item && (
        <Choice
          icon={<ItemIcon item={item} />}
          title={now.item ? titleOfUse(now.item, seating) : say(item.title)}
          detail={now.item ? t("preview-item") : varies("item") ? t("preview-tap") : t("preview-none")}
          aria-pressed={now.item !== null}
          onClick={cycle("item")}
          {...tip(say(item.title), itemText(item))}
        />
      )}
      {varies("shortcut") && (
        <Choice
          icon={<SymbolIcon symbol="shortcut" />}
          title={t("action-drive")}
          detail={now.shortcut ? t("preview-shortcut") : t("preview-tap")}
          aria-pressed={now.shortcut}
          onClick={cycle("shortcut")}
        />
      )}
      {varies("speed") && (
        <Choice
          icon={<SymbolIcon symbol="speed" />}
          title={now.speed === null ? t("preview-lowest") : t("preview-speed", { speed: now.speed })}
          detail={t("preview-another")}
          aria-pressed={now.speed !== null}
          onClick={cycle("speed")}
        />
      )}
    </>
  );
}
