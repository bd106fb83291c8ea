import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";

interface Tip {
  anchor: Element;
  /** Where it points, if not at the whole anchor. */
  spot?: DOMRect;
  title?: string;
  body?: ComponentChildren;
}

interface TipHandlers {
  onPointerEnter: (event: PointerEvent) => void;
  onPointerLeave: (event: PointerEvent) => void;
  onFocus: (event: FocusEvent) => void;
  onBlur: (event: FocusEvent) => void;
}

const ID = "tooltip";
const HOVER_DELAY_MS = 350;

const shown = signal<Tip | null>(null);
let pending: number | undefined;

function hide(): void {
  clearTimeout(pending);
  shown.value = null;
}

/** Props that make an element explain itself on hover, keyboard focus and tap. */
export function tip(title: string, body?: ComponentChildren): TipHandlers {
  const show = (event: Event, delay: number): void => {
    const anchor = event.currentTarget as Element;
    clearTimeout(pending);
    pending = window.setTimeout(() => {
      if (anchor.isConnected) shown.value = { anchor, title, body };
    }, delay);
  };
  return {
    onPointerEnter: (event) => show(event, event.pointerType === "touch" ? 0 : HOVER_DELAY_MS),
    // A finger leaves as it lifts, so a tapped tip stays until the next tap.
    onPointerLeave: (event) => {
      if (event.pointerType !== "touch") hide();
    },
    onFocus: (event) => {
      if ((event.currentTarget as Element).matches(":focus-visible")) show(event, HOVER_DELAY_MS);
    },
    onBlur: (event) => {
      if (shown.value?.anchor === event.currentTarget) shown.value = null;
    },
  };
}

/**
 * The same for a picture whose parts have a `data-tip`, which markup from the server can carry.
 * A part may be long and winding, so its tip follows the pointer.
 */
export const tipsWithin = {
  onPointerMove: explainPart,
  onClick: explainPart,
  onPointerLeave: hide,
  onWheel: hide,
};

function explainPart({ target, buttons, clientX, clientY }: MouseEvent): void {
  const anchor = buttons === 0 ? (target as Element).closest("[data-tip]") : null;
  if (anchor) {
    shown.value = {
      anchor,
      spot: new DOMRect(clientX, clientY - 4, 0, 16),
      body: anchor.getAttribute("data-tip"),
    };
  } else if (shown.peek()?.spot) hide();
}

/** The one tooltip of the page. As a popover it shows above dialogs too. */
export function TooltipLayer(): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  const current = shown.value;

  useEffect(() => {
    const dismiss = (event: Event): void => {
      const anchor = shown.peek()?.anchor ?? null;
      const target = event.target as Node;
      if (event.type === "scroll") {
        if (target.contains(anchor)) hide();
      } else if ((event as PointerEvent).pointerType !== "touch") hide();
      else if (!anchor?.contains(target)) shown.value = null;
    };
    const stop = new AbortController();
    for (const type of ["pointerdown", "keydown", "scroll"]) {
      addEventListener(type, dismiss, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);

  useLayoutEffect(() => {
    const element = box.current;
    if (!current || !element) return;
    const { anchor, spot } = current;
    const target = spot ? { getBoundingClientRect: () => spot } : anchor;
    element.showPopover();
    anchor.setAttribute("aria-describedby", ID);
    const middleware = [offset(10), flip(), shift({ padding: 8 })];
    computePosition(target, element, { placement: "top", strategy: "fixed", middleware }).then(({ x, y }) => {
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    });
    // A removed element fires no event to say that the pointer has left it.
    const removal = new MutationObserver(() => anchor.isConnected || hide());
    removal.observe(document.body, { childList: true, subtree: true });
    return () => {
      removal.disconnect();
      anchor.removeAttribute("aria-describedby");
    };
  }, [current]);

  return (
    current && (
      <aside aria-label={t("ui-tooltip")}>
        <div ref={box} id={ID} class="tooltip" role="tooltip" popover="manual">
          {current.title && <b>{current.title}</b>}
          {current.body}
        </div>
      </aside>
    )
  );
}
