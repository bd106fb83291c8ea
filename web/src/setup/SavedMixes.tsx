import type { JSX } from "preact";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import type { ItemMix } from "../generated/ItemMix";
import type { MixInfo } from "../generated/MixInfo";
import { t } from "../messages";
import { Field, labelled } from "../ui/fields";

const [STANDARD, UNSAVED] = ["", "?"];

function same(one: ItemMix, other: ItemMix): boolean {
  const counts = (mix: ItemMix, id: string): string => `${mix[id]?.a ?? 0} ${mix[id]?.b ?? 0}`;
  return Object.keys({ ...one, ...other }).every((id) => counts(one, id) === counts(other, id));
}

interface SavedMixesProps {
  /** None is the standard mix. */
  mix: ItemMix | null;
  onChange: (mix: ItemMix | null) => void;
}

/** Chooses among the mixes from the workshop, if there are any. It hands over a copy of the counts. */
export function SavedMixes({ mix, onChange }: SavedMixesProps): JSX.Element | null {
  const { value: saved } = useAnswer("mixes", () => request<MixInfo[]>("GET", "/mixes"));
  if (!saved?.length) return null;
  const chosen = mix ? (saved.find((other) => same(other.mix, mix))?.id ?? UNSAVED) : STANDARD;
  return (
    <Field {...labelled("setup-mix")}>
      <select
        class="input"
        aria-label={t("setup-mix")}
        value={chosen}
        onChange={(event) => onChange(saved.find(({ id }) => id === event.currentTarget.value)?.mix ?? null)}
      >
        <option value={STANDARD}>{t("setup-mix.standard")}</option>
        {saved.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {chosen === UNSAVED && <option value={UNSAVED}>{t("setup-mix.unsaved")}</option>}
      </select>
    </Field>
  );
}
