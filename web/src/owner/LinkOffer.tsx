import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { useAttempt } from "../api/useAttempt";
import type { Belongings } from "../generated/Belongings";
import type { LinkPreview } from "../generated/LinkPreview";
import { t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { once } from "../ui/presses";

const KINDS: (keyof Belongings)[] = ["tables", "tracks", "variants", "drafts"];

/** The message that says what accepting does. */
const offerOf = (lost: boolean): string => (lost ? "devices-offer-recover" : "devices-offer-share");

function Holdings({ theirs, mine, lost }: LinkPreview): JSX.Element {
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{t("devices-work")}</th>
          <th scope="col">{t(`${offerOf(lost)}.theirs`)}</th>
          <th scope="col">{t("devices-this")}</th>
        </tr>
      </thead>
      <tbody>
        {KINDS.map((kind) => (
          <tr key={kind}>
            <th scope="row">{t(`devices-holding-${kind}`)}</th>
            <td>{theirs[kind]}</td>
            <td>{mine[kind]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface LinkOfferProps {
  code: string;
  onMerged: () => void;
  onClose: () => void;
}

/** Asks before a device link joins this browser's saved work to another's. */
export function LinkOffer({ code, onMerged, onClose }: LinkOfferProps): JSX.Element {
  const { value: preview, problem } = useAnswer(code, () =>
    request<LinkPreview>("POST", "/links/preview", { code }),
  );
  const { attempt, busy, refusal } = useAttempt();
  const [merged, setMerged] = useState(false);
  const accept = async (): Promise<void> => {
    if (busy || !(await attempt(request("POST", "/links/accept", { code })))) return;
    setMerged(true);
    onMerged();
  };

  const outcome = (text: string, role: "status" | "alert"): JSX.Element => (
    <>
      <p role={role}>{text}</p>
      <button type="button" class="button primary" onClick={once(onClose)}>
        {t("devices-go-on")}
      </button>
    </>
  );
  const body = (): JSX.Element => {
    if (problem) return outcome(problem, "alert");
    if (!preview) return <p class="muted">{t("devices-reading")}</p>;
    const offer = offerOf(preview.lost);
    if (merged) return outcome(t(`${offer}.done`), "status");
    if (preview.same) {
      return outcome(t("devices-same"), "status");
    }
    return (
      <>
        <p>{t(offer)}</p>
        <Holdings {...preview} />
        <p class="caution">{t(`${offer}.caution`)}</p>
        {refusal}
        <div class="row">
          <button type="button" class="button primary" aria-disabled={busy} onClick={once(accept)}>
            {t(`${offer}.accept`)}
          </button>
          <button type="button" class="button" onClick={onClose}>
            {t("ui-cancel")}
          </button>
        </div>
      </>
    );
  };
  return (
    <Dialog title={t("devices-offer")} onClose={onClose}>
      {body()}
    </Dialog>
  );
}
