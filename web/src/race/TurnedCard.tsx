import type { JSX } from "preact";
import { SymbolIcon } from "../art/symbols";
import type { Ability } from "../generated/Ability";
import type { Dealt } from "../generated/Dealt";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { ABILITY_SYMBOLS } from "../guide/chapters";
import { t } from "../messages";
import { Roundel } from "../ui/Roundel";
import { tip } from "../ui/tooltip";
import { driverOf } from "./drivers";

/** One Legend's part of the card. `speed` has its bonus. */
type Line = Dealt & { seat: number; rival: boolean };

type Holder = "star" | "rival";

function linesOf({ legend_card, cars }: PublicView): Line[] {
  return cars.flatMap(({ legend }, seat) => {
    const dealt = legend_card?.speeds[seat];
    return legend && dealt ? { ...dealt, speed: dealt.speed + legend.bonus, seat, rival: legend.rival } : [];
  });
}

function powersOf({ legend_card, cars }: PublicView): [Holder, Ability][] {
  const powerUp = legend_card?.power_up;
  if (!powerUp) return [];
  const holders: Holder[] = cars.some(({ legend }) => legend?.rival) ? ["star", "rival"] : ["star"];
  return holders.map((holder) => [holder, powerUp[holder]]);
}

/** The Legend card that was turned last, with its Power Up. */
export function TurnedCard({ race, view }: { race: RaceInfo; view: PublicView }): JSX.Element | null {
  const card = view.legend_card;
  const lines = linesOf(view);
  if (!card || lines.length === 0) return null;
  const powers = powersOf(view);
  const title = t("legend-card", { deck: card.deck ?? "plain", level: race.game.options.legend_level ?? 0 });
  const sentences = [
    ...lines.map((line) => t("legend-card.line", { ...line, name: driverOf(race, line.seat).name })),
    ...powers.map(([holder, id]) =>
      t("legend-card.power", { holder, ability: t(`ability-${id}`), text: t(`ability-${id}.text`) }),
    ),
  ];
  const moving = view.stage.type === "turn" && view.stage.seat;
  return (
    <button
      type="button"
      class="legend-card"
      data-deck={card.deck}
      aria-label={[t("legend-card.label", { title }), ...sentences].join(" ")}
      {...tip(
        title,
        sentences.map((sentence) => <p key={sentence}>{sentence}</p>),
      )}
    >
      {/* A new card is a new element, which turns over as it appears. */}
      <span key={JSON.stringify(card)} class="legend-face">
        <b class="legend-title">{t("legend-card.short")}</b>
        <span class="legend-lines">
          {lines.map(({ seat, speed, diamond, star, rival }) => (
            <span key={seat} class={seat === moving ? "legend-line moving" : "legend-line"}>
              <Roundel {...driverOf(race, seat)} />
              <b>{speed}</b>
              <span class="legend-diamond">{diamond}</span>
              {star && <SymbolIcon symbol="star" />}
              {rival && <SymbolIcon symbol="rival" />}
            </span>
          ))}
        </span>
        {powers.map(([holder, id]) => (
          <span key={holder} class="legend-power">
            <SymbolIcon symbol={holder} />
            <SymbolIcon symbol={ABILITY_SYMBOLS[id]} />
            <span>{t(`ability-${id}`)}</span>
          </span>
        ))}
      </span>
    </button>
  );
}
