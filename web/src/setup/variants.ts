import { catalog, isPublished } from "../api/catalog";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { useOutline } from "../board/useOutline";
import type { Programme } from "../generated/Programme";
import type { SavedVariant } from "../generated/SavedVariant";
import type { Setup } from "../generated/Setup";
import type { TrackInfo } from "../generated/TrackInfo";
import type { TrackSpec } from "../generated/TrackSpec";
import type { Variant } from "../generated/Variant";
import type { VariantInfo } from "../generated/VariantInfo";
import type { Rules } from "../guide/rules";
import { t } from "../messages";
import { HOME_TRACK } from "./presets";

/** The id by which a single race names the track that its variant brings. */
export const VARIANT_TRACK = "";

export const isOnVariantTrack = (programme: Programme): boolean =>
  programme.type === "race" && programme.track === VARIANT_TRACK;

/** A track that the variant holds in full, and not by its id. */
export function variantTrack({ variant }: Setup): TrackSpec | null {
  return typeof variant?.track === "object" ? variant.track : null;
}

/** The options stay as the form shows them, but nothing may name the variant's track or items. */
export function withoutVariant({ variant: _, ...setup }: Setup): Setup {
  const { programme, options } = setup;
  return {
    ...setup,
    programme: isOnVariantTrack(programme) ? { type: "race", track: HOME_TRACK } : programme,
    options: Object.keys(options.item_mix ?? {}).every(isPublished)
      ? options
      : { ...options, item_mix: null },
  };
}

/** The variant sets every option, and the track if it has one. */
export function withVariant(setup: Setup, { variant, options }: VariantInfo): Setup {
  const { programme, ...rest } = withoutVariant(setup);
  const track = typeof variant.track === "string" ? variant.track : variant.track && VARIANT_TRACK;
  return { ...rest, variant, options, programme: track === null ? programme : { type: "race", track } };
}

/** Its name and its author, as far as it has them. */
export function variantTitle({ name, author }: Variant): string {
  const title = name || t("house-rules-unnamed");
  return author ? t("house-rules-by", { title, author }) : t("house-rules-named", { title });
}

export const describe = (variant: Variant): Promise<VariantInfo> =>
  request("POST", "/workshop/describe-variant", variant);
export const loadVariants = (): Promise<SavedVariant[]> => request("GET", "/variants");
export const loadExamples = (): Promise<VariantInfo[]> => request("GET", "/workshop/examples");

/** The rules of a game, with a sentence for each number that is not the published one. */
export type HouseRules = Rules & Pick<VariantInfo, "changes" | "effects">;

export const publishedRules = (): HouseRules => ({ ...catalog, changes: [], effects: {} });

/** What a set-up plays by. The published game stands in until the server has spelt its variant out. */
export function useRules({ variant, options }: Setup): HouseRules {
  const { value } = useAnswer(JSON.stringify(variant), async () => variant && describe(variant));
  return { ...(value ?? publishedRules()), options };
}

/** `tracks`, after the variant's own where it can be raced. */
export function useOfferedTracks(setup: Setup, tracks: TrackInfo[]): TrackInfo[] {
  const spec = variantTrack(setup);
  const outline = useOutline(spec);
  if (!spec || !outline || setup.programme.type !== "race") return tracks;
  return [{ id: VARIANT_TRACK, own: true, spec, outline }, ...tracks];
}
