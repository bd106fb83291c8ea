import type { JSX } from "preact";
import type { Setup } from "../generated/Setup";
import { figures, type Rules } from "../guide/rules";
import { signed, t } from "../messages";
import { clockName } from "../setup/ClockField";
import { SWITCHES, type SwitchName } from "../setup/switches";
import { variantTitle } from "../setup/VariantPicker";
import { useRules } from "../setup/variants";
import { labelled } from "../ui/fields";
import { tip } from "../ui/tooltip";

type Term = { label: string; help: string };

function terms({ variant, options, clock, hints }: Setup, rules: Rules, usualLaps?: number): Term[] {
  const { laps, garage, event, item_mix, legend_bonus, legend_level } = options;
  const switches = (Object.keys(SWITCHES) as SwitchName[]).filter((name) => options[name]);
  const all: (Term | false | null | undefined)[] = [
    variant && { label: variantTitle(variant), help: variant.notes || t("house-rules.summary") },
    laps === null
      ? { ...labelled("terms-usual-laps"), ...(usualLaps && { label: t("terms-laps", { laps: usualLaps }) }) }
      : labelled("terms-laps", { laps }),
    ...switches.map((name) => labelled(SWITCHES[name], figures(rules))),
    item_mix && { label: t("setup-own-counts"), help: t("terms-own-counts") },
    garage && { label: t("setup-upgrades"), help: t("terms-upgrades", garage) },
    event && { label: t(`event-${event}`), help: t(`event-${event}-text`) },
    !!legend_level && {
      label: t("terms-legend-level", { level: legend_level }),
      help: t(`difficulty-level-${legend_level}.help`),
    },
    legend_bonus !== 0 && {
      label: t("terms-legend-bonus", { bonus: signed(legend_bonus) }),
      help: t("setup-legend-bonus.help"),
    },
    hints === false && labelled("terms-no-hints"),
    clock ? labelled("terms-clock", { time: clockName(clock) }) : labelled("terms-no-clock"),
  ];
  return all.flatMap((term) => term || []);
}

/** The options of a table, each of which explains itself. */
export function SetupSummary({ setup, usualLaps }: { setup: Setup; usualLaps?: number }): JSX.Element {
  const rules = useRules(setup);
  return (
    <ul class="row" aria-label={t("terms")}>
      {terms(setup, rules, usualLaps).map(({ label, help }) => (
        <li key={label}>
          <button type="button" class="chip" {...tip(label, help)}>
            {label}
          </button>
        </li>
      ))}
    </ul>
  );
}
