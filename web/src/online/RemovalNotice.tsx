import type { JSX } from "preact";
import type { TableInfo } from "../generated/TableInfo";
import { t } from "../messages";

/** Tells a device that has lost its seat to the host. */
export function RemovalNotice({ info }: { info: TableInfo }): JSX.Element | null {
  if (!info.removed) return null;
  return (
    <p class="seat-notice" role="alert">
      {t("seats-you-were-removed", { lobby: info.stage === "lobby" })}
    </p>
  );
}
