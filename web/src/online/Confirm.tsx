import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, type Values } from "../messages";

interface ConfirmProps {
  /** The message of the button, with its `.warning` and its `.yes`. */
  code: string;
  values?: Values;
  onConfirm: () => void;
}

/** A button for something that cannot be taken back: it asks first. */
export function Confirm({ code, values, onConfirm }: ConfirmProps): JSX.Element {
  const [asking, setAsking] = useState<boolean>();
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking !== undefined) safe.current?.focus();
  }, [asking]);
  if (!asking) {
    return (
      <button ref={safe} type="button" class="button" onClick={() => setAsking(true)}>
        {t(code)}
      </button>
    );
  }
  const warning = t(`${code}.warning`, values);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <fieldset class="row confirm" aria-label={warning}>
      <p>{warning}</p>
      <button type="button" class="button primary" onClick={confirm}>
        {t(`${code}.yes`)}
      </button>
      <button ref={safe} type="button" class="button" onClick={() => setAsking(false)}>
        {t("ui-cancel")}
      </button>
    </fieldset>
  );
}
