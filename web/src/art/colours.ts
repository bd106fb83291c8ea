/** A car's paint, and the ink that reads well on it. */
interface CarColour {
  name: string;
  fill: string;
  ink: string;
}

/** The outline of all our art. */
export const OUTLINE = "#1b1830";

const RED: CarColour = { name: "Red", fill: "#ff5a52", ink: OUTLINE };

export const CAR_COLOURS: readonly CarColour[] = [
  RED,
  { name: "Blue", fill: "#3da5ff", ink: OUTLINE },
  { name: "Yellow", fill: "#ffc933", ink: OUTLINE },
  { name: "Green", fill: "#2fd6a0", ink: OUTLINE },
  { name: "Violet", fill: "#a98bff", ink: OUTLINE },
  { name: "Pink", fill: "#ff8fc2", ink: OUTLINE },
  { name: "Orange", fill: "#ff9433", ink: OUTLINE },
  { name: "Ice", fill: "#8fe8f5", ink: OUTLINE },
  { name: "Lime", fill: "#b9e445", ink: OUTLINE },
  { name: "Silver", fill: "#dfe3ec", ink: OUTLINE },
  { name: "Navy", fill: "#3f51c9", ink: "#ffffff" },
  { name: "Brown", fill: "#8f5a36", ink: "#ffffff" },
];

export function carColour(index: number): CarColour {
  return CAR_COLOURS[index % CAR_COLOURS.length] ?? RED;
}
