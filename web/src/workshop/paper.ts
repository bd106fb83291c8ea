import type { Paper } from "../generated/Paper";

/** Where the usual paper is US Letter, by Unicode's CLDR. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** The usual paper for a language tag. One that names no region gets what most of the world uses. */
export function paperFor(tag: string): Paper {
  return tag
    .split("-")
    .slice(1)
    .some((part) => LETTER_REGIONS.includes(part))
    ? "letter"
    : "a4";
}
