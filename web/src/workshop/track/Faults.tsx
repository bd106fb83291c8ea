import type { JSX } from "preact";
import { endsOf } from "../../board/stretch";
import type { FaultPlace } from "../../generated/FaultPlace";
import type { Inspection } from "../../generated/Inspection";
import type { TrackSpec } from "../../generated/TrackSpec";
import { t } from "../../messages";
import { FaultText } from "../../ui/FaultText";
import { Glyph } from "../../ui/Glyph";
import type { EditorState } from "./editorState";
import { SURFACES, stretchesOf } from "./painting";

function spaceOf(spec: TrackSpec, { key, index }: FaultPlace): number | undefined {
  if (index === null) return undefined;
  if (key === "corners") return spec.corners[index]?.at;
  if (key === "shortcuts") return spec.shortcuts[index]?.entry.at(-1);
  const surface = SURFACES.find((one) => one === key);
  const stretch = surface && stretchesOf(spec, surface)[index];
  return stretch && endsOf(stretch)[0];
}

export function spacesAtFault(spec: TrackSpec, { faults, trouble }: Inspection): number[] {
  const spaces = faults.flatMap(({ place }) => spaceOf(spec, place) ?? []);
  return [...new Set([...trouble, ...spaces])].filter((space) => space < spec.length);
}

const idOf = ({ key, index }: FaultPlace): string => `place-${key}-${index}`;

/** Props for the fields of one part of the track, so that a fault can mark them and lead to them. */
export function placed(
  editor: EditorState,
  key: string,
  index: number | null = null,
): Record<string, string | boolean> {
  const id = idOf({ key, index });
  return { id, "data-at-fault": editor.faults.value.some(({ place }) => idOf(place) === id) };
}

function goTo(place: FaultPlace): void {
  const fields =
    document.getElementById(idOf(place)) ?? document.getElementById(idOf({ ...place, index: null }));
  fields?.scrollIntoView({ block: "center" });
  fields?.querySelector<HTMLElement>("input, button:not([tabindex])")?.focus();
}

/** What the server says of the track as it stands. */
export function Faults({ editor }: { editor: EditorState }): JSX.Element {
  const [faults, problem] = [editor.faults.value, editor.problem.value];
  const verdict = (): [string, string] => {
    if (editor.draft.work.value.sketch) return ["muted", t("editor-faults.drawing")];
    if (problem) return ["problem", t("editor-faults.unchecked", { problem })];
    if (!editor.checked.value) return ["muted", t("editor-faults.checking")];
    if (faults.length > 0) return ["problem", t("editor-faults.count", { count: faults.length })];
    return [
      "sound",
      editor.spec.value.corners.length > 0 ? t("editor-faults.none") : t("editor-faults.no-corners"),
    ];
  };
  const [look, text] = verdict();
  return (
    <section class="panel faults" aria-label={t("editor-faults")}>
      <p class={look} role="status">
        {look !== "muted" && <Glyph name={look === "sound" ? "tick" : "warning"} />} {text}
      </p>
      {look === "problem" && (
        <ul class="fault-list">
          {faults.map(({ place, messages }, index) => (
            <li key={index}>
              <button type="button" onClick={() => goTo(place)}>
                <FaultText {...messages} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
