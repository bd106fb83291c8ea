import type { Prompt } from "../generated/Prompt";

/** A decision and those that are sure to follow it, which are all offered at once. */
export function stagesOf(prompt: Prompt): Prompt[] {
  return [prompt, ...(prompt.sequel ? stagesOf(prompt.sequel) : [])];
}
