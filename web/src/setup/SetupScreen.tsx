import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { host } from "#host";
import { loadTracks, trackName } from "../api/tracks";
import { useAnswer } from "../api/useAnswer";
import { isSame } from "../browser/same";
import type { Setup } from "../generated/Setup";
import type { TrackInfo } from "../generated/TrackInfo";
import { t } from "../messages";
import { Credits } from "../shell/Credits";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { Drivers } from "./Drivers";
import { OnlineSetup } from "./OnlineSetup";
import { asShown, OptionGroups } from "./OptionGroups";
import { withFriends } from "./onlineTable";
import { PresetTile } from "./PresetTile";
import { ProgrammePicker, tracksOf } from "./ProgrammePicker";
import { PRESETS, tableFor } from "./presets";
import { firstDraft } from "./remembered";
import { useDraft } from "./useDraft";
import { lastTable, useStart } from "./useStart";
import { VariantPicker } from "./VariantPicker";
import { useOfferedTracks, useRules } from "./variants";

function SetupForm({ known }: { known: TrackInfo[] }): JSX.Element {
  const { query } = useLocation();
  const [table, setTable] = useDraft(known, () => {
    const draft = firstDraft(query.preset, known);
    return host.isServer && "online" in query && !draft.online ? withFriends(draft) : draft;
  });
  const { start, starting } = useStart();
  const [reading, setReading] = useState(false);

  const { setup, seats } = table;
  const tracks = useOfferedTracks(setup, known);
  const rules = useRules(setup);
  const change = (part: Partial<Setup>): void => setTable({ ...table, setup: { ...setup, ...part } });
  const season = setup.programme.type !== "race";
  const seasonName = setup.programme.type === "cup" ? t("cup") : t("setup-championship");
  const driven = table.online || seats.some(({ type }) => type === "person");
  const submit = (event: Event): void => {
    event.preventDefault();
    void start({ ...table, setup: asShown(setup, tracks) }, () => {
      lastTable.value = table;
    });
  };

  return (
    <>
      <TopBar rules={rules} />
      <main>
        <form class="page setup" onSubmit={submit}>
          <h1>{t("setup-title")}</h1>
          <OnlineSetup table={table} onChange={setTable} />
          <fieldset class="tiles presets" aria-label={t("setup-presets")}>
            {PRESETS.map((preset) => {
              const local = tableFor(preset, seats);
              const filled = table.online
                ? withFriends({ ...local, setup: { ...local.setup, clock: setup.clock } })
                : local;
              return (
                <button
                  key={preset.id}
                  type="button"
                  class="tile"
                  aria-pressed={isSame(filled.setup, setup)}
                  onClick={() => setTable(filled)}
                >
                  <PresetTile preset={preset} />
                </button>
              );
            })}
          </fieldset>
          <VariantPicker
            onReading={setReading}
            setup={setup}
            onChange={(revise) => setTable((latest) => ({ ...latest, setup: revise(latest.setup) }))}
          />
          <div class="setup-columns">
            <ProgrammePicker
              programme={setup.programme}
              tracks={tracks}
              onChange={(programme) => change({ programme })}
            />
            <Drivers
              seats={seats}
              online={table.online}
              onChange={(changed) => setTable({ ...table, seats: changed })}
            />
          </div>
          <OptionGroups
            setup={setup}
            rules={rules}
            tracks={tracks}
            legends={seats.some(({ type }) => type === "legend")}
            onChange={change}
          />
          <div class="panel setup-go">
            <span>
              <b>{season ? seasonName : tracksOf(setup.programme, tracks).map(trackName)}</b>{" "}
              <span class="muted">
                {driven ? t("setup-cars", { cars: seats.length }) : t("setup-needs-person")}
              </span>
            </span>
            <button type="submit" class="button primary big" disabled={starting || reading || !driven}>
              {table.online ? t("setup-open-lobby") : t("setup-start", { season })}
            </button>
          </div>
        </form>
      </main>
      <Credits />
    </>
  );
}

export function SetupScreen(): JSX.Element {
  const { value: tracks, problem } = useAnswer("tracks", loadTracks);
  return tracks ? <SetupForm known={tracks} /> : <Interlude problem={problem} />;
}
