import type { Options } from "../generated/Options";

export type Strength = Pick<Options, "legend_bonus" | "legend_level" | "rivals">;

const PRINTED: Strength = { legend_bonus: 0, legend_level: null, rivals: false };

/** From the weakest Legends to the strongest. Each id has a message, `difficulty-ID`. */
export const DIFFICULTIES: [id: string, strength: Strength][] = [
  ["gentle", { ...PRINTED, legend_bonus: -3 }],
  ["easy", { ...PRINTED, legend_bonus: -1 }],
  ["printed", PRINTED],
  ...[1, 2, 3, 4, 5, 6].map((level): [string, Strength] => [
    `level-${level}`,
    { ...PRINTED, legend_level: level },
  ]),
  ["rivals", { ...PRINTED, legend_level: 6, rivals: true }],
];

/** The step of the ladder that the options stand on, if any. */
export function difficultyOf({ legend_bonus, legend_level, rivals }: Strength): string | undefined {
  return DIFFICULTIES.find(
    ([, step]) =>
      step.legend_bonus === legend_bonus && step.legend_level === legend_level && step.rivals === rivals,
  )?.[0];
}
