import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tone } from "../board";
import { isOccupied } from "../browser/useKeys";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { once } from "../ui/presses";
import { type Note, Notes } from "./notes";

type ChoiceProps = Omit<ButtonHTMLAttributes, "icon" | "title" | "role" | "onClick"> & {
  icon?: JSX.Element;
  title: string;
  notes?: Note[];
  tone?: Tone;
  onClick?: () => void;
  /** The decision's main button. It takes the focus, so that Enter is always a way forward. */
  primary?: boolean;
};

/** A button that names its result and its cost. Only the main one has room to do so in words. */
export function Choice({
  icon,
  title,
  notes = [],
  tone,
  primary,
  onClick,
  ...button
}: ChoiceProps): JSX.Element {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (primary && !isOccupied()) element.current?.focus({ preventScroll: true });
  }, [primary]);
  useLayoutEffect(() => {
    const main = element.current;
    if (!primary || !main) return;
    // The mouse leaves the focus on what it picks, where Enter would pick it again.
    const refocus = ({ pointerType, target }: PointerEvent): void => {
      const picker = ".hand, .cockpit [aria-pressed], .steps:has(.primary, [aria-pressed]), .board-landing";
      const picked = target instanceof Element && target.closest(picker);
      if (pointerType === "mouse" && picked) main.focus({ preventScroll: true });
    };
    addEventListener("pointerup", refocus);
    return () => removeEventListener("pointerup", refocus);
  }, [primary]);
  const look = primary ? `primary ${tone === "bad" ? "risky" : ""}` : "";
  const isToggle = "aria-pressed" in button;
  return (
    <button
      ref={element}
      type="button"
      class={`button choice ${look}`}
      onClick={isToggle ? onClick : once(onClick)}
      {...button}
    >
      {icon}
      <span>
        {title} {notes.length > 0 && <Notes all={notes} briefly={!primary} />}
      </span>
    </button>
  );
}

interface StepsProps<T> {
  values: T[];
  value: T;
  /** What the button would say with a value. */
  name: (value: T) => string;
  onChange: (value: T) => void;
  /** The button, for `value`. */
  children: ComponentChildren;
}

/** Makes one button of several that differ in a number or a car, with a step to either side. */
export function Steps<T>({ values, value, name, onChange, children }: StepsProps<T>): JSX.Element {
  if (values.length < 2) return <>{children}</>;
  const step = (by: -1 | 1): JSX.Element => {
    const next = values[values.indexOf(value) + by];
    return (
      <button
        type="button"
        class="button step"
        aria-label={next === undefined ? t("choice-no-step") : t("choice-step", { choice: name(next) })}
        aria-disabled={next === undefined}
        onClick={() => next !== undefined && onChange(next)}
      >
        <Glyph name={by < 0 ? "back" : "forth"} />
      </button>
    );
  };
  return (
    <div class="steps">
      {step(-1)}
      {children}
      {step(1)}
    </div>
  );
}
