import type { ComponentChildren, JSX } from "preact";

/** Goes under a link that no other device can open yet. */
export function LoopbackNote({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="caution">
      For now it works only on this computer. To let other devices in, stop heatkart and start it with{" "}
      <code>heatkart serve --host 0.0.0.0</code>. {children}
    </p>
  );
}
