import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/http";
import { useAnswer } from "../../api/useAnswer";
import type { VariantFile } from "../../generated/VariantFile";
import { t } from "../../messages";
import { RefusedFile } from "../../setup/RefusedFile";
import { Credits } from "../../shell/Credits";
import { Interlude } from "../../shell/Interlude";
import { TopBar } from "../../shell/TopBar";
import { VariantOffer } from "./VariantOffer";
import "./offer.css";

/** The variant that the address holds, after its `#`. */
export default function LinkScreen(): JSX.Element {
  const [link, setLink] = useState(location.hash);
  useEffect(() => {
    // Pasting another link over this one does not load the page again.
    const follow = (): void => setLink(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const { value, problem } = useAnswer(link, () =>
    request<VariantFile>("POST", "/workshop/open-link", { link }),
  );
  if (!value) return <Interlude problem={problem} />;
  const isSound = value.type === "sound";
  return (
    <>
      <TopBar rules={isSound ? value : undefined} />
      <main class="page variant-link">
        <div class="panel stack">
          <p class="eyebrow">{t("variant-offer")}</p>
          <h1>{(isSound && value.variant.name) || t("house-rules-unnamed")}</h1>
          {isSound ? (
            <VariantOffer info={value} />
          ) : (
            <RefusedFile name={t("variant-offer.link")} faults={value.faults} />
          )}
        </div>
      </main>
      <Credits />
    </>
  );
}
