import type { ButtonHTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tone } from "../board";
import { isOccupied } from "../browser/useKeys";
import { once } from "../ui/presses";
import type { Caption } from "./captions";

type ChoiceProps = Omit<ButtonHTMLAttributes, "icon" | "title" | "role" | "onClick"> &
  Omit<Caption, "mark"> & {
    tone?: Tone;
    onClick?: () => void;
    /** The decision's main button. It takes the focus, so that Enter is always a way forward. */
    primary?: boolean;
  };

/** A button that names its result and its cost. */
export function Choice({ icon, title, detail, tone, primary, onClick, ...button }: ChoiceProps): JSX.Element {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (primary && !isOccupied()) element.current?.focus({ preventScroll: true });
  }, [primary]);
  useLayoutEffect(() => {
    const main = element.current;
    if (!primary || !main) return;
    // The mouse leaves the focus on a card that it picks, where Enter would put the card back.
    const refocus = ({ pointerType, target }: PointerEvent): void => {
      const toggle = target instanceof Element && target.closest(".cockpit [aria-pressed]");
      if (pointerType === "mouse" && toggle) main.focus({ preventScroll: true });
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
        {title} {detail && <span class={`choice-detail ${tone ?? ""}`}>{detail}</span>}
      </span>
    </button>
  );
}
