import { expect, test } from "vitest";
import { BLANK } from "./beginnings";
import { newCorner } from "./edits";
import { withSpec } from "./notes";

const missing = (code: string) => ({ code: "import-missing", values: { what: { code } } });

test("a note that something is missing goes when that is given, and the others stay", () => {
  const kept = [missing("import-laps"), "Left out: the press corners."];
  const work = { ...BLANK, notes: [missing("import-corners"), "Missing: the corners (`corners`).", ...kept] };
  expect(withSpec(work, { ...work.spec, name: "Ring" }).notes).toEqual(work.notes);
  expect(withSpec(work, { ...work.spec, corners: [newCorner(3, 2)] }).notes).toEqual(kept);
});
