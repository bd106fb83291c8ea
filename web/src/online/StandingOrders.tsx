import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Orders } from "../generated/Orders";
import { t } from "../messages";
import type { SeatProps } from "../race/seats";
import { labelled, Switch } from "../ui/fields";
import { useAsk } from "./useAsk";

const ORDERS: [keyof Orders, code: string][] = [
  ["cool", "standing-order-cool"],
  ["free_slipstream", "standing-order-free-slipstream"],
  ["free_adrenaline", "standing-order-free-adrenaline"],
  ["never_boost", "standing-order-never-boost"],
  ["never_discard", "standing-order-never-discard"],
];

export function StandingOrders({ table, seat, saved }: SeatProps & { saved: Orders }): JSX.Element {
  const { ask, refusal } = useAsk(table);
  // Each command holds every order, so a second switch must build on a first that is still on its way.
  const [sent, setSent] = useState<Orders | null>(null);
  const orders = sent ?? saved;
  const change = async (changed: Orders): Promise<void> => {
    setSent(changed);
    await ask({ type: "orders", seat, orders: changed });
    setSent((latest) => (latest === changed ? null : latest));
  };
  return (
    <fieldset class="stack" aria-label={t("standing-orders")}>
      <div>
        <h3 class="eyebrow">{t("standing-orders")}</h3>
        <small class="muted">{t("standing-orders.help")}</small>
      </div>
      {ORDERS.map(([order, code]) => (
        <Switch
          key={order}
          {...labelled(code)}
          value={orders[order]}
          onChange={(on) => change({ ...orders, [order]: on })}
        />
      ))}
      {refusal}
    </fieldset>
  );
}
