import { t } from "./text";

export {
  date,
  decimal,
  details,
  either,
  Figure,
  list,
  percent,
  percentDone,
  series,
  signed,
  span,
} from "./intl";
export { language } from "./language";
export { rich } from "./rich";
export { isKnown, say, t, type Value, type Values } from "./text";

/** "1st", "2nd". */
export const ordinal = (place: number): string => t("ordinal", { place });
