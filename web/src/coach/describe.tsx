import type { JSX } from "preact";
import { face } from "../api/catalog";
import { CardView, cardName } from "../cards/CardView";
import { type Caption, caption, titleOfUse } from "../cockpit/captions";
import { consequences, speedText, stalls } from "../cockpit/forecast";
import { cardsIn, type Situation } from "../cockpit/seating";
import type { Advice } from "../generated/Advice";
import type { Card } from "../generated/Card";
import type { Variant } from "../generated/Variant";
import { list } from "../ui/words";

/** An amount of rounds, as finely as the coach can tell them. */
export function rounds(amount: number): string {
  return Math.abs(amount).toFixed(Math.abs(amount) < 0.995 ? 2 : 1);
}

function fan(cards: Card[]): JSX.Element {
  return (
    <span class="advice-cards" role="img" aria-label={list(cards.map(cardName))}>
      {cards.map((card, index) => (
        <CardView key={index} card={card} />
      ))}
    </span>
  );
}

/** What a plan leaves to do on the turn. */
function intentions({ item, speed, shortcut }: Variant, situation: Situation): string[] {
  const steps = [
    item && `with ${titleOfUse(item, situation)}`,
    speed !== null && `cards as ${speed}`,
    shortcut && "spend a token",
  ];
  return steps.filter((step) => typeof step === "string");
}

function describe({ actions, offer }: Advice, situation: Situation): Caption {
  const { action, outcomes } = offer;
  switch (action.type) {
    case "plan":
      return {
        icon: fan(action.cards),
        title: stalls(outcomes) ? "Stall" : `Drive ${speedText(outcomes)}`,
        detail: [
          `gear ${action.cards.length + Number(situation.car.ink !== null)}`,
          ...offer.variants.flatMap((variant) => intentions(variant, situation)),
          consequences(outcomes),
        ].join(" · "),
      };
    case "pick":
    case "give-up": {
      const verb = action.type === "pick" ? "Take" : "Give up";
      return { icon: fan([action.card]), title: `${verb} ${face(action.card).name}`, detail: "" };
    }
    case "swap":
      return {
        icon: fan([action.take]),
        title: `Take ${face(action.take).name}`,
        detail: `for ${cardName(action.give)}`,
      };
    case "mulligan":
      return { ...caption(offer, situation), detail: "pay 1 Heat" };
  }
  if (situation.cockpit.mine.step === "swap") return { title: "Keep what you have", detail: "" };

  const button = caption(offer, situation);
  const cooled = actions.find((one) => one.type === "cool" && action.type !== "cool");
  const [discarded, refreshed] = [cardsIn(actions, "discard"), cardsIn(actions, "refresh")];
  const details = [
    cooled?.type === "cool" && `cool ${cooled.count}`,
    button.detail,
    action.type !== "refresh" && refreshed.length > 0 && `refresh ${list(refreshed.map(cardName))}`,
    discarded.length > 0 && `discard ${list(discarded.map(cardName))}`,
    discarded.length === 0 && !!offer.discards?.cards.length && "no discards",
  ];
  return { ...button, detail: details.filter(Boolean).join(" · ") };
}

/** A choice in the words of its button, with its cards. */
export function AdviceName({ advice, situation }: { advice: Advice; situation: Situation }): JSX.Element {
  const { icon, title, detail } = describe(advice, situation);
  return (
    <span class="advice-name">
      {icon}
      <span>
        <b>{title}</b> {detail && <small>{detail}</small>}
      </span>
    </span>
  );
}
