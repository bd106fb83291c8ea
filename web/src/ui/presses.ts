/** A second tap or key that comes sooner than this repeats the first. A mouse's double click is the system's to tell. */
export const REPEAT_MS = 400;
/** How far apart the two halves of a double tap can land. */
const REPEAT_PX = 24;
const CONTROLS = "button, a[href], summary, label:has([type=checkbox], [type=radio]), [role=button]";

const repeats = new WeakSet<Event>();

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * A press often puts a new control under the finger or in focus. This keeps a repeat of that press from reaching it:
 * a double click, a double tap or a second Enter counts only on the control that took the first, and a held key on none.
 */
export function guardPresses(page: GlobalEventHandlers): void {
  let first: Element | null = null;
  let last: MouseEvent | KeyboardEvent | undefined;
  let byMouse = true;

  const isSoon = (event: Event): boolean => !!last && event.timeStamp - last.timeStamp < REPEAT_MS;
  const judge = (event: MouseEvent | KeyboardEvent, repeated: boolean, held = false): void => {
    const control = controlOf(event);
    last = event;
    if (!repeated) {
      first = control;
      return;
    }
    repeats.add(event);
    if (control && (held || control !== first)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  const point = ({ pointerType }: PointerEvent): void => {
    byMouse = pointerType === "mouse";
  };
  const click = (event: MouseEvent): void => {
    // A click that a key makes has been judged as that key.
    if (event.detail === 0) return;
    const near =
      last instanceof MouseEvent &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= REPEAT_PX;
    judge(event, near && (event.detail > 1 || (!byMouse && isSoon(event))));
  };
  const key = (event: KeyboardEvent): void => {
    const presses = event.key === "Enter" || event.key === " ";
    const again = last instanceof KeyboardEvent && last.key === event.key && isSoon(event);
    judge(event, presses && (event.repeat || again), event.repeat);
  };
  page.addEventListener("pointerdown", point, true);
  page.addEventListener("click", click, true);
  page.addEventListener("keydown", key, true);
}

/** For a control that outlasts its press, and must not act on a repeat of it either. */
export function once(act?: () => void): (event: Event) => void {
  return (event) => {
    if (!repeats.has(event)) act?.();
  };
}
