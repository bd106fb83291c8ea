import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../api/catalog";
import { CAR_COLOURS } from "../art/colours";
import { Kart } from "../art/Kart";
import { t } from "../messages";
import { characterOf } from "../race/casting";
import { carNumber } from "../race/drivers";
import { isSeated, openSeats, type TableProps } from "../race/seats";
import { CharacterPicker, ColourPicker } from "../setup/looks";
import { myName, onlineName } from "../setup/onlineTable";
import { lonePerson } from "../setup/useStart";
import { useAsk } from "./useAsk";

interface DriverFormProps extends TableProps {
  /** The seat to change; without one, the form takes an open seat. */
  seat?: number;
  onDone?: () => void;
}

/** A name, a face and a colour, in a lobby or for the rematch. */
export function DriverForm({ table, info, seat, onDone }: DriverFormProps): JSX.Element {
  const current = info.seats[seat ?? -1];
  // A second person at this device is somebody else.
  const isFirst = current ? info.seats.find(({ mine }) => mine) === current : !isSeated(info);
  const [name, setName] = useState(onlineName(current?.name ?? (isFirst ? myName.peek().name : "")));
  const [wish, setWish] = useState(current?.colour);
  const usualFace = isFirst ? (myName.peek().character ?? lonePerson()?.character) : undefined;
  const [face, setFace] = useState(current ? current.character : usualFace);
  const { ask, busy, refusal } = useAsk(table);

  const free = [...CAR_COLOURS.keys()].filter(
    (colour) =>
      !info.seats.some((other) => other !== current && other.type !== "open" && other.colour === colour) &&
      !info.latecomers.some((other) => other.colour === colour),
  );
  const chosen = free.find((colour) => colour === wish);
  const colour = chosen ?? free[0] ?? 0;
  const place =
    seat ?? openSeats(info)[0] ?? Math.min(info.seats.length + info.latecomers.length, limits.cars - 1);
  const before = info.seats.slice(0, place);
  const character =
    face ??
    characterOf([...before, { type: "person", colour }, ...info.seats.slice(place + 1)], before.length);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    // Two people who join at once and leave the colour alone must not clash over it.
    const done = await ask(
      seat === undefined
        ? { type: "join", name, colour: chosen, character: face, wait: true }
        : { type: "rename", seat, name, colour, character: face },
    );
    if (!done) return;
    if (isFirst) myName.value = { name, character: face ?? usualFace };
    onDone?.();
  };

  return (
    <form class="stack" onSubmit={submit}>
      <div class="driver-form">
        <Kart colour={colour} number={carNumber(place)} character={character} />
        <label>
          <b>{t("ui-name")}</b>
          <input
            class="input"
            dir="auto"
            autocomplete="nickname"
            required
            maxLength={limits.driver_name}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      </div>
      <CharacterPicker value={character} onChange={setFace} />
      <ColourPicker value={colour} free={free} onChange={setWish} />
      {refusal}
      <button type="submit" class={current ? "button" : "button primary big"}>
        {current ? t("ui-save") : t("lobby-join.submit")}
      </button>
    </form>
  );
}
