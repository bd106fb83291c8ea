import { type ComponentProps, render } from "preact";
import { expect, test } from "vitest";
import { ItemIcon } from "./items";

function drawn(item: ComponentProps<typeof ItemIcon>["item"]) {
  const page = document.createElement("div");
  render(<ItemIcon item={item} />, page);
  return {
    disc: page.querySelector("circle")?.getAttribute("fill"),
    file: page.querySelector("image")?.getAttribute("href"),
    letter: page.textContent,
  };
}

test("a published item has its own picture, on a disc only if it is borrowed or recoloured", () => {
  const { disc, file } = drawn({ id: "horn" });
  expect([disc, file]).toEqual([undefined, expect.stringContaining("horn")]);
  expect(drawn({ id: "horn", colour: "#102030" })).toEqual({ disc: "#102030", file, letter: "" });
  expect(drawn({ id: "klaxon", icon: "Horn" })).toMatchObject({ disc: expect.any(String), file });
});

// crates/board/src/art/item.rs expects the same colour.
test("a new item takes an icon and a colour from its id, or else its initial", () => {
  expect(drawn({ id: "bomb" })).toEqual({
    disc: "hsl(266, 70%, 48%)",
    file: expect.stringContaining("bomb"),
    letter: "",
  });
  const title = { code: "verbatim", values: { text: " éclair" } };
  expect(drawn({ id: "bun", title, icon: "pastry" })).toMatchObject({ file: undefined, letter: "É" });
});
