import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SymbolIcon } from "../art/symbols";
import type { Mark } from "../board";
import { useKeys } from "../browser/useKeys";
import { CardRow } from "../cards/CardView";
import type { Action } from "../generated/Action";
import type { Card } from "../generated/Card";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";
import type { Step } from "../generated/Step";
import { rich, t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { Choice } from "./Choice";
import { actionName, caption } from "./captions";
import { details, marksOf, toneOf, worstCost } from "./forecast";
import { Hand, placesOf } from "./Hand";
import { cardsIn, type Seating } from "./seating";
import { usePreview } from "./usePreview";

const QUESTIONS: Partial<Record<Step, string>> = {
  item: t("turn-item"),
  keep: t("turn-keep"),
  drive: t("turn-drive"),
  drop: t("turn-drop"),
};

/** The chosen discards that this offer allows. */
function discardsWith({ discards }: Offer, chosen: Card[]): Card[] {
  if (!discards) return [];
  return placesOf(discards.cards, chosen)
    .flatMap((place) => discards.cards[place] ?? [])
    .slice(0, discards.most);
}

/** One click: the offer's own actions and then, where it reaches the discard step, the end of the turn. */
function actionsOf(offer: Offer, chosen: Card[]): Action[] {
  if (!offer.discards) return offer.path;
  return [
    ...offer.path,
    ...discardsWith(offer, chosen).map((card): Action => ({ type: "discard", card })),
    { type: "pass" },
  ];
}

/** Every decision of a turn. */
export function TurnChoices({ seating, prompt }: { seating: Seating; prompt: Prompt }): JSX.Element {
  const { car, cockpit } = seating;
  const { hand, turn } = cockpit.mine;
  const [picked, setPicked] = useState<number[]>([]);
  const [cooling, setCooling] = useState(true);
  const [considered, consider] = useState<Offer | null>(null);
  const { hinted } = seating;
  const suggested = prompt.offers.find(
    ({ path }) => JSON.stringify(path) === JSON.stringify(hinted?.offer.path),
  );
  useLayoutEffect(() => {
    if (!hinted) return;
    setPicked(placesOf(hand, cardsIn(hinted.actions, "discard")));
    setCooling(true);
    consider(suggested ?? null);
  }, [hinted]);

  const offers = prompt.cooling && !cooling ? prompt.cooling.declined : prompt.offers;
  const main = offers.find(({ action }) => action.type === "pass") ?? offers[0];
  const chosen = picked.flatMap((place) => hand[place] ?? []);
  const take = (offer: Offer): void => seating.act(actionsOf(offer, chosen));
  useKeys((key) => key === "u" && cockpit.can_undo && seating.undo());

  const marksFor = (offer: Offer): Mark[] => {
    const onPick = (): void => take(offer);
    if (offer.action.type === "drop")
      return [
        {
          at: offer.action.space,
          label: t("mark-drop"),
          tone: offer === considered ? "warn" : "info",
          onPick,
        },
      ];
    const { mark } = caption(offer, seating);
    const marks = marksOf(offer.outcomes, mark);
    if (mark && marks.length === 1) return marks.map((one) => ({ ...one, onPick }));
    const moves = offer.outcomes.some(({ at }) => at !== car.at);
    return moves && (offer === considered || offer === main) ? marks : [];
  };
  usePreview(seating, () => {
    const foremost = considered ?? main;
    // Where two choices end on one space, the board shows the one in focus, or else the cheaper.
    const rank = (offer: Offer): number =>
      offer === considered ? -1 : worstCost(offer.outcomes) + 100 * Number(toneOf(offer.outcomes) === "bad");
    return {
      marks: offers.toSorted((a, b) => rank(a) - rank(b)).flatMap(marksFor),
      cost: worstCost(foremost?.outcomes ?? []),
    };
  }, [offers, considered, picked]);

  const discards = offers.find((offer) => offer.discards?.cards.length)?.discards;
  const refusal = (card: Card): string | null => {
    if (!discards?.cards.includes(card)) return "";
    return chosen.length < discards.most ? null : t("turn-most-discards", { count: discards.most });
  };
  const button = (offer: Offer): JSX.Element => {
    const { icon, title, detail } = caption(offer, seating);
    const dropped = discardsWith(offer, chosen).length;
    return (
      <Choice
        key={JSON.stringify(offer.action)}
        primary={offer === main}
        data-hinted={offer === suggested || undefined}
        icon={icon}
        title={title}
        detail={details(detail, dropped > 0 && t("turn-discard", { cards: dropped }))}
        tone={offer.outcomes.length > 0 ? toneOf(offer.outcomes) : undefined}
        onClick={() => take(offer)}
        onPointerEnter={() => consider(offer)}
        onPointerLeave={() => consider(suggested ?? null)}
        onFocus={() => consider(offer)}
      />
    );
  };

  return (
    <>
      <Hand
        race={seating.race}
        cards={hand}
        picked={picked}
        discarding
        {...(discards && { onPick: setPicked, refusal })}
      >
        <CardRow cards={car.played} />
        <span>
          <b>{QUESTIONS[prompt.step] ?? t("race-speed", { speed: turn?.speed ?? 0 })}</b>
          {discards && ` · ${t("turn-pick-discards")}`}
        </span>
        {prompt.cooling && (
          <label class="chip">
            <input
              type="checkbox"
              checked={cooling}
              disabled={prompt.cooling.declined.length === 0}
              onChange={() => setCooling(!cooling)}
            />
            <SymbolIcon symbol="cooldown" />
            {t("turn-cool", { heat: prompt.cooling.heat })}
          </label>
        )}
        {cockpit.can_undo && (
          <button type="button" class="chip" aria-keyshortcuts="U" onClick={seating.undo}>
            <Glyph name="undo" />
            {t("turn-undo")}
          </button>
        )}
      </Hand>
      <fieldset class="choices" aria-label={t("cockpit-choices")}>
        {offers.filter((offer) => offer !== main).map(button)}

        {prompt.barred.length > 0 && (
          <ul class="choices-foot" aria-label={t("turn-unavailable")}>
            {prompt.barred.map(({ action, reason, why }) => (
              <li key={`${action.type} ${why}`}>
                {rich("turn-barred", { choice: <s>{actionName(action, seating)}</s>, why: reason })}
              </li>
            ))}
          </ul>
        )}
        {main && button(main)}
      </fieldset>
    </>
  );
}
