import type { JSX } from "preact";
import { catalog, eventInfo } from "../api/catalog";
import { TrackThumb } from "../board";
import type { CustomRace } from "../generated/CustomRace";
import type { Programme } from "../generated/Programme";
import type { RaceEvent } from "../generated/RaceEvent";
import type { TrackInfo } from "../generated/TrackInfo";
import { Field, Segments, Stepper } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { count } from "../ui/words";

const MOST_RACES = 20;
const FIRST_RACE: CustomRace = { track: "baby-park", event: "inauguration" };

const KINDS: [Programme, string][] = [
  [{ type: "race", track: "baby-park" }, "One race"],
  [{ type: "season", id: "1961" }, "Season"],
  [{ type: "random-season", races: 3 }, "Random season"],
  [{ type: "custom-season", races: [FIRST_RACE, { track: "usa", event: "speed-record" }] }, "Custom season"],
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
    return [];
  };
  return tracks.filter(({ id }) => ids().includes(id));
}

export function EventOptions(): JSX.Element {
  return (
    <>
      {catalog.events.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </>
  );
}

function Tracks({ programme, tracks, onChange }: PickerProps<Of<"race">>): JSX.Element {
  return (
    <div class="tracks" role="radiogroup" aria-label="Track">
      {tracks.map(({ id, spec, outline }) => (
        <label key={id} class="pick track">
          <input
            type="radio"
            name="track"
            checked={id === programme.track}
            onChange={() => onChange({ type: "race", track: id })}
          />
          <TrackThumb outline={outline} />
          <b>{spec.name}</b>{" "}
          <small class="muted">
            {count(spec.length, "space")} · {count(spec.corners.length, "corner")}
          </small>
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
        label="Year"
        value={programme.id}
        choices={catalog.seasons.map(({ id }) => [id, id] as const)}
        onChange={(id) => onChange({ type: "season", id })}
      />
      <ol class="tracks">
        {races.map(([id, event], index) => {
          const track = tracks.find((candidate) => candidate.id === id);
          return (
            <li key={event} class="track">
              {track && <TrackThumb outline={track.outline} />}
              <b>
                {index + 1}. {track?.spec.name}
              </b>
              <small class="muted">
                {eventInfo(event).name}: {eventInfo(event).text}
              </small>
            </li>
          );
        })}
      </ol>
    </>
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
            <select
              class="input"
              aria-label={`Track of race ${index + 1}`}
              value={race.track}
              onChange={(event) => set(races.with(index, { ...race, track: event.currentTarget.value }))}
            >
              {tracks.map(({ id, spec }) => (
                <option key={id} value={id}>
                  {spec.name}
                </option>
              ))}
            </select>
            <select
              class="input"
              aria-label={`Event of race ${index + 1}`}
              value={race.event}
              onChange={(event) =>
                set(races.with(index, { ...race, event: event.currentTarget.value as RaceEvent }))
              }
            >
              <EventOptions />
            </select>
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove race ${index + 1}`}
              disabled={races.length === 1}
              onClick={() => set(races.toSpliced(index, 1))}
            >
              <Glyph name="close" />
            </button>
            <small class="muted">{eventInfo(race.event).text}</small>
          </li>
        ))}
      </ol>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={races.length >= MOST_RACES}
          onClick={() => set([...races, FIRST_RACE])}
        >
          <Glyph name="plus" />
          Add a race
        </button>
      </div>
    </>
  );
}

/** What is raced: one track, or a season. */
export function ProgrammePicker(props: PickerProps): JSX.Element {
  const { programme, onChange } = props;
  return (
    <section class="panel stack" aria-label="Programme">
      <h2>Where to?</h2>
      <Segments
        label="Format"
        value={KINDS.find(([kind]) => kind.type === programme.type)?.[0] ?? programme}
        choices={KINDS}
        onChange={onChange}
      />
      {programme.type === "race" && <Tracks {...props} programme={programme} />}
      {programme.type === "season" && <Calendar {...props} programme={programme} />}
      {programme.type === "custom-season" && <CustomCalendar {...props} programme={programme} />}
      {programme.type === "random-season" && (
        <Field
          label="Races"
          help="Tracks and events are drawn by lot, from the expansions that you switch on."
        >
          <Stepper
            label="Races"
            min={1}
            max={MOST_RACES}
            value={programme.races}
            onChange={(races) => onChange({ ...programme, races })}
          />
        </Field>
      )}
      {tracksOf(programme, props.tracks).some(({ id }) => id === "baby-park") && (
        <small class="muted">
          Baby Park’s numbers are a reconstruction: the published rules do not give them. If you own the
          board, <a href="/workshop">correct them in the workshop</a>.
        </small>
      )}
    </section>
  );
}
