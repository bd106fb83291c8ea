import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../messages";

/** All of a board that never moves, as the server drew it, with its tips in the reader's language. */
export function Artwork({ art }: { art: string }): JSX.Element {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    for (const part of group.current?.querySelectorAll<SVGElement>("[data-message]") ?? []) {
      part.dataset.tip = say(JSON.parse(part.dataset.message ?? ""));
    }
  }, [art]);
  // The server makes this markup, and escapes the track's name in it.
  return <g ref={group} dangerouslySetInnerHTML={{ __html: art }} />;
}
