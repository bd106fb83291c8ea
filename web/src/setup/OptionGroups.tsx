import type { ComponentChildren, JSX } from "preact";
import { eventInfo } from "../api/catalog";
import { SymbolIcon, type SymbolName } from "../art/symbols";
import type { Garage } from "../generated/Garage";
import type { Options } from "../generated/Options";
import type { RaceEvent } from "../generated/RaceEvent";
import type { Setup } from "../generated/Setup";
import type { TrackInfo } from "../generated/TrackInfo";
import { Field, Segments, Stepper, Switch } from "../ui/fields";
import { ItemCounts, standardMix } from "./ItemCounts";
import { EventOptions, tracksOf } from "./ProgrammePicker";
import { SavedMixes } from "./SavedMixes";
import { SWITCHES, type SwitchName } from "./switches";

const MOST_LAPS = 99;
const MOST_BONUS = 6;
const GARAGE: Garage = { decks: "both", deal: "draft" };

interface OptionGroupsProps {
  setup: Setup;
  tracks: TrackInfo[];
  /** Whether a Legend is among the drivers. */
  legends: boolean;
  onChange: (change: Partial<Setup>) => void;
}

function hasShortcuts({ programme }: Setup, tracks: TrackInfo[]): boolean {
  return tracksOf(programme, tracks).some(({ spec }) => spec.shortcuts.length > 0);
}

/** The form remembers shortcuts while they are not on offer, but must not ask for them. */
export function asShown(setup: Setup, tracks: TrackInfo[]): Setup {
  const shortcuts = setup.options.shortcuts && hasShortcuts(setup, tracks);
  return { ...setup, options: { ...setup.options, shortcuts } };
}

function Group({
  title,
  symbol,
  children,
}: {
  title: string;
  symbol: SymbolName;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel stack" aria-label={`${title} options`}>
      <h2>
        <SymbolIcon symbol={symbol} /> {title}
      </h2>
      {children}
    </section>
  );
}

/** Every table option. One that depends on another shows once that is on. */
export function OptionGroups({ setup, tracks, legends, onChange }: OptionGroupsProps): JSX.Element {
  const { options, programme } = setup;
  const season = programme.type !== "race";
  const garage = options.garage ?? (season ? GARAGE : null);
  const trackLaps = season ? undefined : tracksOf(programme, tracks)[0]?.spec.laps;
  const set = (change: Partial<Options>): void => onChange({ options: { ...options, ...change } });
  const switches = (...names: SwitchName[]): JSX.Element[] =>
    names.map((name) => (
      <Switch
        key={name}
        label={SWITCHES[name][0]}
        help={SWITCHES[name][1]}
        value={options[name]}
        onChange={(on) => set({ [name]: on })}
      />
    ));

  return (
    <div class="option-groups">
      <Group title="Super Kart" symbol="spin-boost">
        {switches("spin_boost")}
        {hasShortcuts(setup, tracks) ? (
          switches("shortcuts")
        ) : (
          <Switch
            label="Shortcuts"
            help="Not here: they need a track that has some, such as Baby Park."
            value={false}
            disabled
            onChange={() => {}}
          />
        )}
        {switches("items")}
        {options.items && (
          <div class="stack dependent">
            {switches("one_pile", "hit_drops_gear", "banana_vanishes", "ghost_random", "lapped_get_bullet")}
            <SavedMixes mix={options.item_mix} onChange={(item_mix) => set({ item_mix })} />
            <Switch
              label="Own item counts"
              help="Set how many of each item the two piles hold."
              value={options.item_mix !== null}
              onChange={(own) => set({ item_mix: own ? standardMix() : null })}
            />
          </div>
        )}
        {options.items && options.item_mix && (
          <ItemCounts mix={options.item_mix} onChange={(item_mix) => set({ item_mix })} />
        )}
      </Group>

      <Group title="Race" symbol="flag">
        {season && (
          <Switch
            label="Same laps everywhere"
            help="Otherwise each track has its own number."
            value={options.laps !== null}
            onChange={(same) => set({ laps: same ? 2 : null })}
          />
        )}
        {(!season || options.laps !== null) && (
          <Field
            label="Laps"
            help={
              trackLaps ? `This track is usually raced over ${trackLaps}.` : "An event may add or take one."
            }
          >
            <Stepper
              label="Laps"
              min={1}
              max={MOST_LAPS}
              value={options.laps ?? trackLaps ?? 1}
              onChange={(laps) => set({ laps })}
            />
          </Field>
        )}
        <Switch
          label="Hints"
          help="Any driver may ask the coach at any decision. The others see it in the log."
          value={setup.hints !== false}
          onChange={(hints) => onChange({ hints })}
        />
        {switches("memory_aid", "lapped_finish_early", "mulligan")}
        {!season && switches("weather")}
        {!season && (
          <Field
            label="Event"
            help={
              options.event
                ? eventInfo(options.event).text
                : "One championship rule, with its sponsors and press corners."
            }
          >
            <select
              class="input"
              aria-label="Event"
              value={options.event ?? ""}
              onChange={(event) => set({ event: (event.currentTarget.value || null) as RaceEvent | null })}
            >
              <option value="">None</option>
              <EventOptions />
            </select>
          </Field>
        )}
      </Group>

      <div class="stack">
        <Group title="Garage" symbol="wrench">
          {season ? (
            <p class="muted">A season always has weather, and a draft of one upgrade before each race.</p>
          ) : (
            <Switch
              label="Upgrades"
              help="Three cards with special symbols replace your 0, 5 and spare Heat."
              value={garage !== null}
              onChange={(on) => set({ garage: on ? GARAGE : null })}
            />
          )}
          {garage && (
            <div class="stack dependent">
              <Segments
                label="Decks"
                help="Advanced cards have more symbols."
                value={garage.decks}
                choices={
                  [
                    ["basic", "Basic"],
                    ["advanced", "Advanced"],
                    ["both", "Both"],
                  ] as const
                }
                onChange={(decks) => set({ garage: { ...garage, decks } })}
              />
              {!season && (
                <Segments<Garage["deal"]>
                  label="Deal"
                  help="By lot, by three picks, or by four picks less one."
                  value={garage.deal}
                  choices={[
                    ["random", "Random"],
                    ["draft", "Draft"],
                    ["snake", "Snake"],
                  ]}
                  onChange={(deal) => set({ garage: { ...garage, deal } })}
                />
              )}
              {switches("heavy_rain", "tunnel_vision")}
            </div>
          )}
        </Group>
        <Group title="Legends" symbol="trophy">
          {legends ? (
            <>
              <Field label="Legend bonus" help="Added to every Legend’s top speed.">
                <Stepper
                  label="Legend bonus"
                  min={0}
                  max={MOST_BONUS}
                  value={options.legend_bonus}
                  onChange={(legend_bonus) => set({ legend_bonus })}
                />
              </Field>
              {switches("aggressive_legends")}
              {options.items && switches("items_hit_legends")}
            </>
          ) : (
            <p class="muted">Add a Legend to the drivers to race the box’s own automatic cars.</p>
          )}
        </Group>
      </div>
    </div>
  );
}
