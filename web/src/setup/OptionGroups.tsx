import type { ComponentChildren, JSX } from "preact";
import { limits } from "../api/catalog";
import { SymbolIcon, type SymbolName } from "../art/symbols";
import type { Garage } from "../generated/Garage";
import type { Options } from "../generated/Options";
import type { Setup } from "../generated/Setup";
import type { TrackInfo } from "../generated/TrackInfo";
import { figures, type Rules } from "../guide/rules";
import { t } from "../messages";
import { Field, labelled, Segments, Select, Stepper, Switch } from "../ui/fields";
import { ItemCounts, standardMix } from "./ItemCounts";
import { LegendDifficulty } from "./LegendDifficulty";
import { eventChoices, tracksOf } from "./ProgrammePicker";
import { SWITCHES, type SwitchName } from "./switches";
import { isOnVariantTrack, variantTrack } from "./variants";

const GARAGE: Garage = { decks: "both", deal: "draft" };

interface OptionGroupsProps {
  setup: Setup;
  rules: Rules;
  tracks: TrackInfo[];
  /** Whether a Legend is among the drivers. */
  legends: boolean;
  /** A variant has its counts with its items, and no say in hints. */
  isVariant?: boolean;
  onChange: (change: Partial<Setup>) => void;
}

function hasShortcuts(setup: Setup, tracks: TrackInfo[]): boolean {
  const { programme } = setup;
  // The variant's own track is not among `tracks` until it has been drawn.
  const specs = isOnVariantTrack(programme)
    ? [variantTrack(setup)]
    : tracksOf(programme, tracks).map(({ spec }) => spec);
  return specs.some((spec) => spec?.shortcuts?.length);
}

/** The form remembers options while they are not on offer, but must not ask for them. */
export function asShown(setup: Setup, tracks: TrackInfo[]): Setup {
  const shortcuts = setup.options.shortcuts && hasShortcuts(setup, tracks);
  const { rising_level, legend_level } = setup.options;
  const rises = rising_level && legend_level !== null && setup.programme.type !== "race";
  const barred = setup.programme.type === "cup" && { garage: null, event: null };
  return { ...setup, options: { ...setup.options, shortcuts, rising_level: rises, ...barred } };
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
    <section class="panel stack" aria-label={t("setup-group", { title })}>
      <h2>
        <SymbolIcon symbol={symbol} /> {title}
      </h2>
      {children}
    </section>
  );
}

/** Every table option. One that depends on another shows once that is on. */
export function OptionGroups({
  setup,
  rules,
  tracks,
  legends,
  isVariant,
  onChange,
}: OptionGroupsProps): JSX.Element {
  const { options, programme } = setup;

  const season = programme.type !== "race";
  const isCup = programme.type === "cup";
  const garage = isCup ? null : (options.garage ?? (season ? GARAGE : null));
  const trackLaps = season ? undefined : tracksOf(programme, tracks)[0]?.spec.laps;
  const set = (change: Partial<Options>): void => onChange({ options: { ...options, ...change } });
  const switches = (...names: SwitchName[]): JSX.Element[] =>
    names.map((name) => (
      <Switch
        key={name}
        {...labelled(SWITCHES[name], figures(rules))}
        value={options[name]}
        onChange={(on) => set({ [name]: on })}
      />
    ));

  return (
    <div class="option-groups">
      <Group title={t("setup-group-kart")} symbol="spin-boost">
        {switches("spin_boost")}
        {hasShortcuts(setup, tracks) ? (
          switches("shortcuts")
        ) : (
          <Switch
            label={t("switch-shortcuts")}
            help={t("setup-no-shortcuts")}
            value={false}
            disabled
            onChange={() => {}}
          />
        )}
        {switches("items")}
        {options.items && (
          <div class="stack dependent">
            {switches("one_pile", "hit_drops_gear", "banana_vanishes", "ghost_random", "lapped_get_bullet")}
            {!isVariant && (
              <Switch
                {...labelled("setup-own-counts")}
                value={options.item_mix !== null}
                onChange={(own) => set({ item_mix: own ? standardMix(rules.items) : null })}
              />
            )}
          </div>
        )}
        {options.items && options.item_mix && (
          <ItemCounts items={rules.items} mix={options.item_mix} onChange={(item_mix) => set({ item_mix })} />
        )}
      </Group>

      <Group title={t("setup-group-race")} symbol="flag">
        {season && (
          <Switch
            {...labelled("setup-same-laps")}
            value={options.laps !== null}
            onChange={(same) => set({ laps: same ? 2 : null })}
          />
        )}
        {(!season || options.laps !== null) && (
          <Field
            label={t("setup-laps")}
            help={trackLaps ? t("setup-laps.track", { laps: trackLaps }) : t("setup-laps.season")}
          >
            <Stepper
              label={t("setup-laps")}
              min={1}
              max={limits.laps}
              value={options.laps ?? trackLaps ?? 1}
              onChange={(laps) => set({ laps })}
            />
          </Field>
        )}
        {!isVariant && (
          <Switch
            {...labelled("setup-hints")}
            value={setup.hints !== false}
            onChange={(hints) => onChange({ hints })}
          />
        )}
        {switches("memory_aid", "lapped_finish_early", "mulligan")}
        {(!season || isCup) && switches("weather")}
        {!season && (
          <Select
            label={t("setup-event")}
            help={options.event ? t(`event-${options.event}-text`) : t("setup-event.help")}
            value={options.event}
            choices={[[null, t("ui-none")], ...eventChoices()]}
            onChange={(event) => set({ event })}
          />
        )}
      </Group>

      <div class="stack">
        <Group title={t("setup-group-garage")} symbol="wrench">
          {season ? (
            <p class="muted">{isCup ? t("cup.no-garage") : t("setup-upgrades.season")}</p>
          ) : (
            <Switch
              {...labelled("setup-upgrades")}
              value={garage !== null}
              onChange={(on) => set({ garage: on ? GARAGE : null })}
            />
          )}
          {garage && (
            <div class="stack dependent">
              <Segments
                {...labelled("setup-decks")}
                value={garage.decks}
                choices={
                  [
                    ["basic", t("setup-decks.basic")],
                    ["advanced", t("setup-decks.advanced")],
                    ["both", t("setup-decks.both")],
                  ] as const
                }
                onChange={(decks) => set({ garage: { ...garage, decks } })}
              />
              {!season && (
                <Segments<Garage["deal"]>
                  {...labelled("setup-deal")}
                  value={garage.deal}
                  choices={[
                    ["random", t("setup-deal.random")],
                    ["draft", t("setup-deal.draft")],
                    ["snake", t("setup-deal.snake")],
                  ]}
                  onChange={(deal) => set({ garage: { ...garage, deal } })}
                />
              )}
              {switches("heavy_rain", "tunnel_vision", "rocky_roads")}
            </div>
          )}
        </Group>
        <Group title={t("setup-group-legends")} symbol="trophy">
          {legends ? (
            <>
              {options.items && !isVariant && <p class="caution">{t("setup-legends-with-items")}</p>}
              <LegendDifficulty strength={options} onChange={set} />
              {season && options.legend_level !== null && switches("rising_level")}
              {switches("aggressive_legends")}
              {options.items && switches("items_hit_legends")}
            </>
          ) : (
            <p class="muted">{t("setup-no-legends")}</p>
          )}
        </Group>
      </div>
    </div>
  );
}
