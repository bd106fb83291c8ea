import type { JSX } from "preact";
import { Switch } from "../ui/fields";
import { isNotifying, obstacle, setNotifying } from "./notify";

export function NotifySwitch(): JSX.Element {
  return (
    <Switch
      label="Notify me on my turn"
      help={obstacle() ?? "Keep this tab open, even in the background."}
      value={isNotifying()}
      disabled={obstacle() !== undefined}
      onChange={setNotifying}
    />
  );
}
