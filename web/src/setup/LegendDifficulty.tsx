import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../api/catalog";
import { t } from "../messages";
import { Field, labelled, Select, Stepper, Switch } from "../ui/fields";
import { DIFFICULTIES, difficultyOf, type Strength } from "./difficulty";
import { SWITCHES } from "./switches";

const OWN = "own";

interface DifficultyProps {
  strength: Strength;
  onChange: (change: Partial<Strength>) => void;
}

function Parts({ strength, onChange }: DifficultyProps): JSX.Element {
  return (
    <div class="stack dependent">
      <Field {...labelled("setup-legend-bonus")}>
        <Stepper
          label={t("setup-legend-bonus")}
          min={limits.legend_bonus[0]}
          max={limits.legend_bonus[1]}
          value={strength.legend_bonus}
          onChange={(legend_bonus) => onChange({ legend_bonus })}
        />
      </Field>
      <Field {...labelled("setup-legend-level")}>
        <Stepper
          label={t("setup-legend-level")}
          min={0}
          max={limits.legend_level}
          value={strength.legend_level ?? 0}
          onChange={(level) =>
            onChange(level > 0 ? { legend_level: level } : { legend_level: null, rivals: false })
          }
        />
      </Field>
      {strength.legend_level !== null && (
        <Switch
          {...labelled(SWITCHES.rivals)}
          value={strength.rivals}
          onChange={(rivals) => onChange({ rivals })}
        />
      )}
    </div>
  );
}

/** One choice of how strong the Legends are. Its last entry opens the parts that the others set. */
export function LegendDifficulty(props: DifficultyProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const chosen = (!opened && difficultyOf(props.strength)) || OWN;
  const choose = (id: string): void => {
    const step = DIFFICULTIES.find(([known]) => known === id);
    setOpened(!step);
    if (step) props.onChange(step[1]);
  };
  return (
    <>
      <Select
        label={t("setup-difficulty")}
        help={t(`difficulty-${chosen}.help`)}
        value={chosen}
        choices={[...DIFFICULTIES.map(([id]) => id), OWN].map((id) => [id, t(`difficulty-${id}`)])}
        onChange={choose}
      />
      {chosen === OWN && (
        <div onFocusIn={() => setOpened(true)}>
          <Parts {...props} />
        </div>
      )}
    </>
  );
}
