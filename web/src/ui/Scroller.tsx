import type { ComponentChildren, JSX } from "preact";

interface ScrollerProps {
  label: string;
  class: string;
  children: ComponentChildren;
}

/** A region that may overflow. */
export function Scroller(props: ScrollerProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section class={props.class} style={{ overflow: "auto" }} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
