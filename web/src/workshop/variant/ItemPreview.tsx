import type { JSX } from "preact";
import { carColour, OUTLINE } from "../../art/colours";
import { ItemArt, ShieldArt } from "../../art/items";
import type { SampleRoad } from "../../generated/SampleRoad";
import { itemText } from "../../guide/items";
import { say, t } from "../../messages";
import type { Editing } from "./editing";
import { FaultList } from "./FaultList";
import { itemKeys, looksOf } from "./keys";

/** The width of a space, in the road's own units. */
const SPACE = 24;

function Road({ road, found, art }: { road: SampleRoad; found: number[]; art: JSX.Element }): JSX.Element {
  const { spaces, corner, cars, user } = road;
  const rungs = Array.from({ length: spaces - 1 }, (_, space) => `M${(space + 1) * SPACE} 30v26`).join("");
  return (
    <svg class="sample-road" viewBox={`0 0 ${spaces * SPACE} 72`} aria-hidden="true">
      <rect y="30" width={spaces * SPACE} height="26" rx="4" fill="#3d4556" />
      <path d={rungs} stroke="#fff" stroke-opacity=".35" />
      <path d={`M${corner * SPACE} 26v34`} stroke="#ffcf33" stroke-width="3" />
      {cars.map((at, car) => (
        <g key={at} transform={`translate(${(at + 0.5) * SPACE} 43)`} data-found={found.includes(car)}>
          <path
            d="M-9-6H3Q10-5 10 0T3 6H-9Z"
            stroke={OUTLINE}
            fill={carColour(car === user ? 2 : found.includes(car) ? 0 : 9).fill}
          />
          <circle cx="-2" r="3" fill={OUTLINE} />
          {found.includes(car) && <g transform="translate(0 -28) scale(.36)">{art}</g>}
          {car === user && <text y="26">{t("item-road.you")}</text>}
        </g>
      ))}
    </svg>
  );
}

/** An item as players will meet it: its token, its rule in words, and whom it would find on a stretch of road. */
export function ItemPreview({ editing, id }: { editing: Editing; id: string }): JSX.Element {
  const { variant, rules, road, faults } = editing;
  const [looks, { shield, uses, aim }] = [looksOf(variant, id), itemKeys(variant, id)];
  const [info, found] = [rules.items.find((item) => item.id === id), road?.found[id] ?? []];
  return (
    <section class="stack item-preview" aria-label={t("item-preview")} aria-busy={editing.isBehind}>
      <div class="item-card">
        <svg class="item-token" viewBox="-50 -50 100 100" aria-hidden="true">
          <ItemArt item={looks} />
          {shield && (
            <g transform="translate(34 -34) scale(.38)">
              <ShieldArt shield={shield} />
            </g>
          )}
          {uses > 1 && (
            <text x="-35" y="-30">
              {t("print-uses", { uses })}
            </text>
          )}
        </svg>
        <div>
          <h3>{say(looks.title)}</h3>
          {faults.length > 0 ? (
            <FaultList faults={faults} />
          ) : (
            <p role="status">
              {info && itemText(info)} {shield && t("differences-shield", { shield })}
            </p>
          )}
        </div>
      </div>
      {road && faults.length === 0 && (
        <figure>
          <Road road={road} found={found} art={<ItemArt item={looks} />} />
          <figcaption class="muted">
            {aim ? t("item-road", { choice: aim === "choice", cars: found.length }) : t("item-road.unaimed")}
          </figcaption>
        </figure>
      )}
    </section>
  );
}
