import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import { TrackThumb } from "../board";
import type { Import } from "../generated/Import";
import type { ItemMix } from "../generated/ItemMix";
import type { PieceKind } from "../generated/PieceKind";
import { Credits } from "../shell/Credits";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { FilePicker } from "../ui/FilePicker";
import { Glyph, type GlyphName } from "../ui/Glyph";
import { titleOf } from "./files";
import { decode, fitted, keepPicture, PAPER } from "./keeping/pictures";
import { beginDraft, type Place, writeDraft } from "./keeping/pieces";
import { Shelf, sizeOf } from "./Shelf";
import { BLANK, imported } from "./track/beginnings";
import { useDesigns } from "./useDesigns";
import { newId, type Work } from "./work";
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

/** The ways to begin, and what this device has made so far. */
export default function WorkshopScreen(): JSX.Element {
  const { route } = useLocation();
  const { own, problem, reload } = useDesigns();
  if (!own) return <Interlude problem={problem} />;
  const { tracks, designs } = own;
  const begin = (kind: string, from: string) => (): void =>
    route(`/workshop/${kind}/${newId()}?from=${from}`);

  const create = async (kind: PieceKind, work: Work): Promise<Place & { revision: string }> => {
    const place = { kind, id: newId() };
    return { ...place, revision: await beginDraft(place, work) };
  };
  const edit = ({ kind, id }: Place): void => route(`/workshop/${kind}/${id}`);
  const trace = async (file: File): Promise<void> => {
    const picture = await decode(file);
    const place = await create("track", BLANK);
    await keepPicture(place.id, picture, fitted(picture, PAPER)).catch(async (error) => {
      await writeDraft(place, undefined, [place.revision]);
      throw error;
    });
    edit(place);
  };
  const openTrack = async (file: File): Promise<void> => {
    const read = await request<Import>("POST", "/workshop/import", file);
    edit(await create("track", imported(read, titleOf(file))));
  };
  const openMix = async (file: File): Promise<void> => {
    const mix = await request<ItemMix>("POST", "/workshop/import-mix", file);
    edit(await create("mix", { name: titleOf(file), mix }));
  };

  const ownTracks = designs.filter(({ kind }) => kind === "track");
  return (
    <>
      <TopBar />
      <main class="page workshop">
        <h1>Workshop</h1>
        <p class="muted">Design a track, playtest it, race it, print it.</p>
        {problem && (
          <p class="bulletin" role="alert">
            <Glyph name="warning" />
            <span>{problem}</span>
          </p>
        )}
        {ownTracks.length > 0 && (
          <section class="panel stack" aria-label="Your tracks">
            <h2>Your tracks</h2>
            <Shelf designs={ownTracks} onDeleted={reload} />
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
                text="A map or a photo. It stays with your track."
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
          <Shelf designs={designs.filter(({ kind }) => kind === "mix")} onDeleted={reload} />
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
