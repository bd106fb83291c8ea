import type { JSX } from "preact";
import { AdviceName, rounds } from "../coach/describe";
import type { Situation } from "../cockpit/seating";
import type { Advice } from "../generated/Advice";
import { say, t } from "../messages";

interface ComparedProps {
  title: string;
  advice: Advice;
  situation: Situation;
  better?: boolean;
}

/** One of two choices side by side: what it was, what it loses against the best, and why. */
export function Compared({ title, advice, situation, better }: ComparedProps): JSX.Element {
  return (
    <div class={better ? "compared better" : "compared"}>
      <div class="field">
        <h3 class="eyebrow">{title}</h3>
        <span class="verdict">{!better && t("hint-loss", { rounds: rounds(advice.loss) })}</span>
      </div>
      <AdviceName advice={advice} situation={situation} />
      <p>{say(advice.why)}</p>
    </div>
  );
}
