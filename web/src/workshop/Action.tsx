import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Glyph, type GlyphName } from "../ui/Glyph";
import { complain } from "../ui/notices";

interface ActionProps {
  glyph: GlyphName;
  label: string;
  primary?: boolean;
  act: () => Promise<void>;
}

/** A button for something that takes a moment and may be refused. */
export function Action({ glyph, label, primary, act }: ActionProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  const run = async (): Promise<void> => {
    setBusy(true);
    await act().catch(complain);
    setBusy(false);
  };
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={busy}
      onClick={() => busy || run()}
    >
      <Glyph name={glyph} />
      {label}
    </button>
  );
}
