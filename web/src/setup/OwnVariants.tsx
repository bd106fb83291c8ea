import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../api/useAnswer";
import { stored } from "../browser/stored";
import type { SavedVariant } from "../generated/SavedVariant";
import type { Variant } from "../generated/Variant";
import { t } from "../messages";
import { labelled, Select } from "../ui/fields";
import { loadExamples, loadVariants } from "./variants";

/** A set-up holds a copy of its variant. This tells which saved one the latest copy was made from. */
const origin = stored("variant-origin", { id: "", copy: "" });

/** This device's saved variants, and then ours. */
export async function loadOffered(): Promise<SavedVariant[]> {
  const [saved, examples] = await Promise.all([loadVariants(), loadExamples()]);
  return [...saved, ...examples.map(({ variant }) => ({ id: `/${variant.name}`, variant }))];
}

interface OwnVariantsProps {
  variant: Variant | null | undefined;
  onChange: (variant: Variant | null) => void;
}

/** Chooses among the workshop's variants. It hands over a new copy if the chosen one has been saved again since. */
export function OwnVariants({ variant, onChange }: OwnVariantsProps): JSX.Element {
  const { value: offered = [] } = useAnswer("variants", loadOffered);
  const copy = JSON.stringify(variant);
  const match = offered.find((other) => JSON.stringify(other.variant) === copy);
  useEffect(() => {
    if (match) origin.value = { id: match.id, copy };
  }, [match]);
  useEffect(() => {
    const changed =
      !match && copy === origin.peek().copy && offered.find(({ id }) => id === origin.peek().id);
    if (changed) onChange(changed.variant);
  }, [offered.length]);

  const variants = [...(variant && !match ? [variant] : []), ...offered.map((other) => other.variant)];
  return (
    <Select<Variant | null>
      {...labelled("house-rules-own")}
      value={match?.variant ?? variant ?? null}
      choices={[
        [null, t("ui-none")],
        ...variants.map((one) => [one, one.name || t("house-rules-unnamed")] as const),
      ]}
      onChange={onChange}
    />
  );
}
