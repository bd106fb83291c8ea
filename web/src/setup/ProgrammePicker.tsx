import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { catalog, limits } from "../api/catalog";
import { address } from "../api/paths";
import { trackName, trackSize } from "../api/tracks";
import { TrackThumb } from "../board";
import type { CustomRace } from "../generated/CustomRace";
import type { Programme } from "../generated/Programme";
import type { RaceEvent } from "../generated/RaceEvent";
import type { TrackInfo } from "../generated/TrackInfo";
import { rich, t } from "../messages";
import { type Choices, Dropdown, Field, labelled, Segments, Stepper } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { isOnVariantTrack } from "./variants";

const FIRST_RACE: CustomRace = { track: "baby-park", event: "inauguration" };

const KINDS: [Programme, string][] = [
  [{ type: "race", track: "baby-park" }, t("setup-format.race")],
  [{ type: "cup" }, t("cup")],
  [{ type: "season", id: "1961" }, t("setup-format.season")],
  [{ type: "random-season", races: 3 }, t("setup-format.random")],
  [
    { type: "custom-season", races: [FIRST_RACE, { track: "usa", event: "speed-record" }] },
    t("setup-format.custom"),
  ],
];

interface PickerProps<P = Programme> {
  programme: P;
  tracks: TrackInfo[];
  onChange: (programme: Programme) => void;
}

type Of<T> = Extract<Programme, { type: T }>;

/** The tracks that a programme names. */
export function tracksOf(programme: Programme, tracks: TrackInfo[]): TrackInfo[] {
  const ids = (): string[] => {
    if (programme.type === "race") return [programme.track];
    if (programme.type === "custom-season") return programme.races.map(({ track }) => track);
    return programme.type === "cup" ? catalog.cup : [];
  };
  return tracks.filter(({ id, own }) => ids().includes(id) && !(own && programme.type === "cup"));
}

export const eventChoices = (): Choices<RaceEvent> => catalog.events.map(({ id }) => [id, t(`event-${id}`)]);

const trackChoices = (tracks: TrackInfo[], own: boolean): Choices<string> =>
  tracks.filter((track) => track.own === own).map((track) => [track.id, trackName(track)]);

function Tracks({ programme, tracks, onChange }: PickerProps<Of<"race">>): JSX.Element {
  return (
    <div class="tracks" role="radiogroup" aria-label={t("setup-track")}>
      {tracks.map((track) => (
        <label key={track.id} class="pick track">
          <input
            type="radio"
            name="track"
            checked={track.id === programme.track}
            onChange={() => onChange({ type: "race", track: track.id })}
          />
          <TrackThumb outline={track.outline} />
          <b>{trackName(track)}</b> <small class="muted">{trackSize(track.spec)}</small>{" "}
          {track.own && <span class="chip own-track">{t("setup-own-track")}</span>}
        </label>
      ))}
    </div>
  );
}

function Calendar({ programme, tracks, onChange }: PickerProps<Of<"season">>): JSX.Element {
  const races = catalog.seasons.find(({ id }) => id === programme.id)?.races ?? [];
  return (
    <>
      <Segments
        label={t("setup-year")}
        value={programme.id}
        choices={catalog.seasons.map(({ id }) => [id, t(`season-${id}`)] as const)}
        onChange={(id) => onChange({ type: "season", id })}
      />
      <ol class="tracks">
        {races.map(([id, event], index) => {
          const track = tracks.find((candidate) => candidate.id === id);
          return (
            <li key={event} class="track">
              {track && <TrackThumb outline={track.outline} />}
              <b>{t("setup-fixture", { number: index + 1, track: t(`track-${id}`) })}</b>
              <small class="muted">
                {t("setup-fixture.event", { name: t(`event-${event}`), text: t(`event-${event}-text`) })}
              </small>
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function CupCalendar({ tracks }: { tracks: TrackInfo[] }): JSX.Element {
  return (
    <ol class="tracks">
      {tracksOf({ type: "cup" }, tracks).map((track, index) => (
        <li key={track.id} class="track">
          <TrackThumb outline={track.outline} />
          <b>{t("setup-fixture", { number: index + 1, track: trackName(track) })}</b>
          <small class="muted">{trackSize(track.spec)}</small>
        </li>
      ))}
    </ol>
  );
}

function CustomCalendar({
  programme: { races },
  tracks,
  onChange,
}: PickerProps<Of<"custom-season">>): JSX.Element {
  const set = (changed: CustomRace[]): void => onChange({ type: "custom-season", races: changed });
  return (
    <>
      <ol class="stack">
        {races.map((race, index) => (
          <li key={index} class="fixture">
            <b>{index + 1}</b>
            <Dropdown
              label={t("setup-fixture.track-label", { number: index + 1 })}
              value={race.track}
              choices={trackChoices(tracks, false)}
              group={{ label: t("setup-own-track.group"), choices: trackChoices(tracks, true) }}
              onChange={(track) => set(races.with(index, { ...race, track }))}
            />
            <Dropdown
              label={t("setup-fixture.event-label", { number: index + 1 })}
              value={race.event}
              choices={eventChoices()}
              onChange={(event) => set(races.with(index, { ...race, event }))}
            />
            <button
              type="button"
              class="button quiet"
              aria-label={t("setup-fixture.remove", { number: index + 1 })}
              disabled={races.length === 1}
              onClick={() => set(races.toSpliced(index, 1))}
            >
              <Glyph name="close" />
            </button>
            <small class="muted">{t(`event-${race.event}-text`)}</small>
          </li>
        ))}
      </ol>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={races.length >= limits.races}
          onClick={() => set([...races, FIRST_RACE])}
        >
          <Glyph name="plus" />
          {t("setup-add-race")}
        </button>
      </div>
    </>
  );
}

/** What is raced: one track, the cup, or a season. */
export function ProgrammePicker(props: PickerProps): JSX.Element {
  const { programme, onChange } = props;
  // Each format is found as it was left. A variant's track is not kept, since the variant may be gone by then.
  const left = useRef(new Map<Programme["type"], Programme>()).current;
  const changeFormat = (fresh: Programme): void => {
    if (!isOnVariantTrack(programme)) left.set(programme.type, programme);
    onChange(left.get(fresh.type) ?? fresh);
  };
  return (
    <section class="panel stack" aria-label={t("setup-programme")}>
      <h2>{t("setup-programme.heading")}</h2>
      <Segments
        label={t("setup-format")}
        value={KINDS.find(([kind]) => kind.type === programme.type)?.[0] ?? programme}
        choices={KINDS}
        onChange={changeFormat}
      />
      {programme.type === "race" && <Tracks {...props} programme={programme} />}
      {programme.type === "cup" && <CupCalendar tracks={props.tracks} />}
      {programme.type === "season" && <Calendar {...props} programme={programme} />}
      {programme.type === "custom-season" && <CustomCalendar {...props} programme={programme} />}
      {programme.type === "random-season" && (
        <Field {...labelled("setup-races")}>
          <Stepper
            label={t("setup-races")}
            min={1}
            max={limits.races}
            value={programme.races}
            onChange={(races) => onChange({ ...programme, races })}
          />
        </Field>
      )}
      {tracksOf(programme, props.tracks).some(({ id }) => id === "baby-park") && (
        <small class="muted">
          {rich("setup-reconstruction", { link: (words) => <a href={address("/workshop")}>{words}</a> })}
        </small>
      )}
    </section>
  );
}
