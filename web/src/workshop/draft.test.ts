import { expect, test, vi } from "vitest";
import { Draft } from "./draft";

test("the letters of one name are undone together, and a new change ends the redoing", () => {
  const draft = new Draft("start", () => {});
  for (const name of ["A", "Ad", "Ada"]) draft.change(name, "name");
  draft.change("moved");
  draft.undo();
  expect(draft.work.value).toBe("Ada");
  draft.undo();
  expect([draft.work.value, draft.canUndo.value]).toEqual(["start", false]);
  draft.redo();
  draft.change("Adam", "name");
  expect(draft.canRedo.value).toBe(false);
  draft.undo();
  expect(draft.work.value).toBe("Ada");
});

test("only the person's own changes are reported, and only those that change something", () => {
  const onChange = vi.fn();
  const draft = new Draft({ a: 1, b: 2 }, onChange);
  draft.change({ b: 2, a: 1 });
  draft.adopt({ a: 5, b: 2 });
  expect(onChange).not.toHaveBeenCalled();
  draft.undo();
  expect(onChange).toHaveBeenCalledOnce();
});
