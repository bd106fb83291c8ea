import type { JSX } from "preact";
import { figures, type Rules } from "../guide/rules";
import { signed, t } from "../messages";
import { labelled } from "../ui/fields";
import { tip } from "../ui/tooltip";
import { SWITCHES, type SwitchName } from "./switches";

export type Term = { label: string; help: string };

/** The options that are on, but for the laps. */
export function optionTerms(rules: Rules): Term[] {
  const { options } = rules;
  const { garage, event, item_mix, legend_bonus, legend_level } = options;
  const switches = (Object.keys(SWITCHES) as SwitchName[]).filter((name) => options[name]);
  const all: (Term | false | null)[] = [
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
  ];
  return all.flatMap((term) => term || []);
}

/** Options, each of which explains itself. */
export function Terms({ terms }: { terms: Term[] }): JSX.Element {
  return (
    <ul class="row" aria-label={t("terms")}>
      {terms.map(({ label, help }) => (
        <li key={label}>
          <button type="button" class="chip" {...tip(label, help)}>
            {label}
          </button>
        </li>
      ))}
    </ul>
  );
}
