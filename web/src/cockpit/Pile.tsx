import type { JSX } from "preact";
import { CardMeaning, CardView, cardTitle } from "../cards/CardView";
import type { Offer } from "../generated/Offer";
import { once } from "../ui/presses";
import { tip } from "../ui/tooltip";
import { actionIcon, actionName, caption } from "./captions";
import { Notes } from "./notes";
import type { Situation } from "./seating";

interface PileProps {
  /** One for each card. Which is taken makes no difference to the move. */
  offers: Offer[];
  situation: Situation;
  hinted?: Offer;
  onTake: (offer: Offer) => void;
}

/** Cards to take one from, spread out. */
export function Pile({ offers, situation, hinted, onTake }: PileProps): JSX.Element | null {
  const [first] = offers;
  if (!first) return null;
  const name = actionName(first.action, situation);
  return (
    <fieldset class="pile" aria-label={name}>
      {actionIcon(first.action, situation)}
      <span>
        {name} <Notes all={caption(first, situation).notes} briefly />
      </span>
      <span class="pile-cards">
        {offers.map(
          (offer) =>
            "card" in offer.action && (
              <button
                key={offer.action.card}
                type="button"
                class="rises"
                aria-label={caption(offer, situation).title}
                data-hinted={offer === hinted || undefined}
                onClick={once(() => onTake(offer))}
                {...tip(cardTitle(offer.action.card), <CardMeaning card={offer.action.card} />)}
              >
                <CardView card={offer.action.card} />
              </button>
            ),
        )}
      </span>
    </fieldset>
  );
}
