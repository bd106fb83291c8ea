import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { stored } from "../browser/stored";
import type { ItemMix } from "../generated/ItemMix";
import type { MixInfo } from "../generated/MixInfo";
import { t } from "../messages";
import { Field, labelled } from "../ui/fields";

const [STANDARD, UNSAVED] = ["", "?"];

/** The same text for any two mixes of the same counts. */
function fingerprint(mix: ItemMix): string {
  return Object.entries(mix)
    .flatMap(([id, counts]) => (counts?.a || counts?.b ? `${id} ${counts.a} ${counts.b}` : []))
    .sort()
    .join();
}

/** A set-up holds only counts. This tells, by their fingerprint, which saved mix they were copied from. */
const origins = stored<Record<string, string>>("mix-origins", {});

interface SavedMixesProps {
  /** None is the standard mix. */
  mix: ItemMix | null;
  onChange: (mix: ItemMix | null) => void;
}

/** Chooses among the mixes from the workshop, if there are any. It hands over a copy of the counts, and a new one if the mix has changed since. */
export function SavedMixes({ mix, onChange }: SavedMixesProps): JSX.Element | null {
  const { value: saved } = useAnswer("mixes", () => request<MixInfo[]>("GET", "/mixes"));
  const counts = mix && fingerprint(mix);
  const match = saved?.find((other) => fingerprint(other.mix) === counts);
  useEffect(() => {
    if (match) origins.value = { ...origins.peek(), [fingerprint(match.mix)]: match.id };
  }, [match]);
  useEffect(() => {
    if (match || counts === null) return;
    const changed = saved?.find(({ id }) => id === origins.peek()[counts]);
    if (changed) onChange(changed.mix);
  }, [saved]);

  if (!saved?.length) return null;
  const chosen = mix ? (match?.id ?? UNSAVED) : STANDARD;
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
