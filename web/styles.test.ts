import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no style sheet finds an element by its words, which each language changes", () => {
  const sheets = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".css"),
  );
  const selectsByWords = (path) =>
    /\[(aria-label|title|placeholder|alt)\W?=/.test(readFileSync(`src/${path}`, "utf8"));
  expect(sheets).not.toEqual([]);
  expect(sheets.filter(selectsByWords)).toEqual([]);
});
