import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { useAttempt } from "../../api/useAttempt";
import type { Variant } from "../../generated/Variant";
import type { VariantInfo } from "../../generated/VariantInfo";
import type { Rules } from "../../guide/rules";
import { t } from "../../messages";
import { Differences } from "../../setup/Differences";
import { SUPER_KART, tableFor } from "../../setup/presets";
import { optionTerms, Terms } from "../../setup/Terms";
import { lonePerson, useStart } from "../../setup/useStart";
import { withVariant } from "../../setup/variants";
import { labelled } from "../../ui/fields";
import { Action } from "../Action";
import { beginDraft, editorPath, type Place } from "../keeping/pieces";
import { newId } from "../work";

/** Keeps a variant as a new draft, and gives its editor's address. */
export async function draftOf(variant: Variant): Promise<string> {
  const place: Place = { kind: "variant", id: newId() };
  await beginDraft(place, { variant });
  return editorPath(place);
}

/** The options that plain Heat does not have. */
export function VariantTerms({ rules }: { rules: Rules }): JSX.Element {
  const { laps, memory_aid } = rules.options;
  const terms = optionTerms({ ...rules, options: { ...rules.options, memory_aid: false } });
  if (laps !== null) terms.push(labelled("terms-laps", { laps }));
  if (!memory_aid) terms.push(labelled("variant-no-memory-aid"));
  return <Terms terms={terms} />;
}

/** A variant that someone has sent: what it changes, before anything is kept or raced. */
export function VariantOffer({ info }: { info: VariantInfo }): JSX.Element {
  const { author, notes, track } = info.variant;
  const { route } = useLocation();
  const { start } = useStart();
  const { attempt, refusal } = useAttempt();
  const race = (): Promise<void> => {
    const person = lonePerson();
    const { setup, seats } = tableFor(SUPER_KART, person && [person]);
    return start({ setup: withVariant(setup, info), seats });
  };
  const edit = async (): Promise<void> => void (await attempt(draftOf(info.variant).then(route)));
  return (
    <>
      {author && <p class="muted">{t("workshop-by", { author })}</p>}
      {notes && <p class="variant-notes">{notes}</p>}
      {track && (
        <p>
          {t("variant-offer-track", {
            track: typeof track === "string" ? t(`track-${track}`) : track.name,
            own: typeof track !== "string",
          })}
        </p>
      )}
      <section class="stack" aria-label={t("differences")}>
        <h2 class="eyebrow">{t("differences")}</h2>
        <VariantTerms rules={info} />
        <Differences rules={info} />
      </section>
      {refusal}
      <div class="row variant-offer-actions">
        <Action glyph="pen" label={t("variant-offer-edit")} act={edit} />
        <Action glyph="flag" label={t("variant-offer-race")} primary act={race} />
      </div>
    </>
  );
}
