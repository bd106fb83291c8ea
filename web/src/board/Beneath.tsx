import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

/** Far enough to hold any board. */
const EVERYWHERE = "M-99999-99999H99999V99999H-99999Z";

interface BeneathProps {
  /** Path data round what passes overhead, or nothing. */
  roof: string;
  children: ComponentChildren;
}

/** Dims the part of a piece that is under a roof, so that it seems to show through. It can still be tapped. */
export function Beneath({ roof, children }: BeneathProps): JSX.Element {
  const id = useId();
  return (
    <g class={roof ? "board-beneath" : undefined} mask={roof ? `url(#${id})` : undefined}>
      {children}
      {roof && (
        <mask id={id} x="-50%" y="-50%" width="200%" height="200%">
          <path d={EVERYWHERE} fill="#fff" />
          <path d={roof} fill="#8c8c8c" />
        </mask>
      )}
    </g>
  );
}
