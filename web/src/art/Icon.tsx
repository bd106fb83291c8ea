import type { ComponentChildren, JSX } from "preact";
import { OUTLINE } from "./colours";

/** Shows a piece of art, which is drawn round 0,0 in a box of 64, at the size of the text. */
export function Icon({ label, children }: { label?: string; children: ComponentChildren }): JSX.Element {
  return label ? (
    <svg class="icon" viewBox="-32 -32 64 64" role="img" aria-label={label}>
      {children}
    </svg>
  ) : (
    <svg class="icon" viewBox="-32 -32 64 64" aria-hidden="true">
      {children}
    </svg>
  );
}

/** The house style: flat colour inside a round, dark outline. */
export function Inked({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <g stroke={OUTLINE} stroke-width="3" stroke-linejoin="round" stroke-linecap="round" fill="none">
      {children}
    </g>
  );
}

export function Shine({ d }: { d: string }): JSX.Element {
  return <path d={d} stroke="#fff" stroke-opacity=".75" />;
}

export const FLAME = "M2-28C4-16 21-8 21 8A21 20 0 0 1-21 8C-21 0-17-6-12-11C-11-6-9-3-6-2C-8-12-5-22 2-28Z";
export const FLAME_CORE = "M1 1C3 7 10 10 10 17A10 9 0 0 1-10 17C-10 10-2 8 1 1Z";
export const STAR = "M0-27 8.5-10 27-7 13.5 6.5 17 25 0 16-17 25-13.5 6.5-27-7-8.5-10Z";
export const BOLT = "M-2-28H17L7-8H20L-10 29-3 4H-17Z";
