import type { JSX } from "preact";
import { CardView, cardName, cardTitle } from "../cards/CardView";
import { type Caption, caption } from "../cockpit/captions";
import { speedText } from "../cockpit/forecast";
import { consequences, inWords } from "../cockpit/notes";
import { stalls } from "../cockpit/outcomes";
import { cardsIn, type Situation } from "../cockpit/seating";
import { titleOfUse } from "../cockpit/uses";
import type { Advice } from "../generated/Advice";
import type { Alternative } from "../generated/Alternative";
import type { Card } from "../generated/Card";
import { details, Figure, list, t } from "../messages";

/** A gap that would show as 0.00. */
export const LEVEL = 0.005;

/** An amount of rounds, as finely as the coach can tell them. */
export function rounds(amount: number, sign: Intl.NumberFormatOptions["signDisplay"] = "never"): Figure {
  return new Figure(amount, Math.abs(amount) < 0.995 ? 2 : 1, sign);
}

/** "−0.42". */
export const roundsLost = (loss: number): string => rounds(-loss, "always").toString();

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
function intentions({ item, speed, shortcut }: Alternative, situation: Situation): string {
  return details(
    item && t("hint-with-item", { use: titleOfUse(item, situation) }),
    speed !== null && t("hint-speed", { speed }),
    shortcut && t("choice-token"),
  );
}

function describe(
  { actions, offer }: Advice,
  situation: Situation,
): Omit<Caption, "notes"> & { detail: string } {
  const { action, outcomes } = offer;
  switch (action.type) {
    case "plan":
      return {
        icon: fan(situation.car.ink ? [...action.cards, situation.car.ink] : action.cards),
        title: stalls(outcomes) ? t("choice-stall") : t("choice-drive", { speed: speedText(outcomes) }),
        detail: details(
          t("plan-gear", { gear: action.cards.length + Number(situation.car.ink !== null) }),
          ...offer.variants.map((variant) => intentions(variant, situation)),
          inWords(consequences(outcomes, situation.race)),
        ),
      };
    case "pick":
    case "give-up":
      return {
        icon: fan([action.card]),
        title: t(`draft-${action.type}.choice`, { card: cardTitle(action.card) }),
        detail: "",
      };
    case "consult":
      return { title: t("draft-consult.choice", action), detail: "" };
    case "swap":
      return {
        icon: fan([action.take]),
        title: t("draft-pick.choice", { card: cardTitle(action.take) }),
        detail: t("hint-swap-for", { card: cardName(action.give) }),
      };
  }
  if (situation.cockpit.mine.step === "swap") return { title: t("hint-no-swap"), detail: "" };

  const button = caption(offer, situation);
  const cooled = actions.find((one) => one.type === "cool" && action.type !== "cool");
  const [discarded, refreshed] = [cardsIn(actions, "discard"), cardsIn(actions, "refresh")];
  const detail = details(
    cooled?.type === "cool" && t("hint-cool", { heat: cooled.count }),
    inWords(button.notes),
    action.type !== "refresh" &&
      refreshed.length > 0 &&
      t("hint-refresh", { cards: refreshed.map(cardName) }),
    discarded.length > 0 && t("turn-discard", { cards: discarded.map(cardName) }),
    discarded.length === 0 && !!offer.discards?.cards.length && t("hint-no-discards"),
  );
  return { ...button, detail };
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
