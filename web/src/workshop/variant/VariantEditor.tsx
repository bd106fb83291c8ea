import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadTracks, trackName } from "../../api/tracks";
import { useAnswer } from "../../api/useAnswer";
import type { CountChange } from "../../generated/CountChange";
import type { TrackInfo } from "../../generated/TrackInfo";
import { t } from "../../messages";
import { BalanceDialog } from "../../playtest/BalanceDialog";
import { onTrack } from "../../playtest/versions";
import { Differences } from "../../setup/Differences";
import { OptionGroups } from "../../setup/OptionGroups";
import { HOME_TRACK } from "../../setup/presets";
import { VARIANT_TRACK } from "../../setup/variants";
import { Interlude } from "../../shell/Interlude";
import { Select } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import { CarsField, EditorActions } from "../EditorActions";
import { EditorBar } from "../EditorBar";
import type { Keeper } from "../keeping/keeper";
import { useKeeper } from "../keeping/useKeeper";
import { useTrial } from "../useTrial";
import type { VariantWork } from "../work";
import { AboutPanel, trackOf } from "./AboutPanel";
import { begin, VARIANTS } from "./beginnings";
import { type Editing, useEditing } from "./editing";
import { FaultList } from "./FaultList";
import { ItemsPanel } from "./ItemsPanel";
import { countsOf, optionsOf, withCounts, withRules } from "./keys";
import { NumbersPanel } from "./NumbersPanel";
import { ShareDialog } from "./ShareDialog";
import { VariantTerms } from "./VariantOffer";
import "../workshop.css";
import "./variant.css";
import "./item.css";

export default function VariantScreen({ id }: { id: string }): JSX.Element {
  const { keeper, problem } = useKeeper(VARIANTS, id, begin);
  const tracks = useAnswer("tracks", loadTracks);
  const home = tracks.value?.find(({ id }) => id === HOME_TRACK);
  if (!keeper || !tracks.value || !home) return <Interlude problem={problem ?? tracks.problem} />;
  return <VariantEditor keeper={keeper} tracks={tracks.value} home={home} />;
}

function Faults({ editing: { faults, problem } }: { editing: Editing }): JSX.Element | null {
  if (faults.length === 0 && !problem) return null;
  return (
    <section class="panel faults" aria-label={t("editor-faults")}>
      {problem ? (
        <p class="problem">{t("editor-faults.unchecked", { problem })}</p>
      ) : (
        <FaultList faults={faults} />
      )}
    </section>
  );
}

interface VariantEditorProps {
  keeper: Keeper<VariantWork>;
  tracks: TrackInfo[];
  /** For a variant that names none. */
  home: TrackInfo;
}

function VariantEditor({ keeper, tracks, home }: VariantEditorProps): JSX.Element {
  const editing = useEditing(keeper);
  const { variant, rules, change } = editing;
  const [trial, setTrial] = useTrial(keeper.id.value);
  const [dialog, setDialog] = useState<"share" | "balance">();
  const close = (): void => setDialog(undefined);

  const [options, own] = [optionsOf(variant), trackOf(variant, tracks)];
  const usual = own ? VARIANT_TRACK : home.id;
  const elsewhere = tracks.find(({ id }) => id === trial.track);
  const version = onTrack({ variant, options }, elsewhere?.spec ?? own ?? home.spec);
  const choices = tracks.map((track) => [track.id, trackName(track)] as const);
  const trackField = (
    <Select
      label={t("setup-track")}
      value={elsewhere?.id ?? usual}
      choices={own ? [[VARIANT_TRACK, t("variant-track.own")], ...choices] : choices}
      onChange={(track) => setTrial({ track: track === usual ? undefined : track })}
    />
  );
  const setCars = (cars: number): void => setTrial({ cars });
  const apply = (changes: CountChange[]): void => {
    change(
      withCounts(variant, {
        ...countsOf(variant),
        ...Object.fromEntries(changes.map(({ item, to }) => [item, to])),
      }),
    );
    close();
  };
  return (
    <>
      <EditorBar keeper={keeper} rules={rules} />
      <main class="page variant-editor">
        <div class="stack">
          <AboutPanel editing={editing} tracks={tracks} />
          {options.items && (
            <ItemsPanel editing={editing}>
              <button type="button" class="button" onClick={() => setDialog("balance")}>
                <Glyph name="scales" />
                {t("balance")}
              </button>
            </ItemsPanel>
          )}
          <OptionGroups
            setup={{ programme: { type: "race", track: home.id }, options }}
            rules={rules}
            tracks={[{ ...home, spec: own ?? home.spec }]}
            legends
            isVariant
            onChange={(part) => change(withRules(variant, part.options ?? {}))}
          />
          <NumbersPanel editing={editing} />
        </div>
        <div class="variant-side">
          <Faults editing={editing} />
          <section
            class="panel stack variant-summary"
            aria-label={t("differences")}
            aria-busy={editing.isBehind}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keys must be able to do that.
            tabIndex={0}
          >
            <h2>{t("differences")}</h2>
            <VariantTerms rules={rules} />
            <Differences rules={rules} />
          </section>
          <EditorActions
            keeper={keeper}
            share={
              <button type="button" class="button" onClick={() => setDialog("share")}>
                <Glyph name="link" />
                {t("variant-share")}
              </button>
            }
            version={version}
            cars={trial.cars}
            onCars={setCars}
            programme={() => ({ type: "race", track: elsewhere?.id ?? usual })}
          >
            {trackField}
          </EditorActions>
        </div>
      </main>
      {dialog === "share" && <ShareDialog variant={variant} onClose={close} />}
      {dialog === "balance" && (
        <BalanceDialog
          version={version}
          cars={trial.cars}
          items={rules.items}
          onApply={apply}
          onClose={close}
        >
          {trackField}
          <CarsField cars={trial.cars} onChange={setCars} />
        </BalanceDialog>
      )}
    </>
  );
}
