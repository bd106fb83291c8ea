import { t } from "../messages";

/** A car's paint, and the ink that reads well on it. */
interface CarColour {
  name: string;
  fill: string;
  ink: string;
}

/** The outline of all our art. */
export const OUTLINE = "#1b1830";

const RED: CarColour = { name: t("colour-red"), fill: "#ff5a52", ink: OUTLINE };

export const CAR_COLOURS: readonly CarColour[] = [
  RED,
  { name: t("colour-blue"), fill: "#3da5ff", ink: OUTLINE },
  { name: t("colour-yellow"), fill: "#ffc933", ink: OUTLINE },
  { name: t("colour-green"), fill: "#2fd6a0", ink: OUTLINE },
  { name: t("colour-violet"), fill: "#a98bff", ink: OUTLINE },
  { name: t("colour-pink"), fill: "#ff8fc2", ink: OUTLINE },
  { name: t("colour-orange"), fill: "#ff9433", ink: OUTLINE },
  { name: t("colour-ice"), fill: "#8fe8f5", ink: OUTLINE },
  { name: t("colour-lime"), fill: "#b9e445", ink: OUTLINE },
  { name: t("colour-silver"), fill: "#dfe3ec", ink: OUTLINE },
  { name: t("colour-navy"), fill: "#3f51c9", ink: "#ffffff" },
  { name: t("colour-brown"), fill: "#8f5a36", ink: "#ffffff" },
];

export function carColour(index: number): CarColour {
  return CAR_COLOURS[index % CAR_COLOURS.length] ?? RED;
}
