import type { JSX } from "preact";
import { t } from "../messages";
import { Switch } from "../ui/fields";
import { isNotifying, obstacle, setNotifying } from "./notify";

export function NotifySwitch(): JSX.Element {
  return (
    <Switch
      label={t("online-notify")}
      help={obstacle() ?? t("online-notify.help")}
      value={isNotifying()}
      disabled={obstacle() !== undefined}
      onChange={setNotifying}
    />
  );
}
