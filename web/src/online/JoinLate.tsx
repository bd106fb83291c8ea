import type { JSX } from "preact";
import { t } from "../messages";
import type { TableProps } from "../race/seats";
import { Dialog } from "../ui/Dialog";
import { DriverForm } from "./DriverForm";

/** A latecomer's form. It stands over whichever screen, since the race may end while it is filled in. */
export function JoinLate({ table, info, onClose }: TableProps & { onClose: () => void }): JSX.Element {
  const next = { season: info.season !== null };
  return (
    <Dialog title={t("late-join", next)} onClose={onClose}>
      <p class="muted">{t("late-join.help", next)}</p>
      <DriverForm table={table} info={info} onDone={onClose} />
    </Dialog>
  );
}
