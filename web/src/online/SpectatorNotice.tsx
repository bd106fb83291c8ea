import type { JSX } from "preact";
import { t } from "../messages";
import { isSeated, type TableProps } from "../race/seats";
import { RemovalNotice } from "./RemovalNotice";

export interface SpectatorProps extends TableProps {
  onJoin: () => void;
}

/** For a device without a seat: why it only watches, and its way into the rematch. */
export function SpectatorNotice({ table, info, onJoin }: SpectatorProps): JSX.Element | null {
  if (isSeated(info)) return null;
  if (info.removed) return <RemovalNotice info={info} />;
  const waiting = info.latecomers.find(({ mine }) => mine);
  const next = { season: info.season !== null };
  return (
    <div class="seat-notice">
      <span role="status">
        {waiting
          ? t("late-waiting", { ...next, name: waiting.name })
          : info.stage === "racing"
            ? t("seats-watching")
            : t("late-invited")}
      </span>
      <button
        type="button"
        class={waiting ? "button" : "button primary"}
        onClick={() => (waiting ? table.command({ type: "withdraw", name: waiting.name }) : onJoin())}
      >
        {waiting ? t("late-withdraw") : t("late-join", next)}
      </button>
    </div>
  );
}
