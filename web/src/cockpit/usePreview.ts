import { useLayoutEffect } from "preact/hooks";
import { NO_PREVIEW, type Preview, type Seating } from "./seating";

/** Puts a preview on the board and the gauges for as long as the calling component is on show. */
export function usePreview({ preview }: Seating, make: () => Preview, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const made = make();
    preview.value = made;
    return () => {
      if (preview.peek() === made) preview.value = NO_PREVIEW;
    };
  }, inputs);
}
