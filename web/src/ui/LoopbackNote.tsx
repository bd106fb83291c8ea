import type { ComponentChildren, JSX } from "preact";
import { rich } from "../messages";

/** Goes under a link that no other device can open yet. */
export function LoopbackNote({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="caution">
      {rich("link-loopback", { command: <code translate={false}>heatkart serve --host 0.0.0.0</code> })}{" "}
      {children}
    </p>
  );
}
