import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../api/catalog";
import { CAR_COLOURS } from "../art/colours";
import type { NewSeat } from "../generated/NewSeat";
import { t } from "../messages";
import { characterOf } from "../race/casting";
import { carNumber, shownName } from "../race/drivers";
import { Dropdown } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { Portrait } from "../ui/Portrait";
import { HelpFields, helpWords } from "./HelpFields";
import { LookButton } from "./LookButton";
import { BOT } from "./presets";
import { named, seatKinds, seatOfKind } from "./seats";

const chosenColour = (seat: NewSeat): number | undefined => ("colour" in seat ? seat.colour : undefined);

function freeColours(seats: NewSeat[]): number[] {
  return [...CAR_COLOURS.keys()].filter((colour) => !seats.some((seat) => chosenColour(seat) === colour));
}

/** A seat without a colour of its own will get the first that is free. People are served first, and an open seat not at all. */
function withColours(seats: NewSeat[]): (NewSeat & { colour: number })[] {
  const free = freeColours(seats);
  const waiting = [...seats.entries()]
    .filter(([, seat]) => seat.type !== "open" && chosenColour(seat) === undefined)
    .sort(([, a], [, b]) => Number(b.type === "person") - Number(a.type === "person"))
    .map(([index]) => index);
  return seats.map((seat, index) => ({
    ...seat,
    colour: chosenColour(seat) ?? free[waiting.indexOf(index)] ?? 0,
  }));
}

/** A seat of another kind. A person or a bot keeps the look that was chosen for it. */
function changed(seat: NewSeat, kind: string): NewSeat {
  const next = seatOfKind(kind);
  const hasLook = (one: NewSeat) => one.type === "person" || one.type === "bot";
  return hasLook(seat) && hasLook(next) ? { ...next, colour: seat.colour, character: seat.character } : next;
}

function about(seat: NewSeat): string {
  if (seat.type === "bot") {
    return t("setup-about-bot", { level: t(`level-${seat.level}`), text: t(`level-${seat.level}-text`) });
  }
  if (seat.type === "person" && helpWords(seat.help))
    return t("help.whose", { name: shownName(seat.name), help: helpWords(seat.help) });
  return seat.type === "legend" ? t("setup-about-legend") : "";
}

export function Drivers({
  seats,
  online,
  onChange,
}: {
  seats: NewSeat[];
  online?: boolean;
  onChange: (seats: NewSeat[]) => void;
}): JSX.Element {
  const painted = withColours(seats);
  // What is being typed must not turn into another language's "You".
  const [typed, setTyped] = useState(false);
  return (
    <section class="panel stack" aria-label={t("setup-drivers")}>
      <h2>{t("setup-drivers")}</h2>
      <p class="muted">{online ? t("setup-drivers.online") : t("setup-drivers.local")}</p>
      <ol class="drivers">
        {seats.map((seat, index) => {
          const number = carNumber(index);
          const colour = painted[index]?.colour ?? 0;
          const look = { number, colour, character: characterOf(painted, index) };
          return (
            <li key={index}>
              {seat.type === "person" || seat.type === "bot" ? (
                <LookButton
                  {...look}
                  free={freeColours(seats.toSpliced(index, 1))}
                  onChange={(change) => onChange(seats.with(index, { ...seat, ...change }))}
                >
                  {seat.type === "person" && (
                    <HelpFields
                      help={seat.help}
                      onChange={(help) => onChange(seats.with(index, { ...seat, help }))}
                    />
                  )}
                </LookButton>
              ) : seat.type === "open" ? (
                <span class="roundel vacant">{number}</span>
              ) : (
                <Portrait {...look} />
              )}
              {seat.type === "person" ? (
                <input
                  class="input driver-name"
                  aria-label={t("setup-driver.name", { number })}
                  placeholder={t("setup-your-name")}
                  required
                  maxLength={limits.driver_name}
                  value={typed ? seat.name : shownName(seat.name)}
                  onInput={(event) => {
                    setTyped(true);
                    onChange(seats.with(index, { ...seat, name: event.currentTarget.value }));
                  }}
                />
              ) : seat.type === "bot" ? (
                <input
                  class="input driver-name"
                  aria-label={t("setup-driver.name", { number })}
                  placeholder={t("setup-any-name")}
                  maxLength={limits.driver_name}
                  value={seat.name ?? ""}
                  onInput={(event) =>
                    onChange(seats.with(index, { ...seat, name: event.currentTarget.value || undefined }))
                  }
                />
              ) : (
                <span class="driver-name muted">{seat.type === "open" && t("setup-for-friend")}</span>
              )}
              <Dropdown
                label={t("setup-driver", { number })}
                value={seat.type === "bot" ? seat.level : seat.type}
                choices={[["person", t("setup-kind-person")], ...seatKinds(online)]}
                onChange={(kind) => onChange(named(seats.with(index, changed(seat, kind)), online))}
              />
              <button
                type="button"
                class="button quiet"
                aria-label={t("setup-driver.remove", { number })}
                disabled={seats.length === 1}
                onClick={() => onChange(seats.toSpliced(index, 1))}
              >
                <Glyph name="close" />
              </button>
            </li>
          );
        })}
      </ol>
      {[...new Set(seats.map(about)), t("help.where")].filter(Boolean).map((text) => (
        <small key={text} class="muted">
          {text}
        </small>
      ))}
      <div class="row">
        {(
          [
            ["person", seatOfKind("person")],
            ["bot", BOT],
            ["legend", seatOfKind("legend")],
          ] as const
        ).map(([kind, seat]) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-label={t(`setup-kind-${kind}.add`)}
            disabled={seats.length >= limits.cars}
            onClick={() => onChange(named([...seats, seat], online))}
          >
            <Glyph name="plus" />
            {t(`setup-kind-${kind}`)}
          </button>
        ))}
      </div>
    </section>
  );
}
