import type { JSX } from "preact";
import { t } from "../../messages";
import { Field, type Labelled, labelled, Stepper, Switch } from "../../ui/fields";

/** The keys of `Of` that hold a `T`. */
export type KeyHolding<Of, T> = { [K in keyof Of]: Of[K] extends T ? K : never }[keyof Of];

interface AmountProps<T> {
  range: [number, number] | undefined;
  value: T;
  onChange: (value: T) => void;
}

export function Amount({
  label,
  help,
  range: [min, max] = [0, 0],
  value,
  onChange,
}: Labelled & AmountProps<number>): JSX.Element {
  return (
    <Field label={label} help={help}>
      <Stepper label={label} min={min} max={max} value={value} onChange={onChange} />
    </Field>
  );
}

/** An amount that may be left out. It has a switch, with the words of `code`, and begins at `first`. */
export function OptionalAmount(
  props: AmountProps<number | null> & { code: string; first: number },
): JSX.Element {
  const { code, range, value, first, onChange } = props;
  return (
    <>
      <Switch {...labelled(code)} value={value !== null} onChange={(on) => onChange(on ? first : null)} />
      {value !== null && (
        <div class="dependent">
          <Amount
            label={t(`${code}.amount`)}
            help={t(`${code}.amount-help`)}
            range={range}
            value={value}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}
