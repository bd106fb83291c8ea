import type { JSX } from "preact";
import { request } from "../../api/http";
import { useAnswer } from "../../api/useAnswer";
import { useAttempt } from "../../api/useAttempt";
import type { Variant } from "../../generated/Variant";
import type { VariantLink } from "../../generated/VariantLink";
import { t } from "../../messages";
import { Dialog } from "../../ui/Dialog";
import { LinkBox } from "../../ui/LinkBox";
import { Action } from "../Action";
import { download } from "../files";

/** A variant as a link and as a file. */
export function ShareDialog({ variant, onClose }: { variant: Variant; onClose: () => void }): JSX.Element {
  const { value, problem } = useAnswer(JSON.stringify(variant), () =>
    request<VariantLink>("POST", "/workshop/link", variant),
  );
  const { attempt, refusal } = useAttempt();
  const save = async (): Promise<void> =>
    void (await attempt(download("/workshop/export-variant", variant, variant.name, "toml")));
  return (
    <Dialog title={t("variant-share.title")} onClose={onClose}>
      <p>{t("variant-share.text")}</p>
      {value && <LinkBox label={t("variant-share.link")} link={value.link} />}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <small class="muted">{t("variant-share.elsewhere")}</small>
      <Action glyph="download" label={t("variant-share.file")} act={save} />
      {refusal}
    </Dialog>
  );
}
