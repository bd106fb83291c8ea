import type { JSX } from "preact";
import { SymbolIcon } from "../art/symbols";
import { PresetTile } from "../setup/PresetTile";
import { PRESETS } from "../setup/presets";
import { useStart } from "../setup/useStart";
import { Credits } from "../shell/Credits";
import { TopBar } from "../shell/TopBar";
import { Glyph } from "../ui/Glyph";
import { SavedRaces } from "./SavedRaces";
import { TitlePicture } from "./TitlePicture";

export function HomeScreen(): JSX.Element {
  const { raceNow, startLesson, starting } = useStart();
  return (
    <>
      <TopBar>
        <a class="button quiet" href="/workshop" aria-label="Workshop">
          <Glyph name="pen" />
          <span class="bar-label">Workshop</span>
        </a>
      </TopBar>
      <main class="page home">
        <section class="hero">
          <TitlePicture />
          <h1>
            Play your cards. <span>Throw your shells.</span>
          </h1>
          <p>Push your engine, brake late for the corners, and mind the bananas.</p>
          <button type="button" class="button primary big hero-start" onClick={() => starting || raceNow()}>
            Race now <small>Super Kart on Baby Park, against five bots</small>
          </button>
          <button type="button" class="hero-learn" onClick={() => starting || startLesson()}>
            <SymbolIcon symbol="flag" />
            <span>
              New to Heat? <b>Learn in five minutes</b>
            </span>
          </button>
        </section>
        <section class="panel stack" aria-label="Set up a race">
          <h2>Set up a race</h2>
          <div class="tiles">
            {PRESETS.map((preset) => (
              <a key={preset.id} class="tile" href={`/new?preset=${preset.id}`}>
                <PresetTile preset={preset} />
              </a>
            ))}
            <a class="tile" href="/new">
              <SymbolIcon symbol="wrench" />
              <span>
                <b>Your own</b> <small class="tile-text">Any track, any rules, friends at one screen.</small>
              </span>
            </a>
          </div>
        </section>
        <div class="stack">
          <a class="tile online-tile" href="/new?online">
            <Glyph name="people" />
            <span>
              <b class="display">Race friends online</b>{" "}
              <small class="tile-text">Send a link. They join from their phones, with no account.</small>
            </span>
          </a>
          <SavedRaces />
        </div>
      </main>
      <Credits />
    </>
  );
}
