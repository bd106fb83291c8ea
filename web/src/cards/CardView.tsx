import type { JSX } from "preact";
import { catalog, face } from "../api/catalog";
import { SymbolIcon } from "../art/symbols";
import type { Card } from "../generated/Card";
import type { Face } from "../generated/Face";
import { series, span, t } from "../messages";
import { tip } from "../ui/tooltip";
import { flipRange, HEAT, isSpeed, STRESS, symbolsOf } from "./symbols";

/** "3", "1/5" or "1–4". */
function printedSpeed({ speed }: Face): string {
  return speed.length > 2 ? span(speed) : speed.join("/");
}

/** What its family is called: "Brakes". */
export const cardTitle = (card: Card): string => t(`card-${card}`);

function titleAndSpeed(printed: Face): string {
  return t("face-figure", { name: cardTitle(printed.id), figure: printedSpeed(printed) });
}

/** A card in a sentence: "3", "Stress" or "Brakes 1/5". */
export function cardName(card: Card): string {
  const printed = face(card);
  if (card === HEAT || card === STRESS) return cardTitle(card);
  return printed.deck ? titleAndSpeed(printed) : printedSpeed(printed);
}

/** All that a card shows, for those who cannot see it. */
export function cardLabel(card: Card): string {
  const printed = face(card);
  if (card === HEAT || card === STRESS) return cardTitle(card);
  const symbols = symbolsOf(printed).map(({ name, figure }) =>
    figure ? t("face-figure", { name, figure }) : name,
  );
  return series([titleAndSpeed(printed), ...symbols]);
}

export function CardMeaning({ card }: { card: Card }): JSX.Element {
  const printed = face(card);
  if (card === HEAT) return <p>{t("face-heat")}</p>;
  if (card === STRESS) return <p>{t("face-stress", flipRange())}</p>;
  return (
    <>
      <p>
        {t("face-speed", { speed: printedSpeed(printed), values: printed.speed.length })}{" "}
        {printed.deck === "sponsor" && t("face-sponsor")}
      </p>
      {symbolsOf(printed).map(({ symbol, meaning }) => (
        <p key={symbol}>
          <SymbolIcon symbol={symbol} /> {meaning}
        </p>
      ))}
    </>
  );
}

/** A speedometer behind the figure, filled further the faster the card. */
function Dial({ speed }: { speed: number }): JSX.Element {
  const arc = "M-29 29A41 41 0 1 1 29 29";
  return (
    <svg class="card-dial" viewBox="-52 -54 104 104" aria-hidden="true">
      <g fill="none" stroke="currentColor" stroke-width="7" stroke-linecap="round">
        <path d={arc} opacity=".16" />
        <path d={arc} pathLength="5" stroke-dasharray={`${speed} 6`} />
      </g>
    </svg>
  );
}

function Middle({ card }: { card: Card }): JSX.Element {
  const printed = face(card);
  if (card === HEAT || card === STRESS) {
    return (
      <>
        <span class="card-emblem">
          <SymbolIcon symbol={card === HEAT ? "heat" : "stress"} />
        </span>
        {card === STRESS && <span class="card-range">{span(Object.values(flipRange()))}</span>}
      </>
    );
  }
  const symbols = symbolsOf(printed);
  return (
    <>
      {!printed.deck && <Dial speed={Math.max(...printed.speed)} />}
      <span class={printed.speed.length > 1 || symbols.length > 2 ? "card-value long" : "card-value"}>
        {printedSpeed(printed)}
      </span>
      {symbols.length > 0 && (
        <span class="card-symbols">
          {symbols.map(({ symbol, figure }) => (
            <span key={symbol}>
              <SymbolIcon symbol={symbol} />
              {figure}
            </span>
          ))}
        </span>
      )}
    </>
  );
}

function style({ id, deck }: Face): string {
  if (id === HEAT) return "heat";
  if (id === STRESS) return "stress";
  if (isSpeed(id)) return `speed-${id}`;
  return deck === "sponsor" ? "sponsor" : "upgrade";
}

/** Each family of upgrades has a hue of its own, spread round the wheel in the catalog's order. */
function hue({ id, deck }: Face): number | undefined {
  const families = [...new Set(catalog.cards.map((card) => cardTitle(card.id)))];
  return deck ? (families.indexOf(cardTitle(id)) * 137) % 360 : undefined;
}

/** A card, as wide as its parent. It is decoration: name it with `cardLabel`. */
export function CardView({ card }: { card: Card }): JSX.Element {
  const printed = face(card);
  const name = printed.deck || style(printed) !== "upgrade" ? cardTitle(card) : t("face-upgrade");
  const letters = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return (
    <span class="card" aria-hidden="true">
      <span class={`card-face ${style(printed)}`} style={{ "--hue": hue(printed) }}>
        <span class="card-middle">
          <Middle card={card} />
        </span>
        <span class="card-name" style={{ "--letters": letters }}>
          {name}
        </span>
      </span>
    </span>
  );
}

/** Cards that are only there to be looked at. Their width is the CSS variable `--card`. */
export function CardRow({ cards }: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="card-row">
      {cards.map((card, index) => (
        <span
          key={`${index} ${card}`}
          role="img"
          aria-label={cardLabel(card)}
          {...tip(cardTitle(card), <CardMeaning card={card} />)}
        >
          <CardView card={card} />
        </span>
      ))}
    </span>
  );
}
