import type { JSX } from "preact";
import { t } from "../messages";
import { isSeated, type TableProps } from "../race/seats";
import { visitTo } from "../race/visits";
import { isRemoved } from "./removal";

/** Tells a device that has lost its seat to the host. */
export function RemovalNotice({ table, info }: TableProps): JSX.Element | null {
  const removed =
    !isSeated(info) && visitTo(table.id).names.some((name) => isRemoved(table.talk.value, name));
  if (!removed) return null;
  return (
    <p class="seat-notice" role="alert">
      {t("seats-you-were-removed", { lobby: info.stage === "lobby" })}
    </p>
  );
}
