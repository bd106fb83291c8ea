import { render } from "preact";
import { expect, test } from "vitest";
import { ring } from "./fixtures";
import { Hazards } from "./Roadside";
import { translate } from "./road";

test("a hazard lies on the race line", () => {
  const [road, picture] = [ring(), document.createElement("div")];
  render(<Hazards road={road} cars={[]} spaces={[7]} art={null} text="A banana" />, picture);
  const place = picture.querySelector("[data-tip]")?.getAttribute("transform");
  expect(place).toContain(translate(road.spot({ at: 7, lane: 0 })));
});
