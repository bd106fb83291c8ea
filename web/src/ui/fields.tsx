import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t, type Values } from "../messages";

export interface Labelled {
  label: string;
  /** One line that says what the setting does. */
  help?: string;
}

/** A setting's words: a message, and its `.help`. */
export const labelled = (code: string, values?: Values): Required<Labelled> => ({
  label: t(code, values),
  help: t(`${code}.help`, values),
});

interface Control<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Values, each with its name. */
export type Choices<T> = readonly (readonly [T, string])[];

function FieldText({ label, help, id }: Labelled & { id: string }): JSX.Element {
  return (
    <span class="field-text">
      <b id={`${id}-label`}>{label}</b>
      {help && <small id={`${id}-help`}>{help}</small>}
    </span>
  );
}

function describedBy(id: string, help?: string): Record<string, string | undefined> {
  return { "aria-labelledby": `${id}-label`, "aria-describedby": help && `${id}-help` };
}

/** A label and its explanation, beside a control that carries its own accessible name. */
export function Field({ label, help, children }: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <FieldText label={label} help={help} id={useId()} />
      {children}
    </div>
  );
}

export function Switch(props: Labelled & Control<boolean> & { disabled?: boolean }): JSX.Element {
  const id = useId();
  return (
    <label class="field">
      <FieldText label={props.label} help={props.help} id={id} />
      <input
        type="checkbox"
        class="switch"
        checked={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
        {...describedBy(id, props.help)}
      />
    </label>
  );
}

export function Segments<T>(props: Labelled & Control<T> & { choices: Choices<T> }): JSX.Element {
  const id = useId();
  return (
    <div class="field" role="radiogroup" {...describedBy(id, props.help)}>
      <FieldText label={props.label} help={props.help} id={id} />
      <div class="segments">
        {props.choices.map(([value, name]) => (
          <label key={name} class="pick">
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}

/** A typed number that is not allowed stays as it is, with a word on what is, and holds up its form. */
export function Stepper(props: Control<number> & { label: string; min: number; max: number }): JSX.Element {
  const { label, value, min, max, onChange } = props;
  // Without this, a redraw in the middle of typing would put the old number back.
  const [typing, setTyping] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const id = useId();
  const reset = (): void => {
    setTyping(undefined);
    setRefusal(undefined);
  };
  useLayoutEffect(reset, [value]);
  const typed = (input: HTMLInputElement): void => {
    if (input.value !== "" && !input.validity.valid) {
      setRefusal(input.validity.stepMismatch ? t("ui-stepper-whole") : t("ui-stepper-range", { min, max }));
      return;
    }
    const wanted = input.value === "" ? value : input.valueAsNumber;
    input.valueAsNumber = wanted;
    reset();
    onChange(wanted);
  };
  return (
    <span class="stepper">
      <button
        type="button"
        tabIndex={-1}
        aria-label={t("ui-stepper-less", { label })}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        −
      </button>
      <input
        type="number"
        aria-label={label}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && id}
        value={typing ?? value}
        min={min}
        max={max}
        onInput={(event) => setTyping(event.currentTarget.value)}
        onBlur={(event) => event.currentTarget.validity.valid && reset()}
        onChange={(event) => typed(event.currentTarget)}
      />
      <button
        type="button"
        tabIndex={-1}
        aria-label={t("ui-stepper-more", { label })}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        +
      </button>
      {refusal && (
        <small id={id} role="alert">
          {refusal}
        </small>
      )}
    </span>
  );
}

interface DropdownProps<T> extends Control<T> {
  label: string;
  choices: Choices<T>;
  /** Further choices, under a heading. */
  group?: { label: string; choices: Choices<T> };
}

/** A list to choose from, whose label is only spoken. */
export function Dropdown<T>({ label, value, choices, group, onChange }: DropdownProps<T>): JSX.Element {
  const values = [...choices, ...(group?.choices ?? [])].map(([choice]) => choice);
  // An option can only hold text, so any other value goes by its place.
  const idOf = (choice: T): string => (typeof choice === "string" ? choice : `#${values.indexOf(choice)}`);
  const options = (some: Choices<T>): JSX.Element[] =>
    some.map(([choice, name], index) => (
      <option key={index} value={idOf(choice)}>
        {name}
      </option>
    ));
  return (
    <select
      class="input"
      aria-label={label}
      value={idOf(value)}
      onChange={(event) => onChange(values[event.currentTarget.selectedIndex] as T)}
    >
      {options(choices)}
      {group && group.choices.length > 0 && <optgroup label={group.label}>{options(group.choices)}</optgroup>}
    </select>
  );
}

/** The same, beside its label. */
export function Select<T>({ help, ...props }: Labelled & DropdownProps<T>): JSX.Element {
  return (
    <Field label={props.label} help={help}>
      <Dropdown {...props} />
    </Field>
  );
}

export function TextField(
  props: Labelled & Control<string> & { most?: number; lines?: number; placeholder?: string },
): JSX.Element {
  const { label, help, value, most, lines, placeholder, onChange } = props;
  const id = useId();
  const shared = { class: "input", value, placeholder, maxLength: most, ...describedBy(id, help) };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is one.
    <label class="field text-field">
      <FieldText label={label} help={help} id={id} />
      {lines ? (
        <textarea {...shared} rows={lines} onInput={(event) => onChange(event.currentTarget.value)} />
      ) : (
        <input {...shared} onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </label>
  );
}
