import type { JSX } from "preact";
import { carColour } from "../art/colours";
import { t } from "../messages";

/** A car's racing number on its colour. */
export function Roundel({ colour, number }: { colour: number; number: number }): JSX.Element {
  const { fill, ink } = carColour(colour);
  return (
    <span
      class="roundel"
      style={{ background: fill, color: ink }}
      role="img"
      aria-label={t("ui-car-number", { number })}
    >
      {number}
    </span>
  );
}
