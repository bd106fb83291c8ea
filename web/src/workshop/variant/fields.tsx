import type { JSX } from "preact";
import { t } from "../../messages";
import { Field, labelled, Stepper, Switch } from "../../ui/fields";

interface AmountProps<T> {
  /** Of its label, which has a `.help`. */
  code: string;
  range: [number, number] | undefined;
  value: T;
  onChange: (value: T) => void;
}

export function Amount(props: AmountProps<number>): JSX.Element {
  return <AmountField {...props} words={labelled(props.code)} />;
}

function AmountField({
  words,
  range: [min, max] = [0, 0],
  value,
  onChange,
}: Omit<AmountProps<number>, "code"> & { words: { label: string; help: string } }): JSX.Element {
  return (
    <Field {...words}>
      <Stepper label={words.label} min={min} max={max} value={value} onChange={onChange} />
    </Field>
  );
}

/** An amount that may be left out. It has a switch, with the words of `code`, and begins at `first`. */
export function OptionalAmount(props: AmountProps<number | null> & { first: number }): JSX.Element {
  const { code, range, value, first, onChange } = props;
  return (
    <>
      <Switch {...labelled(code)} value={value !== null} onChange={(on) => onChange(on ? first : null)} />
      {value !== null && (
        <div class="dependent">
          <AmountField
            words={{ label: t(`${code}.amount`), help: t(`${code}.amount-help`) }}
            range={range}
            value={value}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}
