import type { JSX } from "preact";
import type { NewTable } from "../generated/NewTable";
import { t } from "../messages";
import { labelled, Switch } from "../ui/fields";
import { ClockField } from "./ClockField";
import { atOneScreen, withFriends } from "./onlineTable";

interface OnlineSetupProps {
  table: NewTable;
  onChange: (table: NewTable) => void;
}

/** The set-up form's choice between one screen and an online table. */
export function OnlineSetup({ table, onChange }: OnlineSetupProps): JSX.Element {
  return (
    <section class="panel online-setup" aria-label={t("setup-online")}>
      <Switch
        {...labelled("setup-play-online")}
        value={table.online === true}
        onChange={(online) => onChange(online ? withFriends(table) : atOneScreen(table))}
      />
      {table.online && (
        <ClockField
          clock={table.setup.clock}
          onChange={(clock) => onChange({ ...table, setup: { ...table.setup, clock } })}
        />
      )}
    </section>
  );
}
