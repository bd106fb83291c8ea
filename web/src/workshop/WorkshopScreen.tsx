import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { TrackThumb } from "../board";
import type { Import } from "../generated/Import";
import type { ItemMix } from "../generated/ItemMix";
import type { MixInfo } from "../generated/MixInfo";
import type { TrackInfo } from "../generated/TrackInfo";
import { Credits } from "../shell/Credits";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { FilePicker } from "../ui/FilePicker";
import { Glyph, type GlyphName } from "../ui/Glyph";
import { mixDrafts, newId, trackDrafts } from "./drafts";
import { titleOf } from "./files";
import { keepPicture, PAPER } from "./pictures";
import { mixesOnShelf, Shelf, sizeOf, tracksOnShelf } from "./Shelf";
import { BLANK, imported } from "./track/beginnings";
import "./workshop.css";

function Way({ glyph, name, text }: { glyph: GlyphName; name: string; text: string }): JSX.Element {
  return (
    <>
      <span class="way">
        <Glyph name={glyph} />
      </span>
      <span>
        <b>{name}</b> <small class="tile-text">{text}</small>
      </span>
    </>
  );
}

function load(): Promise<[TrackInfo[], MixInfo[]]> {
  return Promise.all([request<TrackInfo[]>("GET", "/tracks"), request<MixInfo[]>("GET", "/mixes")]);
}

/** The ways to begin, and what this device has made so far. */
export default function WorkshopScreen(): JSX.Element {
  const { route } = useLocation();
  const [deletions, setDeletions] = useState(0);
  const { value, problem } = useAnswer(deletions, load);
  if (!value) return <Interlude problem={problem} />;
  const [tracks, mixes] = value;
  const reload = (): void => setDeletions(deletions + 1);
  const begin = (kind: string, from: string) => (): void =>
    route(`/workshop/${kind}/${newId()}?from=${from}`);

  const trace = async (file: File): Promise<void> => {
    const id = newId();
    await keepPicture(id, file, PAPER);
    trackDrafts.put(id, BLANK);
    route(`/workshop/track/${id}?from=drawing`);
  };
  const openTrack = async (file: File): Promise<void> => {
    const [id, read] = [newId(), await request<Import>("POST", "/workshop/import", file)];
    if (trackDrafts.put(id, imported(read, titleOf(file)))) route(`/workshop/track/${id}`);
  };
  const openMix = async (file: File): Promise<void> => {
    const [id, mix] = [newId(), await request<ItemMix>("POST", "/workshop/import-mix", file)];
    if (mixDrafts.put(id, { name: titleOf(file), mix })) route(`/workshop/mix/${id}`);
  };

  const ownTracks = tracksOnShelf(tracks);
  return (
    <>
      <TopBar />
      <main class="page workshop">
        <h1>Workshop</h1>
        <p class="muted">Design a track, playtest it, race it, print it.</p>
        {ownTracks.length > 0 && (
          <section class="panel stack" aria-label="Your tracks">
            <h2>Your tracks</h2>
            <Shelf pieces={ownTracks} onDeleted={reload} />
          </section>
        )}
        <section class="panel stack" aria-label="Start a track">
          <h2>Start a track</h2>
          <div class="tiles">
            <button type="button" class="tile" onClick={begin("track", "drawing")}>
              <Way glyph="pen" name="Draw it" text="Sketch a loop, then drag it into shape." />
            </button>
            <FilePicker class="tile" accept="image/*" onPick={trace}>
              <Way
                glyph="picture"
                name="Trace a picture"
                text="A map or a photo. It stays in this browser."
              />
            </FilePicker>
            <button type="button" class="tile" onClick={begin("track", "numbers")}>
              <Way glyph="list" name="From numbers" text="Give the corners, and the road lays itself out." />
            </button>
            <FilePicker class="tile" onPick={openTrack}>
              <Way
                glyph="upload"
                name="Open a track file"
                text="Our TOML, or a Board Game Arena .heat file."
              />
            </FilePicker>
          </div>
          <h3 class="eyebrow">Or change a copy of one of ours</h3>
          <div class="tracks">
            {tracks
              .filter(({ own }) => !own)
              .map(({ id, spec, outline }) => (
                <button key={id} type="button" class="track" onClick={begin("track", id)}>
                  <TrackThumb outline={outline} />
                  <b>{spec.name}</b> <small class="muted">{sizeOf(spec)}</small>
                </button>
              ))}
          </div>
          <small class="muted">
            Do you own the printed Baby Park board? Our numbers are a reconstruction: open it here, type in
            yours, and save.
          </small>
        </section>
        <section class="panel stack" aria-label="Item mixes">
          <h2>Item mixes</h2>
          <Shelf pieces={mixesOnShelf(mixes)} onDeleted={reload} />
          <div class="tiles">
            <button type="button" class="tile" onClick={begin("mix", "standard")}>
              <Way glyph="box" name="New mix" text="Choose how many of each item the two piles hold." />
            </button>
            <FilePicker class="tile" onPick={openMix}>
              <Way glyph="upload" name="Open a mix file" text="A TOML file with a line for each item." />
            </FilePicker>
          </div>
        </section>
      </main>
      <Credits />
    </>
  );
}
