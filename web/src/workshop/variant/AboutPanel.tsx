import type { JSX } from "preact";
import { ranges } from "../../api/catalog";
import { trackName } from "../../api/tracks";
import { isSame } from "../../browser/same";
import type { TrackInfo } from "../../generated/TrackInfo";
import type { TrackSpec } from "../../generated/TrackSpec";
import type { Variant } from "../../generated/Variant";
import { t } from "../../messages";
import { labelled, Select, TextField } from "../../ui/fields";
import type { Editing } from "./editing";
import { withRules } from "./keys";

/** The track that a variant is meant for, if it names one. */
export function trackOf({ track }: Variant, tracks: TrackInfo[]): TrackSpec | undefined {
  return typeof track === "string"
    ? tracks.find(({ id, own }) => id === track && !own)?.spec
    : (track ?? undefined);
}

/** Its name, author and notes, and its track. A saved track is copied in. */
export function AboutPanel({
  editing: { variant, change },
  tracks,
}: {
  editing: Editing;
  tracks: TrackInfo[];
}): JSX.Element {
  const text = (key: "name" | "author" | "notes") => ({
    value: variant[key],
    most: ranges.heading[key]?.[1],
    onChange: (typed: string): void => change({ ...variant, [key]: typed }, key),
  });
  const offered = tracks.map((track): [Variant["track"], string] => [
    track.own ? track.spec : track.id,
    trackName(track),
  ]);
  const known = offered.find(([track]) => isSame(track, variant.track));
  if (!known && variant.track && typeof variant.track === "object") {
    offered.unshift([variant.track, t("variant-track.carried", { name: variant.track.name })]);
  }
  const setTrack = (track: Variant["track"]): void => {
    const moved = { ...variant, track };
    change(trackOf(moved, tracks)?.shortcuts.length === 0 ? withRules(moved, { shortcuts: false }) : moved);
  };
  return (
    <section class="panel variant-about" aria-label={t("variant-about")}>
      <TextField label={t("ui-name")} {...text("name")} />
      <TextField label={t("variant-about.author")} {...text("author")} />
      <TextField label={t("variant-about.notes")} lines={2} {...text("notes")} />
      <Select
        {...labelled("variant-track")}
        value={known?.[0] ?? variant.track}
        choices={[[null, t("variant-track.any")], ...offered]}
        onChange={setTrack}
      />
    </section>
  );
}
