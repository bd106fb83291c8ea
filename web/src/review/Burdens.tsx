import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { CardRow } from "../cards/CardView";
import type { RaceInfo } from "../generated/RaceInfo";
import type { View } from "../generated/View";
import { itemOf, mention } from "../guide/items";
import { t } from "../messages";

/** What goes into a decision's speeds besides the hand: cards on the table, and items that hit the car. */
export function Burdens({
  race,
  view: { mine, public: open },
}: {
  race: RaceInfo;
  view: View;
}): JSX.Element | null {
  const car = open.cars[mine.seat];
  if (!car) return null;
  const inked = mine.step === "plan" ? car.ink : null;
  const hit = mine.turn?.kart.hit;
  // Only the oldest can hit, and it takes the others with it.
  const threat = hit ?? (mine.step === "plan" || mine.step === "item" ? car.incoming[0] : undefined);
  const item = threat && itemOf(race, threat);
  return (
    <>
      {inked && (
        <div class="burden">
          <CardRow cards={[inked]} /> {t("mistake-inked")}
        </div>
      )}
      {car.played.length > 0 && (
        <div class="burden">
          <CardRow cards={car.played} /> {t("mistake-played", { flips: mine.turn?.flips ?? 0 })}
        </div>
      )}
      {item && (
        <div class="burden">
          <ItemIcon item={item} />{" "}
          {t("mistake-threat", { item: mention(item), landed: !!hit, speed: item.hit })}
        </div>
      )}
    </>
  );
}
