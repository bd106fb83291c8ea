import type { Card } from "../generated/Card";
import type { Catalog } from "../generated/Catalog";
import type { CatalogInfo } from "../generated/CatalogInfo";
import type { Face } from "../generated/Face";
import type { FormLimits } from "../generated/FormLimits";
import type { KeyRanges } from "../generated/KeyRanges";
import type { LevelInfo } from "../generated/LevelInfo";
import { request } from "./http";

/** What is in the box. These are filled before anything is drawn. */
export let catalog: Catalog;
export let bots: LevelInfo[];
export let limits: FormLimits;
export let ranges: KeyRanges;

export async function loadCatalog(): Promise<void> {
  ({ catalog, bots, limits, ranges } = await request<CatalogInfo>("GET", "/catalog"));
}

export function entry<T extends { id: string }>(entries: T[], id: string): T {
  const found = entries.find((candidate) => candidate.id === id);
  if (!found) throw new Error(`The catalog has no “${id}”.`);
  return found;
}

export const face = (card: Card): Face => entry(catalog.cards, card);

/** Whether an item of this id is in the published game. */
export const isPublished = (id: string): boolean => catalog.items.some((item) => item.id === id);
