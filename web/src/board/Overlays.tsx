import type { JSX } from "preact";
import type { Director } from "./director";

/** The log and the announcements say all that these do. */
export function Overlays({ director }: { director: Director }): JSX.Element {
  return (
    <>
      {director.overlays.value.map(({ id, content, ms }) => (
        <div key={id} class="board-overlay" aria-hidden="true" style={{ "--time": `${ms}ms` }}>
          {content}
        </div>
      ))}
    </>
  );
}
