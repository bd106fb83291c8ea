import type { JSX } from "preact";
import { changeSettings, prefersStillness, settings } from "../browser/settings";
import { seenTips } from "../teach/useTips";
import { Dialog } from "../ui/Dialog";
import { Segments, Switch } from "../ui/fields";
import { DeviceLinks } from "./DeviceLinks";

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { animation, theme, sound, tips } = settings.value;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segments
        label="Animation"
        help={
          prefersStillness.value
            ? "Off for now: your device asks for reduced motion."
            : "How quickly turns play out."
        }
        value={animation}
        choices={
          [
            ["slow", "Slow"],
            ["normal", "Normal"],
            ["fast", "Fast"],
            ["off", "Off"],
          ] as const
        }
        onChange={(animation) => changeSettings({ animation })}
      />
      <Segments
        label="Theme"
        value={theme}
        choices={
          [
            ["system", "Device"],
            ["light", "Light"],
            ["dark", "Dark"],
          ] as const
        }
        onChange={(theme) => changeSettings({ theme })}
      />
      <Switch label="Sound effects" value={sound} onChange={(sound) => changeSettings({ sound })} />
      <Switch
        label="Tips"
        help="One the first time each thing happens. Switching them on starts afresh."
        value={tips}
        onChange={(tips) => {
          seenTips.value = {};
          changeSettings({ tips });
        }}
      />
      <DeviceLinks />
    </Dialog>
  );
}
