import type { JSX } from "preact";
import type { Setup } from "../generated/Setup";
import type { Rules } from "../guide/rules";
import { t } from "../messages";
import { clockName } from "../setup/ClockField";
import { Differences } from "../setup/Differences";
import { optionTerms, type Term, Terms } from "../setup/Terms";
import { useRules, variantTitle } from "../setup/variants";
import { labelled } from "../ui/fields";

function terms(
  { variant, options: { laps }, clock, hints }: Setup,
  rules: Rules,
  usualLaps?: number,
): Term[] {
  const all: (Term | false | null | undefined)[] = [
    variant && { label: variantTitle(variant), help: variant.notes || t("house-rules.summary") },
    laps === null
      ? { ...labelled("terms-usual-laps"), ...(usualLaps && { label: t("terms-laps", { laps: usualLaps }) }) }
      : labelled("terms-laps", { laps }),
    ...optionTerms(rules),
    hints === false && labelled("terms-no-hints"),
    clock ? labelled("terms-clock", { time: clockName(clock) }) : labelled("terms-no-clock"),
  ];
  return all.flatMap((term) => term || []);
}

/** The options of a table, and what its variant changes. */
export function SetupSummary({ setup, usualLaps }: { setup: Setup; usualLaps?: number }): JSX.Element {
  const rules = useRules(setup);
  return (
    <>
      <Terms terms={terms(setup, rules, usualLaps)} />
      {setup.variant && (
        <details class="differences-fold" open>
          <summary>{t("differences")}</summary>
          <Differences rules={rules} />
        </details>
      )}
    </>
  );
}
