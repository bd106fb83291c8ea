import type { JSX } from "preact";
import { roundsLost } from "../coach/describe";
import type { DriverRecord } from "../generated/DriverRecord";
import { rich, t } from "../messages";

const SHOWN = 4;

/** The kinds of mistake, by what they cost. */
export function Slips({ slips }: DriverRecord): JSX.Element | null {
  const [worst] = slips;
  if (!worst) return null;
  return (
    <section class="panel stack" aria-label={t("record-slips")}>
      <h2>{t("record-slips")}</h2>
      <p>
        {rich("record-slips.worst", {
          name: t(`slip-${worst.slip}`),
          advice: t(`slip-${worst.slip}.advice`),
        })}
      </p>
      <ol class="bars">
        {slips.slice(0, SHOWN).map((cost) => (
          <li
            key={cost.slip}
            class={cost === worst ? "own" : ""}
            style={{ "--share": cost.rounds / worst.rounds }}
          >
            <span>{t(`slip-${cost.slip}`)}</span> <b>{roundsLost(cost.rounds)}</b>
          </li>
        ))}
      </ol>
      <small class="muted">{t("record-slips.text")}</small>
    </section>
  );
}
