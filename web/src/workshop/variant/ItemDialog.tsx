import type { ComponentChildren, JSX } from "preact";
import { isPublished, ranges } from "../../api/catalog";
import type { Aim } from "../../generated/Aim";
import type { Power } from "../../generated/Power";
import { say, t } from "../../messages";
import { Dialog } from "../../ui/Dialog";
import { labelled, Segments, Select, Switch, TextField } from "../../ui/fields";
import type { Editing } from "./editing";
import { Amount, type KeyHolding, OptionalAmount } from "./fields";
import { IconPicker } from "./IconPicker";
import { ItemPreview } from "./ItemPreview";
import { type ItemKeys, itemKeys, looksOf, withItem, withoutItem } from "./keys";

const AIMS: Aim[] = ["sector", "ahead", "behind", "leader", "choice", "all-ahead", "all"];
const POWERS: Power[] = ["parry", "banana", "sweep", "steal", "ink", "disarm", "storm", "bullet"];
/** The fields that go with the aim, since there would be no way left to change them. */
const HARMLESS: Partial<ItemKeys> = { within: null, hit: 0, hit_heat: 0, hit_stress: 0, pierces: false };

function Part({ code, children }: { code: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack item-part" aria-label={t(code)}>
      <h3 class="eyebrow">{t(code)}</h3>
      {children}
    </section>
  );
}

interface ItemDialogProps {
  editing: Editing;
  id: string;
  onClose: () => void;
}

/** Builds an item from whom it reaches and what it does. Each change is made at once. */
export function ItemDialog({ editing, id, onClose }: ItemDialogProps): JSX.Element {
  const { variant, change } = editing;
  const [keys, looks] = [itemKeys(variant, id), looksOf(variant, id)];
  const set = (part: Partial<ItemKeys>, gesture?: string): void =>
    change(withItem(variant, id, part), gesture && `${id}.${gesture}`);
  const amount = (key: KeyHolding<ItemKeys, number>, code: string): JSX.Element => (
    <Amount
      {...labelled(code)}
      range={ranges.item[key]}
      value={keys[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const optional = (key: "within" | "collect", first: number): JSX.Element => (
    <OptionalAmount
      code={`key-${key}`}
      range={ranges.item[key]}
      first={first}
      value={keys[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const toggle = (key: KeyHolding<ItemKeys, boolean>, code: string): JSX.Element => (
    <Switch {...labelled(code)} value={keys[key]} onChange={(value) => set({ [key]: value })} />
  );
  const text = (key: "name" | "text") => ({
    value: keys[key],
    most: ranges.item[key]?.[1],
    onChange: (typed: string): void => set({ [key]: typed }, key),
  });
  const setAim = (aim: Aim | null): void =>
    set(aim ? { aim, hit: keys.aim ? keys.hit : 2 } : { aim, ...HARMLESS });
  const setPower = (power: Power, on: boolean): void =>
    set({ powers: on ? [...keys.powers, power] : keys.powers.filter((other) => other !== power) });
  const remove = (): void => {
    change(withoutItem(variant, id));
    if (!isPublished(id)) onClose();
  };
  return (
    <Dialog title={t("item-editor")} wide onClose={onClose}>
      <div class="item-editor">
        <ItemPreview editing={editing} id={id} />
        <div class="stack">
          <TextField label={t("ui-name")} placeholder={say(looks.title)} {...text("name")} />
          <Part code="item-part-reach">
            <Select<Aim | null>
              label={t("key-aim")}
              value={keys.aim}
              choices={[
                [null, t("key-aim.nobody")],
                ...AIMS.map((aim) => [aim, t(`key-aim.${aim}`)] as const),
              ]}
              onChange={setAim}
            />
            {keys.aim && (
              <>
                {optional("within", 3)}
                {amount("hit", "key-hit")}
                {amount("hit_heat", "key-hit-heat")}
                {amount("hit_stress", "key-hit-stress")}
                {toggle("pierces", "key-pierces")}
              </>
            )}
          </Part>
          <Part code="item-part-user">
            <Segments
              label={t("key-shield")}
              help={isPublished(id) ? t("key-shield.guessed") : t("key-shield.help")}
              value={keys.shield}
              choices={
                [
                  [null, t("ui-none")],
                  ["cracked", t("key-shield.cracked")],
                  ["star", t("key-shield.star")],
                ] as const
              }
              onChange={(shield) => set({ shield })}
            />
            {amount("bonus", "key-bonus")}
            {keys.bonus > 0 && <div class="dependent">{toggle("up_to", "key-up-to")}</div>}
            {toggle("shortcut", "key-shortcut")}
            {amount("cooldown", "key-item-cooldown")}
            {amount("limit", "key-limit")}
            {amount("uses", "key-uses")}
            {optional("collect", 3)}
          </Part>
          <Part code="item-part-powers">
            {POWERS.map((power) => (
              <Switch
                key={power}
                label={t(`key-power-${power}`)}
                help={t(`item-power-${power}`)}
                value={keys.powers.includes(power)}
                onChange={(on) => setPower(power, on)}
              />
            ))}
          </Part>
          <Part code="item-part-looks">
            <IconPicker
              looks={looks}
              colour={editing.rules.items.find((item) => item.id === id)?.colour}
              onChange={set}
            />
            <TextField {...labelled("key-text")} lines={2} {...text("text")} />
          </Part>
        </div>
        <div class="row item-editor-actions">
          <button type="button" class="button quiet" disabled={!variant.items[id]} onClick={remove}>
            {isPublished(id) ? t("item-editor.restore") : t("item-editor.remove")}
          </button>
          <button type="button" class="button primary" onClick={onClose}>
            {t("item-editor.done")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
