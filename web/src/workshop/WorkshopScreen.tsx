import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import { trackName, trackSize } from "../api/tracks";
import { TrackThumb } from "../board";
import type { Import } from "../generated/Import";
import type { ItemMix } from "../generated/ItemMix";
import type { PieceKind } from "../generated/PieceKind";
import { t } from "../messages";
import { Credits } from "../shell/Credits";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { FilePicker } from "../ui/FilePicker";
import { Glyph, type GlyphName } from "../ui/Glyph";
import { titleOf } from "./files";
import { decode, fitted, keepPicture, PAPER } from "./keeping/pictures";
import { beginDraft, type Place, writeDraft } from "./keeping/pieces";
import { Shelf } from "./Shelf";
import { BLANK, imported } from "./track/beginnings";
import { useDesigns } from "./useDesigns";
import { newId, type Work } from "./work";
import "./workshop.css";

function Way({ glyph, code }: { glyph: GlyphName; code: string }): JSX.Element {
  return (
    <>
      <span class="way">
        <Glyph name={glyph} />
      </span>
      <span>
        <b>{t(code)}</b> <small class="tile-text">{t(`${code}.text`)}</small>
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
        <h1>{t("workshop")}</h1>
        <p class="muted">{t("workshop.text")}</p>
        {problem && (
          <p class="bulletin" role="alert">
            <Glyph name="warning" />
            <span>{problem}</span>
          </p>
        )}
        {ownTracks.length > 0 && (
          <section class="panel stack" aria-label={t("workshop-your-tracks")}>
            <h2>{t("workshop-your-tracks")}</h2>
            <Shelf designs={ownTracks} onDeleted={reload} />
          </section>
        )}
        <section class="panel stack" aria-label={t("workshop-start")}>
          <h2>{t("workshop-start")}</h2>
          <div class="tiles">
            <button type="button" class="tile" onClick={begin("track", "drawing")}>
              <Way glyph="pen" code="workshop-way-draw" />
            </button>
            <FilePicker class="tile" accept="image/*" onPick={trace}>
              <Way glyph="picture" code="workshop-way-trace" />
            </FilePicker>
            <button type="button" class="tile" onClick={begin("track", "numbers")}>
              <Way glyph="list" code="workshop-way-numbers" />
            </button>
            <FilePicker class="tile" onPick={openTrack}>
              <Way glyph="upload" code="workshop-way-track-file" />
            </FilePicker>
          </div>
          <h3 class="eyebrow">{t("workshop-copy-ours")}</h3>
          <div class="tracks">
            {tracks
              .filter(({ own }) => !own)
              .map((track) => (
                <button key={track.id} type="button" class="track" onClick={begin("track", track.id)}>
                  <TrackThumb outline={track.outline} />
                  <b>{trackName(track)}</b> <small class="muted">{trackSize(track.spec)}</small>
                </button>
              ))}
          </div>
          <small class="muted">{t("workshop-reconstruction")}</small>
        </section>
        <section class="panel stack" aria-label={t("workshop-mixes")}>
          <h2>{t("workshop-mixes")}</h2>
          <Shelf designs={designs.filter(({ kind }) => kind === "mix")} onDeleted={reload} />
          <div class="tiles">
            <button type="button" class="tile" onClick={begin("mix", "standard")}>
              <Way glyph="box" code="workshop-way-new-mix" />
            </button>
            <FilePicker class="tile" onPick={openMix}>
              <Way glyph="upload" code="workshop-way-mix-file" />
            </FilePicker>
          </div>
        </section>
      </main>
      <Credits />
    </>
  );
}
