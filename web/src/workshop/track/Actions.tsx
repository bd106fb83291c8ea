import type { JSX } from "preact";
import { catalog } from "../../api/catalog";
import { useAnswer } from "../../api/useAnswer";
import { t } from "../../messages";
import { onTrack, type Version } from "../../playtest/versions";
import { loadOffered } from "../../setup/OwnVariants";
import { SUPER_KART } from "../../setup/presets";
import { quickTrack } from "../../setup/quickRace";
import { labelled, Select, Switch } from "../../ui/fields";
import { complain } from "../../ui/notices";
import { Action } from "../Action";
import { EditorActions } from "../EditorActions";
import { download } from "../files";
import { save } from "../keeping/useKeeper";
import { useTrial } from "../useTrial";
import { optionsOf } from "../variant/keys";
import type { EditorState } from "./editorState";

/** The rules to try a track with, and the field that chooses them. Until then, they are those that it has the spaces for. */
export function useTrialRules({ keeper, spec: { value: spec } }: EditorState): [Version, JSX.Element] {
  const [trial, change] = useTrial(keeper.id.value);
  const { value: variants = [] } = useAnswer("variants", loadOffered);
  const offered = new Map<string, Omit<Version, "track"> & { name: string }>([
    ["classic", { name: t("preset-classic"), options: catalog.options }],
    ["kart", { name: t("preset-super-kart"), options: { ...catalog.options, ...SUPER_KART.options } }],
  ]);
  for (const { id, variant } of variants) {
    offered.set(`variant:${id}`, { name: variant.name, variant, options: optionsOf(variant) });
  }
  const usual = spec.shortcuts.length + spec.item_boxes.length > 0 ? "kart" : "classic";
  const chosen = trial.rules && offered.has(trial.rules) ? trial.rules : usual;
  const field = (
    <Select
      {...labelled("editor-rules")}
      choices={[...offered].map(([key, { name }]) => [key, name])}
      value={chosen}
      onChange={(rules) => change({ rules })}
    />
  );
  return [onTrack(offered.get(chosen) ?? catalog, spec), field];
}

export function QuickRaceSwitch({ editor: { keeper } }: { editor: EditorState }): JSX.Element {
  const choose = async (isOn: boolean): Promise<void> => {
    quickTrack.value = { id: isOn ? keeper.id.value : "" };
    if (!isOn) return;
    await save(keeper).catch((error) => {
      quickTrack.value = { id: "" };
      complain(error);
    });
  };
  return (
    <Switch
      {...labelled("editor-quick-race")}
      value={quickTrack.value.id === keeper.id.value}
      onChange={choose}
    />
  );
}

interface ActionsProps {
  editor: EditorState;
  version: Version;
  /** The field that chooses the rules. */
  children: JSX.Element;
}

/** What can be done with the track. */
export function Actions({ editor: { keeper, draft, spec }, version, children }: ActionsProps): JSX.Element {
  const [{ cars }, change] = useTrial(keeper.id.value);
  return (
    <EditorActions
      keeper={keeper}
      disabled={draft.work.value.sketch !== undefined}
      share={
        <Action
          glyph="download"
          label={t("ui-download")}
          act={() => download("/workshop/export", spec.value, spec.value.name, "toml")}
        />
      }
      version={version}
      cars={cars}
      onCars={(cars) => change({ cars })}
      programme={() => ({ type: "race", track: keeper.id.value })}
    >
      {children}
    </EditorActions>
  );
}
