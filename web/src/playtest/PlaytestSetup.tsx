import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../api/catalog";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import type { NewPlaytest } from "../generated/NewPlaytest";
import type { PlaytestVersion } from "../generated/PlaytestVersion";
import type { TrackInfo } from "../generated/TrackInfo";
import { Field } from "../ui/fields";

const QUICK_RACES = 100;

/** What a version can be set beside, by the words that offer it. */
function rivals({ track, options }: PlaytestVersion, tracks: TrackInfo[]): [string, PlaytestVersion][] {
  const found: [string, PlaytestVersion][] = [];
  if (options.item_mix) found.push(["The standard mix", { track, options: { ...options, item_mix: null } }]);
  if (options.items) found.push(["Classic rules", { track, options: catalog.options }]);
  for (const { own, spec } of tracks.toSorted((a, b) => Number(b.own) - Number(a.own))) {
    const shortcuts = options.items && spec.shortcuts.length > 0;
    found.push([
      own ? `${spec.name}, as saved` : spec.name,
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
      <p>
        Six bots race this track again and again, with {version.options.items ? "Super Kart" : "classic"}{" "}
        rules. Their report shows how close the races are, where cars queue and spin, and what items and
        shortcuts are worth.
      </p>
      <Field label="Compare with" help="Side by side, on the same seeds.">
        <select
          class="input"
          aria-label="Compare with"
          value={chosen}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
        >
          <option value={-1}>Nothing</option>
          {choices.map(([words], index) => (
            <option key={index} value={index}>
              {words}
            </option>
          ))}
        </select>
      </Field>
      <div class="playtest-sizes">
        <button type="button" class="button primary" onClick={() => start()}>
          Full playtest <small>Figures to decide by</small>
        </button>
        <button type="button" class="button" onClick={() => start(QUICK_RACES)}>
          Quick look <small>{QUICK_RACES} races, rough figures</small>
        </button>
      </div>
    </>
  );
}
