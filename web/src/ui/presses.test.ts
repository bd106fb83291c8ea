import { expect, test } from "vitest";
import { guardPresses, once, REPEAT_MS } from "./presses";

/** A guarded page on a clock of its own. `heard` lists the buttons that have acted. */
function page() {
  const root = document.createElement("div");
  guardPresses(root);
  const heard: string[] = [];
  let now = 0;
  const button = (name: string, wrap = (act: () => void): ((event: Event) => void) => act) => {
    const element = root.appendChild(document.createElement("button"));
    const act = wrap(() => heard.push(name));
    for (const type of ["click", "keydown"]) element.addEventListener(type, act);
    const send = (event: Event) =>
      element.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
    const point = (pointerType: string, detail: number, clientX: number) => {
      send(new PointerEvent("pointerdown", { bubbles: true, pointerType }));
      send(new MouseEvent("click", { bubbles: true, detail, clientX }));
    };
    return {
      click: (count: number) => point("mouse", count, 0),
      tap: (x = 0) => point("touch", 1, x),
      key: (key: string, repeat = false) =>
        send(new KeyboardEvent("keydown", { bubbles: true, key, repeat })),
    };
  };
  const pause = () => {
    now += REPEAT_MS;
  };
  return { old: button("old"), next: button("next"), mark: button("mark", once), heard, pause };
}

test("no later click of a series reaches another control", () => {
  const { old, next, heard } = page();
  old.click(1);
  next.click(2);
  next.click(3);
  expect(heard).toEqual(["old"]);
  next.click(1);
  expect(heard).toEqual(["old", "next"]);
});

test("a second tap counts after a pause, or somewhere else", () => {
  const { old, next, heard, pause } = page();
  old.tap();
  next.tap(10);
  expect(heard).toEqual(["old"]);
  pause();
  next.tap(10);
  old.tap(60);
  expect(heard).toEqual(["old", "next", "old"]);
});

test.each(["Enter", " "])("a second %j counts after a pause, and a held one never", (key) => {
  const { old, next, heard, pause } = page();
  old.key(key);
  next.key(key);
  pause();
  old.key(key, true);
  next.key(key, true);
  expect(heard).toEqual(["old"]);
  pause();
  next.key(key);
  expect(heard).toEqual(["old", "next"]);
});

test("one control can be pressed quickly, unless it acts once", () => {
  const { old, mark, heard } = page();
  for (const control of [old, mark]) for (const count of [1, 2, 3]) control.click(count);
  expect(heard).toEqual(["old", "old", "old", "mark"]);
});
