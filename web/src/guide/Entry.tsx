import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../art/Icon";

interface EntryProps {
  art: ComponentChildren;
  title: ComponentChildren;
  children: ComponentChildren;
}

/** One illustrated paragraph of a guide. */
export function Entry({ art, title, children }: EntryProps): JSX.Element {
  return (
    <li class="guide-entry">
      <Icon>{art}</Icon>
      <div>
        <h3>{title}</h3>
        <p class="muted">{children}</p>
      </div>
    </li>
  );
}
