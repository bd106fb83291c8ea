import { useRef } from "preact/hooks";
import { request } from "../../api/http";
import { useLatestAnswer } from "../../api/useAnswer";
import type { KeyFault } from "../../generated/KeyFault";
import type { SampleRoad } from "../../generated/SampleRoad";
import type { Variant } from "../../generated/Variant";
import type { VariantInspection } from "../../generated/VariantInspection";
import { type HouseRules, publishedRules } from "../../setup/variants";
import type { Keeper } from "../keeping/keeper";
import type { VariantWork } from "../work";
import { whole } from "./beginnings";
import { withoutMix } from "./keys";

/** A variant being edited, and what the server makes of it. */
export interface Editing {
  variant: Variant;
  /** Changes in a row that name the same `gesture` are undone together. */
  change(variant: Variant, gesture?: string): void;
  /** These two are of the latest version that had no fault. */
  rules: HouseRules;
  road?: SampleRoad;
  faults: KeyFault[];
  /** Why the server could not be asked. */
  problem?: string;
  isBehind: boolean;
}

export function useEditing({ draft }: Keeper<VariantWork>): Editing {
  const variant = withoutMix(whole(draft.work.value.variant));
  const check = (): Promise<VariantInspection> => request("POST", "/workshop/check-variant", variant);
  const { value, problem, isBehind } = useLatestAnswer(draft.work.value, check);
  const sound = useRef<Extract<VariantInspection, { type: "sound" }> | undefined>(undefined);
  if (value?.type === "sound") sound.current = value;
  return {
    variant,
    change: (changed, gesture) => draft.change({ variant: changed }, gesture),
    rules: sound.current?.info ?? publishedRules(),
    road: sound.current?.road,
    faults: value?.type === "faulty" ? value.faults : [],
    problem,
    isBehind,
  };
}
