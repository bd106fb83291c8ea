import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { catalog } from "../../api/catalog";
import { ICONS, ItemIcon } from "../../art/items";
import { say, t } from "../../messages";
import { Field } from "../../ui/fields";
import type { ItemKeys, Looks } from "./keys";

interface IconPickerProps {
  looks: Looks;
  /** As `#rrggbb`, which is all that a colour input reads. */
  colour?: string | null;
  onChange: (change: Partial<ItemKeys>, gesture?: string) => void;
}

/** A token's picture and its colour. */
export function IconPicker({ looks, colour, onChange }: IconPickerProps): JSX.Element {
  const group = useId();
  const icons = [
    ...ICONS.map((icon) => [icon, t(`key-icon.${icon}`)] as const),
    ...catalog.items.map(({ id, title }) => [id, say(title)] as const),
  ];
  return (
    <>
      <div class="icons" role="radiogroup" aria-label={t("key-icon")}>
        {icons.map(([icon, name]) => (
          <label key={icon} class="pick">
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={icon === (looks.icon ?? looks.id)}
              onChange={() => onChange({ icon: icon === looks.id ? null : icon })}
            />
            <ItemIcon item={{ ...looks, icon }} />
          </label>
        ))}
      </div>
      <Field label={t("setup-colour")}>
        <input
          type="color"
          class="colour-well"
          aria-label={t("setup-colour")}
          value={colour ?? "#7a7f96"}
          onInput={(event) => onChange({ colour: event.currentTarget.value }, "colour")}
        />
      </Field>
    </>
  );
}
