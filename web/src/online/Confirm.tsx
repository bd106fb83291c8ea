import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface ConfirmProps {
  label: string;
  /** What will happen. */
  warning: string;
  onConfirm: () => void;
}

/** A button for something that cannot be taken back: it asks first. */
export function Confirm({ label, warning, onConfirm }: ConfirmProps): JSX.Element {
  const [asking, setAsking] = useState<boolean>();
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking !== undefined) safe.current?.focus();
  }, [asking]);
  if (!asking) {
    return (
      <button ref={safe} type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
    );
  }
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <fieldset class="row confirm" aria-label={warning}>
      <p>{warning}</p>
      <button type="button" class="button primary" onClick={confirm}>
        Yes, {label.toLowerCase()}
      </button>
      <button ref={safe} type="button" class="button" onClick={() => setAsking(false)}>
        Cancel
      </button>
    </fieldset>
  );
}
