import type { JSX } from "preact";
import { t } from "../messages";
import type { SeatProps } from "../race/seats";
import { LinkBox } from "../ui/LinkBox";
import { Confirm } from "./Confirm";
import { useAsk } from "./useAsk";

/** What the host can do with somebody else's seat. */
export function HostPowers({ table, info, seat, occupant: { name, removed } }: SeatProps): JSX.Element {
  const { ask, receipt, refusal } = useAsk(table);
  const values = { name, lobby: info.stage === "lobby" };
  return (
    <>
      <div class="row">
        {!removed && (
          <Confirm
            code="confirm-pass-host"
            values={values}
            onConfirm={() => ask({ type: "pass-host", seat })}
          />
        )}
        <Confirm code="confirm-new-link" values={values} onConfirm={() => ask({ type: "new-link", seat })} />
        {!removed && (
          <Confirm code="confirm-remove" values={values} onConfirm={() => ask({ type: "remove", seat })} />
        )}
      </div>
      {refusal}
      {receipt?.link && (
        <>
          <p class="caution">{t("seats-new-link.caution", { name })}</p>
          <LinkBox label={t("seats-new-link")} link={receipt.link} />
        </>
      )}
    </>
  );
}
