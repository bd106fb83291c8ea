import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../api/catalog";
import { request } from "../api/http";
import { trackName } from "../api/tracks";
import { useAnswer } from "../api/useAnswer";
import type { NewPlaytest } from "../generated/NewPlaytest";
import type { PlaytestVersion } from "../generated/PlaytestVersion";
import type { TrackInfo } from "../generated/TrackInfo";
import { t } from "../messages";
import { Field, labelled } from "../ui/fields";

const QUICK_RACES = 100;

/** What a version can be set beside, by the words that offer it. */
function rivals({ track, options }: PlaytestVersion, tracks: TrackInfo[]): [string, PlaytestVersion][] {
  const found: [string, PlaytestVersion][] = [];
  if (options.item_mix)
    found.push([t("playtest-compare.standard-mix"), { track, options: { ...options, item_mix: null } }]);
  if (options.items) found.push([t("playtest-compare.classic"), { track, options: catalog.options }]);
  for (const rival of tracks.toSorted((a, b) => Number(b.own) - Number(a.own))) {
    const { own, spec } = rival;
    const shortcuts = options.items && spec.shortcuts.length > 0;
    found.push([
      own ? t("playtest-compare.saved", { name: spec.name }) : trackName(rival),
      { track: spec, options: { ...options, shortcuts } },
    ]);
  }
  return found;
}

export function PlaytestSetup({
  onStart,
  ...version
}: PlaytestVersion & { onStart: (wanted: NewPlaytest) => void }): JSX.Element {
  const { value: tracks = [] } = useAnswer("tracks", () => request<TrackInfo[]>("GET", "/tracks"));
  const [chosen, setChosen] = useState(-1);
  const choices = rivals(version, tracks);
  const start = (races?: number): void => onStart({ ...version, races, against: choices[chosen]?.[1] });
  return (
    <>
      <p>{t("playtest-about", { items: version.options.items })}</p>
      <Field {...labelled("playtest-compare")}>
        <select
          class="input"
          aria-label={t("playtest-compare")}
          value={chosen}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
        >
          <option value={-1}>{t("playtest-compare.nothing")}</option>
          {choices.map(([words], index) => (
            <option key={index} value={index}>
              {words}
            </option>
          ))}
        </select>
      </Field>
      <div class="playtest-sizes">
        <button type="button" class="button primary" onClick={() => start()}>
          {t("playtest-full")} <small>{t("playtest-full.text")}</small>
        </button>
        <button type="button" class="button" onClick={() => start(QUICK_RACES)}>
          {t("playtest-quick")} <small>{t("playtest-quick.text", { races: QUICK_RACES })}</small>
        </button>
      </div>
    </>
  );
}
