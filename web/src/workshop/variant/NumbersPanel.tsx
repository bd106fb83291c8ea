import type { JSX } from "preact";
import { limits, ranges } from "../../api/catalog";
import { SymbolIcon } from "../../art/symbols";
import type { Numbers } from "../../generated/Numbers";
import { ordinal, t } from "../../messages";
import { Field, labelled, Stepper } from "../../ui/fields";
import type { Editing } from "./editing";
import { Amount, type KeyHolding, OptionalAmount } from "./fields";
import { numbersOf, optionsOf, withRules } from "./keys";

interface AmountsProps {
  name: "cooldown" | "points";
  amounts: number[];
  label: (index: number) => string;
  onChange: (amounts: number[]) => void;
}

function Amounts({ name, amounts, label, onChange }: AmountsProps): JSX.Element {
  const [min, max] = ranges.rules[name] ?? [0, 0];
  return (
    <div class="amounts">
      {amounts.map((amount, index) => (
        <div key={index}>
          <small class="muted" aria-hidden="true">
            {label(index)}
          </small>
          <Stepper
            label={label(index)}
            min={min}
            max={max}
            value={amount}
            onChange={(changed) => onChange(amounts.with(index, changed))}
          />
        </div>
      ))}
    </div>
  );
}

/** The numbers of the game. One of a module shows once that is on. */
export function NumbersPanel({ editing: { variant, change } }: { editing: Editing }): JSX.Element {
  const [numbers, options] = [numbersOf(variant), optionsOf(variant)];
  const set = (part: Partial<Numbers>): void => change(withRules(variant, part));
  const shared = (name: keyof Numbers) => ({
    range: ranges.rules[name],
    onChange: (amount: number | null): void => set({ [name]: amount }),
  });
  const amount = (name: KeyHolding<Numbers, number>, code: string): JSX.Element => (
    <Amount {...labelled(code)} value={numbers[name]} {...shared(name)} />
  );
  const { cooldown, points } = numbers;
  return (
    <section class="panel stack" aria-label={t("variant-numbers")}>
      <h2>
        <SymbolIcon symbol="speed" /> {t("variant-numbers")}
      </h2>
      <div class="numbers">
        <div class="stack">
          {amount("hand_size", "key-hand-size")}
          {amount("boost_heat", "key-boost-heat")}
          {options.spin_boost
            ? amount("spin_boost_length", "key-spin-boost-length")
            : amount("slipstream_length", "key-slipstream-length")}
          {options.spin_boost && (
            <OptionalAmount
              code="key-jumps"
              first={2}
              value={numbers.spin_boost_jumps}
              {...shared("spin_boost_jumps")}
            />
          )}
          {options.shortcuts && amount("shortcut_tokens", "key-shortcut-tokens")}
          {options.items && amount("set_a_places", "key-set-a-places")}
        </div>
        <div class="stack">
          <OptionalAmount
            code="key-adrenaline"
            first={3}
            value={numbers.adrenaline_cars}
            {...shared("adrenaline_cars")}
          />
          <Field {...labelled("key-cooldown")}>
            <Amounts
              name="cooldown"
              amounts={cooldown}
              label={(index) => t("key-cooldown.gear", { gear: index + 1 })}
              onChange={(amounts) => set({ cooldown: amounts as Numbers["cooldown"] })}
            />
          </Field>
          <Amount
            {...labelled("key-points")}
            range={[0, limits.cars]}
            value={points.length}
            onChange={(places) =>
              set({ points: Array.from({ length: places }, (_, place) => points[place] ?? 1) })
            }
          />
          <Amounts
            name="points"
            amounts={points}
            label={(index) => ordinal(index + 1)}
            onChange={(amounts) => set({ points: amounts })}
          />
        </div>
      </div>
    </section>
  );
}
