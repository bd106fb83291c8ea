import { limits } from "../api/catalog";
import type { Message } from "../generated/Message";
import type { TrackSpec } from "../generated/TrackSpec";
import type { Variant } from "../generated/Variant";
import { t } from "../messages";

export interface TrackWork {
  spec: TrackSpec;
  /** The points so far, while a new road is being drawn. */
  sketch?: { x: number; y: number }[];
  /** What an import had to say, until it is dismissed. Release 0.1.0 stored text. */
  notes?: (Message | string)[];
}

export interface VariantWork {
  variant: Variant;
}

/** What an editor holds. The server keeps it as it is, so every later release must be able to open it. */
export type Work = TrackWork | VariantWork;

export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export function nameOf(work: Work): string {
  return ("spec" in work ? work.spec.name : work.variant.name) || t("workshop-untitled");
}

export function copyOf<T extends Work>(work: T): T {
  const spare = limits.design_name - t("workshop-copy", { name: "" }).length;
  const name = t("workshop-copy", { name: [...nameOf(work)].slice(0, spare).join("") });
  return "spec" in work
    ? { ...work, spec: { ...work.spec, name } }
    : { ...work, variant: { ...work.variant, name } };
}
