import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { catalog } from "../api/catalog";
import { address } from "../api/paths";
import { Logo } from "../art/Logo";
import { changeSettings, settings } from "../browser/settings";
import { ItemGuide } from "../guide/ItemGuide";
import { RulesGuide } from "../guide/RulesGuide";
import type { Rules } from "../guide/rules";
import { t } from "../messages";
import { Glyph, type GlyphName } from "../ui/Glyph";
import { SettingsDialog } from "./SettingsDialog";

interface BarButtonProps {
  glyph: GlyphName;
  label: string;
  disabled?: boolean;
  isGuide?: boolean;
  onClick: () => void;
}

/** A button of the top bar. On a phone only its glyph shows. */
export function BarButton({ glyph, label, disabled, isGuide, onClick }: BarButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isGuide ? "button quiet bar-guide" : "button quiet"}
      aria-label={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Glyph name={glyph} />
      <span class="bar-label">{label}</span>
    </button>
  );
}

interface TopBarProps {
  /** What is going on, beside the logo. */
  status?: ComponentChildren;
  /** The table's own, for the guides. */
  rules?: Rules;
  /** The screen's own `BarButton`s. */
  children?: ComponentChildren;
}

export function TopBar({ status, rules = catalog, children }: TopBarProps): JSX.Element {
  const open = useSignal<"items" | "rules" | "settings" | null>(null);
  const opener = (dialog: typeof open.value) => (): void => {
    open.value = dialog;
  };
  const { sound } = settings.value;
  return (
    <header class="top-bar">
      <a href={address("/")} aria-label={t("bar-home")}>
        <Logo />
      </a>
      <div class="top-status">{status}</div>
      <nav aria-label={t("bar")}>
        {children}
        <BarButton glyph="box" label={t("bar-items")} isGuide onClick={opener("items")} />
        <BarButton glyph="book" label={t("bar-rules")} isGuide onClick={opener("rules")} />
        <BarButton glyph="settings" label={t("settings")} onClick={opener("settings")} />
        <button
          type="button"
          class="button quiet bar-mute"
          aria-label={t("bar-mute")}
          aria-pressed={!sound}
          onClick={() => changeSettings({ sound: !sound })}
        >
          <Glyph name={sound ? "sound" : "muted"} />
        </button>
      </nav>
      {open.value === "items" && <ItemGuide rules={rules} onClose={opener(null)} />}
      {open.value === "rules" && <RulesGuide rules={rules} onClose={opener(null)} />}
      {open.value === "settings" && <SettingsDialog onClose={opener(null)} />}
    </header>
  );
}
