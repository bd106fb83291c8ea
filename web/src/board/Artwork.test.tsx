import { render } from "preact";
import { expect, test } from "vitest";
import { Artwork } from "./Artwork";

function corner(index: number, limit: number): string {
  const message = JSON.stringify({ code: "picture-corner", values: { limit, chicane: false } });
  return `<g data-corner="${index}" data-message='${message}'><text>${limit}</text></g>`;
}

test("a sign and its tip give the limit in force, and a changed one is marked", () => {
  const picture = document.createElement("div");
  render(<Artwork art={corner(0, 5) + corner(1, 3)} limits={[4, 3]} />, picture);
  const signs = [...picture.querySelectorAll("[data-message]")];
  expect(signs.map((sign) => sign.textContent)).toEqual(["4", "3"]);
  expect(signs.map((sign) => sign.classList.contains("board-changed"))).toEqual([true, false]);
  expect(signs[0]?.getAttribute("data-tip")).toContain("a limit of 4");
});
