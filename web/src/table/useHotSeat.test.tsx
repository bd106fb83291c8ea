import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import type { Cockpit } from "../generated/Cockpit";
import { useHotSeat } from "./useHotSeat";

/** One screen. `update` gives it a cockpit for each truth, which says whether that seat has to decide. */
function screen() {
  const root = document.createElement("div");
  let latest: ReturnType<typeof useHotSeat>;
  const Probe = ({ cockpits }: { cockpits: Cockpit[] }): null => {
    latest = useHotSeat(cockpits);
    return null;
  };
  return {
    update(...due: boolean[]) {
      const cockpits = due.map((is, seat) => ({ seat, prompt: is ? {} : null }) as Cockpit);
      return act(() => render(<Probe cockpits={cockpits} />, root));
    },
    lift: (seat: number) => act(() => latest.lift(seat)),
    seats: () => ({ shown: latest.shown?.seat, next: latest.next?.seat }),
  };
}

test("a lone person's hand is always on show", async () => {
  const { update, seats } = screen();
  await update(false);
  expect(seats()).toEqual({ shown: 0, next: undefined });
});

test("a shared screen shows a hand only from the lifting of the cover until its holder has decided", async () => {
  const { update, lift, seats } = screen();
  await update(true, true);
  expect(seats()).toEqual({ shown: undefined, next: 0 });
  await lift(1);
  expect(seats()).toEqual({ shown: 1, next: 1 });
  await update(true, false);
  expect(seats()).toEqual({ shown: undefined, next: 0 });
  await update(false, true);
  expect(seats()).toEqual({ shown: undefined, next: 1 });
});
