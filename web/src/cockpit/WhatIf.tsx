import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import type { ItemUse } from "../generated/ItemUse";
import type { Offer } from "../generated/Offer";
import { itemText } from "../guide/items";
import { say, t } from "../messages";
import { tip } from "../ui/tooltip";
import { Choice, Steps } from "./Choice";
import { applicable, type Intent, valuesOf } from "./intent";
import type { Seating } from "./seating";
import { heldItem, titleOfUse } from "./uses";

interface WhatIfProps {
  seating: Seating;
  plans: Offer[];
  /** The one whose cards are picked. */
  plan?: Offer;
  intent: Intent;
  onChange: (intent: Intent) => void;
}

/** Buttons that plan with the held item, a shortcut or another of the cards' speeds. */
export function WhatIf({ seating, plans, plan, intent, onChange }: WhatIfProps): JSX.Element {
  const item = heldItem(seating);
  const uses = valuesOf(plans, "item").filter((use) => use !== null);
  const speeds = valuesOf(plan ? [plan] : [], "speed");
  const { item: use, shortcut } = applicable(plans, intent);
  const { speed } = applicable(plan ? [plan] : [], intent);
  const offered = uses.find((one) => !uses.some(({ bonus = 0 }) => bonus > (one.bonus ?? 0))) ?? null;
  const useName = (one: ItemUse | null): string => (one ? titleOfUse({ ...one, target: null }, seating) : "");
  const speedName = (one: number | null): string =>
    one === null ? t("preview-lowest") : t("preview-speed", { speed: one });
  const state = (on: boolean): string => (on ? t("preview-on") : t("preview-off"));
  return (
    <>
      {item && (
        <Steps
          values={use ? uses : []}
          value={use}
          name={useName}
          onChange={(to) => onChange({ ...intent, item: to })}
        >
          <Choice
            icon={<ItemIcon item={item} />}
            title={useName(use) || say(item.title)}
            notes={[{ text: offered ? state(use !== null) : t("preview-none") }]}
            aria-pressed={use !== null}
            onClick={() => onChange({ ...intent, item: use ? null : offered })}
            {...tip(say(item.title), itemText(item))}
          />
        </Steps>
      )}
      {valuesOf(plans, "shortcut").length > 1 && (
        <Choice
          icon={<SymbolIcon symbol="shortcut" />}
          title={t("action-drive")}
          notes={[{ text: state(shortcut) }]}
          aria-pressed={shortcut}
          onClick={() => onChange({ ...intent, shortcut: !shortcut })}
        />
      )}
      {speeds.length > 1 && (
        <Steps
          values={speeds}
          value={speed}
          name={speedName}
          onChange={(to) => onChange({ ...intent, speed: to })}
        >
          <Choice
            icon={<SymbolIcon symbol="speed" />}
            title={speedName(speed)}
            aria-pressed={speed !== null}
            onClick={() =>
              onChange({ ...intent, speed: speeds[(speeds.indexOf(speed) + 1) % speeds.length] ?? null })
            }
          />
        </Steps>
      )}
    </>
  );
}
