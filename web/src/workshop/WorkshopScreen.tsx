import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import { trackName, trackSize } from "../api/tracks";
import { TrackThumb } from "../board";
import type { Import } from "../generated/Import";
import { t } from "../messages";
import { Credits } from "../shell/Credits";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { FilePicker } from "../ui/FilePicker";
import { Glyph } from "../ui/Glyph";
import { titleOf } from "./files";
import { decode, fitted, keepPicture, PAPER } from "./keeping/pictures";
import { beginDraft, editorPath, type Place, writeDraft } from "./keeping/pieces";
import { Shelf } from "./Shelf";
import { BLANK, imported } from "./track/beginnings";
import { useDesigns } from "./useDesigns";
import { VariantWays } from "./variant/VariantWays";
import { Way } from "./Way";
import { newId, type Work } from "./work";
import "./workshop.css";

/** The ways to begin, and what this device has made so far. */
export default function WorkshopScreen(): JSX.Element {
  const { route } = useLocation();
  const { own, problem, reload } = useDesigns();
  if (!own) return <Interlude problem={problem} />;
  const { tracks, designs } = own;
  const begin = (from: string) => (): void =>
    route(`${editorPath({ kind: "track", id: newId() })}?from=${from}`);

  const create = async (work: Work): Promise<Place & { revision: string }> => {
    const place: Place = { kind: "track", id: newId() };
    return { ...place, revision: await beginDraft(place, work) };
  };
  const trace = async (file: File): Promise<void> => {
    const picture = await decode(file);
    const place = await create(BLANK);
    await keepPicture(place.id, picture, fitted(picture, PAPER)).catch(async (error) => {
      await writeDraft(place, undefined, [place.revision]);
      throw error;
    });
    route(editorPath(place));
  };
  const openTrack = async (file: File): Promise<void> => {
    const read = await request<Import>("POST", "/workshop/import", file);
    route(editorPath(await create(imported(read, titleOf(file)))));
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
        <section class="panel stack" aria-label={t("workshop-variants")}>
          <h2>{t("workshop-variants")}</h2>
          <Shelf designs={designs.filter(({ kind }) => kind === "variant")} onDeleted={reload} />
          <VariantWays />
        </section>
        {ownTracks.length > 0 && (
          <section class="panel stack" aria-label={t("workshop-your-tracks")}>
            <h2>{t("workshop-your-tracks")}</h2>
            <Shelf designs={ownTracks} onDeleted={reload} />
          </section>
        )}
        <section class="panel stack" aria-label={t("workshop-start")}>
          <h2>{t("workshop-start")}</h2>
          <div class="tiles">
            <button type="button" class="tile" onClick={begin("drawing")}>
              <Way glyph="pen" code="workshop-way-draw" />
            </button>
            <FilePicker class="tile" accept="image/*" onPick={trace}>
              <Way glyph="picture" code="workshop-way-trace" />
            </FilePicker>
            <button type="button" class="tile" onClick={begin("numbers")}>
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
                <button key={track.id} type="button" class="track" onClick={begin(track.id)}>
                  <TrackThumb outline={track.outline} />
                  <b>{trackName(track)}</b> <small class="muted">{trackSize(track.spec)}</small>
                </button>
              ))}
          </div>
          <small class="muted">{t("workshop-reconstruction")}</small>
        </section>
      </main>
      <Credits />
    </>
  );
}
