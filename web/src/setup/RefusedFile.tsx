import type { JSX } from "preact";
import type { VariantFileFault } from "../generated/VariantFileFault";
import { t } from "../messages";
import { FaultText } from "../ui/FaultText";
import { Scroller } from "../ui/Scroller";

export interface Refused {
  name: string;
  faults: VariantFileFault[];
}

/** Why a variant's file cannot be used. */
export function RefusedFile({ name, faults }: Refused): JSX.Element {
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
