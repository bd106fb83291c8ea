import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { Dropdown, Stepper } from "./fields";

function stepper() {
  const [form, onChange] = [document.createElement("form"), vi.fn()];
  const show = (value: number) =>
    act(() => render(<Stepper label="Laps" min={1} max={99} value={value} onChange={onChange} />, form));
  void show(5);
  const input = form.querySelector("input") as HTMLInputElement;
  const type = async (text: string): Promise<void> => {
    input.value = text;
    for (const name of ["input", "change", "focusout"])
      await act(() => void input.dispatchEvent(new Event(name)));
  };
  const seen = () => [input.value, form.querySelector("[role=alert]")?.textContent];
  return { onChange, show, type, seen };
}

test.each(["150", "0"])("a typed %s is neither taken nor changed, and the range is given", async (text) => {
  const { onChange, type, seen } = stepper();
  await type(text);
  expect(onChange).not.toHaveBeenCalled();
  expect(seen()).toEqual([text, "From 1 to 99"]);
});

test("the complaint goes with a good number, an empty field, or a change from outside", async () => {
  const { onChange, show, type, seen } = stepper();
  await type("150");
  await type("");
  expect(seen()).toEqual(["5", undefined]);
  await type("150");
  await show(6);
  expect(seen()).toEqual(["6", undefined]);
  await type("150");
  await type("15");
  expect([onChange.mock.lastCall, seen()[1]]).toEqual([[15], undefined]);
});

test("a dropdown shows and gives back values of any kind, in its group too", () => {
  const [place, onChange, own] = [document.createElement("p"), vi.fn(), { laps: 3 }];
  render(
    <Dropdown<unknown>
      label="Track"
      value={own}
      choices={[
        [null, "None"],
        ["usa", "USA"],
      ]}
      group={{ label: "Yours", choices: [[own, "Ring"]] }}
      onChange={onChange}
    />,
    place,
  );
  const select = place.querySelector("select") as HTMLSelectElement;
  expect(select.selectedOptions[0]?.textContent).toBe("Ring");
  for (const index of [0, 1, 2]) {
    select.selectedIndex = index;
    select.dispatchEvent(new Event("change"));
  }
  expect(onChange.mock.calls.flat()).toEqual([null, "usa", own]);
  expect(select.options[1]?.value).toBe("usa");
});
