import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Orders } from "../generated/Orders";
import type { SeatProps } from "../race/seats";
import { Switch } from "../ui/fields";
import { useAsk } from "./useAsk";

const ORDERS: [keyof Orders, label: string, help: string][] = [
  ["cool", "Always cool down", "As much Heat as you may."],
  ["free_slipstream", "Take a free slipstream", "Or Spin Boost: the longest, if it costs no Heat."],
  ["free_adrenaline", "Take free adrenaline", "Its extra space, if it costs no Heat."],
  ["never_boost", "Never boost", "Don’t stop only to offer it."],
  ["never_discard", "Never discard", "Keep the cards that you did not play."],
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
    <fieldset class="stack" aria-label="Standing orders">
      <div>
        <h3 class="eyebrow">Standing orders</h3>
        <small class="muted">A turn that these cover plays itself. You always pick your own cards.</small>
      </div>
      {ORDERS.map(([order, label, help]) => (
        <Switch
          key={order}
          label={label}
          help={help}
          value={orders[order]}
          onChange={(on) => change({ ...orders, [order]: on })}
        />
      ))}
      {refusal}
    </fieldset>
  );
}
