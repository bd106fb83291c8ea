import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { request } from "../api/http";
import { useAttempt } from "../api/useAttempt";
import type { Setup } from "../generated/Setup";
import type { Variant } from "../generated/Variant";
import type { VariantFile } from "../generated/VariantFile";
import type { VariantFileFault } from "../generated/VariantFileFault";
import { t } from "../messages";
import { FaultText } from "../ui/FaultText";
import { FilePicker } from "../ui/FilePicker";
import { Field } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { announce } from "../ui/notices";
import { Scroller } from "../ui/Scroller";
import { withoutVariant, withVariant } from "./variants";

/** Its name and its author, as far as it has them. */
export function variantTitle({ name, author }: Variant): string {
  const title = name || t("house-rules-unnamed");
  return author ? t("house-rules-by", { title, author }) : t("house-rules-named", { title });
}

interface RefusedFile {
  name: string;
  faults: VariantFileFault[];
}

function Faults({ name, faults }: RefusedFile): JSX.Element {
  return (
    <>
      <p class="problem" role="alert">
        {t("house-rules-refused", { name })}
      </p>
      <Scroller class="variant-faults" label={t("house-rules-faults")}>
        <ul class="stack">
          {faults.map(({ line, fault }, index) => (
            <li key={index}>
              {line !== null && <span class="chip">{t("house-rules-line", { line })}</span>}{" "}
              <FaultText {...fault} />
            </li>
          ))}
        </ul>
      </Scroller>
    </>
  );
}

interface VariantPickerProps {
  setup: Setup;
  /** It is given a function, since the form may change while a file is being read. */
  onChange: (change: (setup: Setup) => Setup) => void;
}

/** Takes house rules from a variant file, which the server reads. */
export function VariantPicker({ setup: { variant }, onChange }: VariantPickerProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const [refused, setRefused] = useState<RefusedFile>();
  const { attempt, refusal } = useAttempt();
  const read = async (file: File): Promise<void> => {
    setRefused(undefined);
    const found = await request<VariantFile>("POST", "/workshop/import-variant", file);
    if (found.type === "faulty") {
      setRefused({ name: file.name, faults: found.faults });
    } else {
      onChange((setup) => withVariant(setup, found));
      announce(t("house-rules-taken", { title: variantTitle(found.variant) }));
    }
  };
  const remove = (): void => {
    // The focus would otherwise go with the button.
    panel.current?.querySelector("input")?.focus();
    setRefused(undefined);
    onChange(withoutVariant);
  };
  return (
    <section ref={panel} class="panel stack variant" aria-label={t("house-rules")}>
      <Field
        label={variant ? variantTitle(variant) : t("house-rules")}
        help={variant ? variant.notes || t("house-rules.chosen") : t("house-rules.help")}
      >
        <div class="row">
          <FilePicker class="button" onPick={async (file) => void (await attempt(read(file)))}>
            <Glyph name="upload" />
            {variant ? t("house-rules.replace") : t("house-rules.choose")}
          </FilePicker>
          {variant && (
            <button type="button" class="button quiet" aria-label={t("house-rules.remove")} onClick={remove}>
              <Glyph name="bin" />
            </button>
          )}
        </div>
      </Field>
      {refusal}
      {refused && <Faults {...refused} />}
    </section>
  );
}
