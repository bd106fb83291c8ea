import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../api/catalog";
import type { Programme } from "../generated/Programme";
import { t } from "../messages";
import { PlaytestButton } from "../playtest/PlaytestButton";
import type { Version } from "../playtest/versions";
import { SUPER_KART, tableFor } from "../setup/presets";
import { useStart } from "../setup/useStart";
import { Field, Stepper } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { Action } from "./Action";
import type { Keeper } from "./keeping/keeper";
import { save } from "./keeping/useKeeper";
import { PrintDialog } from "./PrintDialog";
import { nameOf, type Work } from "./work";

export function CarsField({
  cars,
  onChange,
}: {
  cars: number;
  onChange: (cars: number) => void;
}): JSX.Element {
  return (
    <Field label={t("trial-field-cars")}>
      <Stepper label={t("trial-field-cars")} min={2} max={limits.cars} value={cars} onChange={onChange} />
    </Field>
  );
}

interface EditorActionsProps {
  keeper: Keeper<Work>;
  disabled?: boolean;
  /** The button that hands the work to someone else. */
  share: JSX.Element;
  version: Version;
  cars: number;
  /** What to race once the work is saved. */
  programme: () => Programme;
  /** The fields that choose the rest of `version`. */
  children: ComponentChildren;
  onCars: (cars: number) => void;
}

/** Saves what an editor holds, shares it, or tries it: on paper, with bots, and at the wheel. */
export function EditorActions({
  keeper,
  disabled,
  share,
  version,
  cars,
  programme,
  children,
  onCars,
}: EditorActionsProps): JSX.Element {
  const [printing, setPrinting] = useState(false);
  const { start } = useStart();
  const race = async (): Promise<void> => {
    await save(keeper);
    const { seats } = tableFor({ ...SUPER_KART, rivals: cars - 1 });
    await start({
      seats,
      setup: { programme: programme(), variant: version.variant, options: version.options },
    });
  };
  return (
    <fieldset class="panel editor-actions" aria-label={t("editor-actions")} disabled={disabled}>
      <Action glyph="save" label={t("ui-save")} act={() => save(keeper)} />
      {share}
      <button type="button" class="button" onClick={() => setPrinting(true)}>
        <Glyph name="printer" />
        {t("editor-print")}
      </button>
      <PlaytestButton id={keeper.id.value} version={version} cars={cars}>
        {children}
        <CarsField cars={cars} onChange={onCars} />
      </PlaytestButton>
      <Action glyph="flag" label={t("workshop-race")} primary act={race} />
      {printing && (
        <PrintDialog
          version={version}
          name={nameOf(keeper.draft.work.value)}
          isForOwners={"variant" in keeper.draft.work.value}
          onClose={() => setPrinting(false)}
        >
          {children}
        </PrintDialog>
      )}
    </fieldset>
  );
}
