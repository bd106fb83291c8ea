import type { ComponentChildren, JSX } from "preact";
import { face } from "../api/catalog";
import { ItemIcon } from "../art/items";
import { play } from "../browser/sound";
import { useKeys } from "../browser/useKeys";
import { CardMeaning, CardView, cardLabel, cardName, cardTitle } from "../cards/CardView";
import type { Card } from "../generated/Card";
import type { RaceInfo } from "../generated/RaceInfo";
import { withPower } from "../guide/items";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { tip } from "../ui/tooltip";
import { useSweep } from "./useSweep";

/** By place in the hand. */
const KEYS = [..."1234567890"];

interface HandProps {
  race: RaceInfo;
  cards: Card[];
  /** Places in `cards`. */
  picked: number[];
  /** Why a card cannot be picked now, or null if it can. Without this, the hand is only on show. */
  refusal?: (card: Card) => string | null;
  onPick?: (picked: number[]) => void;
  discarding?: boolean;
  /** An inked card, which has to be played. */
  ink?: Card | null;
  /** The line above the cards. */
  children: ComponentChildren;
}

/** The places in `hand` of one copy of each of `cards`. */
export function placesOf(hand: Card[], cards: readonly Card[]): number[] {
  const places: number[] = [];
  for (const card of cards) {
    const place = hand.findIndex((held, index) => held === card && !places.includes(index));
    if (place >= 0) places.push(place);
  }
  return places;
}

export function Hand({
  race,
  cards,
  picked,
  refusal,
  onPick,
  discarding,
  ink,
  children,
}: HandProps): JSX.Element {
  const inker = withPower(race, "ink");
  const isFree = (card: Card, place: number): boolean =>
    !!onPick && (picked.includes(place) || refusal?.(card) === null);
  const toggle = (place: number): void => {
    const card = cards[place];
    if (card === undefined || !isFree(card, place)) return;
    play(picked.includes(place) ? "unpick" : "pick");
    onPick?.(picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place]);
  };
  useKeys((key) => toggle(KEYS.indexOf(key)));
  const sweep = useSweep((place) => picked.includes(place) || toggle(place));

  return (
    <div class="hand-area">
      <div class="hand-hint">{children}</div>
      <fieldset class="hand" aria-label={t("hand")} {...sweep}>
        {cards.map((card, place) => {
          const free = isFree(card, place);
          const why = free ? null : refusal?.(card);
          const body = (
            <>
              <CardMeaning card={card} />
              {why && <p>{why}</p>}
            </>
          );
          // A card that shows only a number needs no tip to cover the board as it is being picked.
          const obvious = free && cardName(card) === `${face(card).speed}`;
          return (
            <button
              key={`${card} ${place - cards.indexOf(card)}`}
              type="button"
              class={`hand-card rises ${discarding ? "discarding" : ""} ${refusal && !free ? "dimmed" : ""}`}
              aria-label={cardLabel(card)}
              aria-pressed={picked.includes(place)}
              aria-disabled={!free}
              aria-keyshortcuts={KEYS[place]}
              onClick={() => toggle(place)}
              {...(obvious ? {} : tip(cardTitle(card), body))}
            >
              <CardView card={card} />
              {discarding && picked.includes(place) && (
                <span class="card-badge">
                  <Glyph name="bin" />
                </span>
              )}
            </button>
          );
        })}
        {ink && (
          <button
            type="button"
            class="hand-card"
            aria-label={t("hand-inked-label", { card: cardLabel(ink) })}
            aria-pressed
            aria-disabled
            {...tip(t("hand-inked"), t("hand-inked-text"))}
          >
            <CardView card={ink} />
            <span class="card-badge">{inker && <ItemIcon item={inker} />}</span>
          </button>
        )}
      </fieldset>
    </div>
  );
}
