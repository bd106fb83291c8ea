import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Pixels that a tap may slide before it is a sweep. */
const SLACK = 16;

interface SweepHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onClickCapture: (event: MouseEvent) => void;
}

/**
 * For a row of things: calls `touch` with the place of each one that a press is drawn across.
 * There is one call for each render, so that each sees what the last one did.
 */
export function useSweep(touch: (place: number) => void): SweepHandlers {
  const press = useRef<{ x: number; place: number; swept: boolean } | null>(null);
  const [due, setDue] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (due[0] === undefined) return;
    touch(due[0]);
    setDue((places) => places.slice(1));
  }, [due]);

  const placeAt = ({ currentTarget, clientX }: PointerEvent): number =>
    [...(currentTarget as Element).children].findIndex((child) => {
      const { left, right } = child.getBoundingClientRect();
      return left <= clientX && clientX <= right;
    });
  return {
    onPointerDown: (event) => {
      press.current = { x: event.clientX, place: placeAt(event), swept: false };
    },
    onPointerMove: (event) => {
      if (event.buttons !== 1) press.current = null;
      const from = press.current;
      if (!from || from.place < 0 || Math.abs(event.clientX - from.x) < SLACK) return;
      const place = placeAt(event);
      if (place < 0 || place === from.place) return;
      const way = Math.sign(place - from.place);
      const crossed = Array.from(
        { length: Math.abs(place - from.place) + 1 },
        (_, step) => from.place + way * step,
      );
      press.current = { x: event.clientX, place, swept: true };
      setDue((places) => [...places, ...crossed]);
    },
    // A sweep that ends where it began would count as a click there too. A key's click has no `detail`.
    onClickCapture: (event) => {
      if (press.current?.swept && event.detail > 0) event.stopPropagation();
    },
  };
}
