import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog, limits } from "../api/catalog";
import { loadTracks } from "../api/tracks";
import { useAnswer } from "../api/useAnswer";
import { useAttempt } from "../api/useAttempt";
import type { CompanionGame } from "../generated/CompanionGame";
import type { NewSeat } from "../generated/NewSeat";
import type { Options } from "../generated/Options";
import type { Setup } from "../generated/Setup";
import { t } from "../messages";
import { LegendDifficulty } from "../setup/LegendDifficulty";
import { eventChoices, ProgrammePicker } from "../setup/ProgrammePicker";
import { HOME_TRACK } from "../setup/presets";
import { SWITCHES } from "../setup/switches";
import { VariantPicker } from "../setup/VariantPicker";
import { useOfferedTracks } from "../setup/variants";
import { Credits } from "../shell/Credits";
import { TopBar } from "../shell/TopBar";
import { Field, labelled, Select, Stepper, Switch } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { EarlierGames } from "./EarlierGames";
import { begin } from "./useCompanion";

const firstSetup = (): Setup => ({
  programme: { type: "race", track: HOME_TRACK },
  options: { ...catalog.options, items: true },
});

function Names({
  names,
  room,
  onChange,
}: {
  names: string[];
  room: boolean;
  onChange: (names: string[]) => void;
}): JSX.Element {
  return (
    <>
      {names.map((name, index) => (
        <div key={index} class="companion-name">
          <input
            class="input"
            aria-label={t("setup-driver.name", { number: index + 1 })}
            placeholder={t("setup-default-name", { number: index + 1 })}
            maxLength={limits.driver_name}
            value={name}
            onInput={(event) => onChange(names.with(index, event.currentTarget.value))}
          />
          <button
            type="button"
            class="button quiet"
            aria-label={t("setup-driver.remove", { number: index + 1 })}
            disabled={names.length === 1}
            onClick={() => onChange(names.toSpliced(index, 1))}
          >
            <Glyph name="close" />
          </button>
        </div>
      ))}
      <button type="button" class="button" disabled={!room} onClick={() => onChange([...names, ""])}>
        <Glyph name="plus" />
        {t("setup-kind-person.add")}
      </button>
    </>
  );
}

/** Only the options that the companion has a part in. */
function Modules({
  setup,
  hasLegends,
  onChange,
}: {
  setup: Setup;
  hasLegends: boolean;
  onChange: (change: Partial<Options>) => void;
}): JSX.Element {
  const { options } = setup;
  const isRace = setup.programme.type === "race";
  const offered = [
    ["items", true],
    ["one_pile", options.items],
    ["ghost_random", options.items],
    ["items_hit_legends", options.items && hasLegends],
    ["weather", isRace],
    ["aggressive_legends", hasLegends],
  ] as const;
  return (
    <section class="panel stack" aria-label={t("terms")}>
      <h2>{t("terms")}</h2>
      {hasLegends && <LegendDifficulty strength={options} onChange={onChange} />}
      {offered.map(
        ([name, applies]) =>
          applies && (
            <Switch
              key={name}
              {...labelled(SWITCHES[name])}
              value={options[name]}
              onChange={(on) => onChange({ [name]: on })}
            />
          ),
      )}
      {isRace && (
        <Select
          label={t("companion-event")}
          value={options.event}
          choices={[[null, t("ui-none")], ...eventChoices()]}
          onChange={(event) => onChange({ event })}
        />
      )}
    </section>
  );
}

export function CompanionSetup({ last, onDone }: { last?: CompanionGame; onDone: () => void }): JSX.Element {
  const [setup, setSetup] = useState(() => (last?.setup?.options ? last.setup : firstSetup()));
  const [names, setNames] = useState(
    () => last?.seats?.flatMap((seat) => (seat.type === "person" ? seat.name : [])) ?? ["", ""],
  );
  const [legends, setLegends] = useState(last?.seats?.filter(({ type }) => type === "legend").length ?? 2);
  const [reading, setReading] = useState(false);
  // A saved track could change under a game that lasts for weeks. One in a variant goes with the game.
  const builtIn = useAnswer("tracks", loadTracks).value?.filter(({ own }) => !own) ?? [];
  const tracks = useOfferedTracks(setup, builtIn);
  const { attempt, busy, refusal } = useAttempt();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const seats: NewSeat[] = [
      ...names.map(
        (name, index): NewSeat => ({
          type: "person",
          name: name.trim() || t("setup-default-name", { number: index + 1 }),
        }),
      ),
      ...Array.from({ length: legends }, (): NewSeat => ({ type: "legend" })),
    ];
    // Shortcuts are the table's own business, and would bar a track that has none.
    const options = { ...setup.options, shortcuts: false };
    if (!(await attempt(begin({ setup: { ...setup, options }, seats })))) return;
    history.replaceState(null, "");
    scrollTo(0, 0);
    onDone();
  };
  return (
    <>
      <TopBar />
      <main>
        <form class="page setup companion" onSubmit={submit}>
          <h1>{t("companion")}</h1>
          <p class="muted">{t("companion.about")}</p>
          <EarlierGames onResume={onDone} />
          <section class="panel stack" aria-label={t("setup-drivers")}>
            <h2>{t("setup-drivers")}</h2>
            <Names names={names} room={names.length + legends < limits.cars} onChange={setNames} />
            <Field label={t("companion-legends")}>
              <Stepper
                label={t("companion-legends")}
                min={0}
                max={limits.cars - names.length}
                value={legends}
                onChange={setLegends}
              />
            </Field>
          </section>
          <ProgrammePicker
            programme={setup.programme}
            tracks={tracks}
            onChange={(programme) => setSetup({ ...setup, programme })}
          />
          <VariantPicker setup={setup} onChange={setSetup} onReading={setReading} />
          <Modules
            setup={setup}
            hasLegends={legends > 0}
            onChange={(change) => setSetup({ ...setup, options: { ...setup.options, ...change } })}
          />
          <div class="panel setup-go">
            {refusal}
            {last && (
              <button type="button" class="button" onClick={onDone}>
                {t("ui-cancel")}
              </button>
            )}
            <button type="submit" class="button primary big" disabled={busy || reading}>
              {t("companion-begin")}
            </button>
          </div>
        </form>
      </main>
      <Credits />
    </>
  );
}
