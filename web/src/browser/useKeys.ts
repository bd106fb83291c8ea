import { useLayoutEffect } from "preact/hooks";

/** Whether the person is typing or in a dialog, so that the game should leave keys and focus alone. */
export function isOccupied(): boolean {
  const typedIn = "input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea, select";
  return document.querySelector(`dialog[open], :is(${typedIn}):focus`) !== null;
}

/** Listens for plain keys, given in lower case. */
export function useKeys(onKey: (key: string) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isOccupied()) return;
      onKey(event.key.toLowerCase());
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKey]);
}
