import type { ItemMix } from "../../generated/ItemMix";
import type { Variant } from "../../generated/Variant";
import { t } from "../../messages";
import { HOME_TRACK, SUPER_KART } from "../../setup/presets";
import type { Craft } from "../keeping/keeper";
import type { VariantWork } from "../work";

export const PLAIN: Variant = { name: "", author: "", notes: "", track: null, rules: {}, items: {} };

export const VARIANTS: Craft<VariantWork> = {
  kind: "variant",
  fromSaved: (design) => ({ variant: design as Variant }),
  toSaved: ({ variant }) => variant,
};

/** A draft may lack any key, as a file may. */
export const whole = (variant: Partial<Variant>): Variant => ({
  ...PLAIN,
  ...variant,
  rules: variant.rules ?? {},
  items: variant.items ?? {},
});

export async function begin(): Promise<VariantWork> {
  return {
    variant: { ...PLAIN, name: t("workshop-new-variant"), track: HOME_TRACK, rules: SUPER_KART.options },
  };
}

/** Super Kart with these counts. */
export function ofMix(name: string, mix: ItemMix): Variant {
  return { ...PLAIN, name, rules: { ...SUPER_KART.options, item_mix: mix } };
}
