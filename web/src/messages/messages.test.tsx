import { FluentResource } from "@fluent/bundle";
import { type ComponentChildren, render } from "preact";
import { expect, test, vi } from "vitest";
import { Figure, ordinal, percent, percentDone, rich, say, signed, span, t } from ".";
import { bundle } from "./bundle";
import { accent } from "./pseudo";

bundle.addResource(new FluentResource("sample = <b>{ $name }</b> reads <link>the { $icon } rules</link>."));

function html(children: ComponentChildren): string {
  const place = document.createElement("p");
  render(children, place);
  return place.innerHTML;
}

test("a message from Rust may hold lists and other messages", () => {
  const third = { code: "ordinal", values: { place: 3 } };
  expect(say({ code: "list", values: { items: ["Ada", 1961, third] } })).toBe("Ada, 1961 and 3rd");
});

test("elements fill gaps and wrap words, and a name is never markup", () => {
  const link = (words: ComponentChildren) => <a href="/">{words}</a>;
  expect(html(rich("sample", { name: "<icon/></b>", icon: <i />, link }))).toBe(
    '<b>&lt;icon/&gt;&lt;/b&gt;</b> reads <a href="/">the <i></i> rules</a>.',
  );
});

test("plain text loses a message's bold, and keeps a name whole", () => {
  expect(t("log-finished", { who: "named", name: "<b>Bo" })).toBe("<b>Bo crosses the finish line.");
});

test("a missing message or value is reported, and throws nothing", () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  expect([t("unheard-of"), t("verbatim")]).toEqual(["unheard-of", "{$text}"]);
  expect(report).toHaveBeenCalledTimes(2);
  report.mockRestore();
});

test("numbers", () => {
  expect([1, 2, 3, 11, 22].map(ordinal)).toEqual(["1st", "2nd", "3rd", "11th", "22nd"]);
  expect([-2, -0, 2].map(signed)).toEqual(["−2", "+0", "+2"]);
  expect([span([4, 4]), span([7, 4, 5])]).toEqual(["4", "4–7"]);
  expect([0.001, 0.5, 0.999, 1].map(percent)).toEqual(["1%", "50%", "99%", "100%"]);
  expect([0, 0.999, 1].map(percentDone)).toEqual(["0%", "99%", "100%"]);
});

test("a figure keeps its digits and its sign in a message, and chooses a plural as it is shown", () => {
  bundle.addResource(new FluentResource("laps = { $n } { $n ->\n [one] lap\n *[other] laps\n}"));
  const figures = [
    new Figure(1.04, 0),
    new Figure(1, 1, "always"),
    new Figure(-0.5, 2),
    new Figure(-0.001, 2, "negative"),
  ];
  expect(figures.map((n) => t("laps", { n }))).toEqual(["1 lap", "+1.0 laps", "−0.50 laps", "0.00 laps"]);
});

test("the pseudo-locale accents every letter outside tags", () => {
  expect(accent("Go <link>on</link>, 2")).toBe("Ĝó <link>óñ</link>, 2");
});
