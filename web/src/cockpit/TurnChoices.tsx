import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { stagesOf } from "../api/stages";
import { SymbolIcon } from "../art/symbols";
import type { Mark } from "../board";
import { isSame } from "../browser/same";
import { useKeys } from "../browser/useKeys";
import { CardRow } from "../cards/CardView";
import type { Action } from "../generated/Action";
import type { Card } from "../generated/Card";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";
import type { Step } from "../generated/Step";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { Choice, Steps } from "./Choice";
import { caption } from "./captions";
import { Hand, placesOf } from "./Hand";
import { cheaperFirst, type Family, familiesOf, favourite, mainOffer, offersOf } from "./menu";
import { note, notes } from "./notes";
import { markOfEnding, marksFor, targetsFor } from "./onBoard";
import { toneOf, worstCost } from "./outcomes";
import { Pile } from "./Pile";
import { cardsIn, type Seating } from "./seating";
import { Unavailable } from "./Unavailable";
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

/** What a driver has said of the end of their turn, which holds from one of its decisions to the next. */
export interface Wishes {
  discards: Card[];
  cools: boolean;
}

interface TurnProps {
  seating: Seating;
  prompt: Prompt;
  wishes: Wishes;
}

/** Every decision of a turn. */
export function TurnChoices({ seating, prompt, wishes }: TurnProps): JSX.Element {
  const { car, cockpit, hinted } = seating;
  const { hand, turn } = cockpit.mine;
  const [picked, setPicked] = useState(placesOf(hand, wishes.discards));
  const [cools, setCools] = useState(wishes.cools);
  const [considered, consider] = useState<Offer>();
  /** By family, the action that its stepper has been moved to. */
  const [stepped, setStepped] = useState<Record<string, Action>>({});

  // The coach speaks of one step at a time.
  const stages = hinted ? [prompt] : stagesOf(prompt);
  const cooling = stages.at(-1)?.cooling;
  const offers = offersOf(stages, cools);
  const families = familiesOf(offers);
  const suggested = prompt.offers.find(({ path }) => isSame(path, hinted?.offer.path));
  useLayoutEffect(() => {
    if (!hinted) return;
    setPicked(placesOf(hand, cardsIn(hinted.actions, "discard")));
    setCools(true);
    setStepped({});
    consider(suggested);
  }, [hinted]);

  const usual = mainOffer(offers, seating.intent);
  const shownOf = (family: Family): Offer | undefined =>
    family.offers.find(({ action }) => isSame(action, stepped[family.key])) ??
    [suggested, usual].find((offer) => offer && family.offers.includes(offer)) ??
    favourite(family);
  const mainFamily = families.find((family) => usual && family.offers.includes(usual));
  const main = mainFamily && shownOf(mainFamily);
  const chosen = picked.flatMap((place) => hand[place] ?? []);
  const take = (offer: Offer): void => {
    Object.assign(wishes, { discards: chosen, cools });
    seating.act(actionsOf(offer, chosen));
  };
  useKeys((key) => key === "u" && cockpit.can_undo && seating.undo());

  usePreview(seating, () => {
    // Where choices share a space or a car, it shows the one in focus, an ending, one on a button, or the cheaper.
    const shown = [
      considered,
      main,
      ...families
        .map(shownOf)
        .filter((offer) => !!offer)
        .sort(cheaperFirst),
    ];
    const ranked = [...new Set([...shown, ...offers.toSorted(cheaperFirst)])].filter((offer) => !!offer);
    const marks = (offer: Offer): Mark[] =>
      marksFor(offer, seating, offer === considered || offer === main, () => take(offer));
    const endings = cools || !cooling ? (prompt.endings ?? []) : [];
    return {
      marks: [
        ...(considered && considered !== main ? marks(considered) : []),
        ...endings.flatMap((ending) => markOfEnding(ending, seating, () => take(ending))),
        ...ranked.flatMap(marks),
      ],
      targets: ranked.flatMap((offer) => targetsFor(offer, seating, () => take(offer))),
      cost: worstCost((considered ?? main)?.outcomes ?? []),
    };
  }, [prompt, hinted, cools, stepped, considered, picked]);

  const discards = offers.find((offer) => offer.discards?.cards.length)?.discards;
  const refusal = (card: Card): string | null => {
    if (!discards?.cards.includes(card)) return "";
    return chosen.length < discards.most ? null : t("turn-most-discards", { count: discards.most });
  };
  const control = (family: Family): JSX.Element | undefined => {
    const offer = shownOf(family);
    if (!offer) return undefined;
    if (offer !== main && (offer.action.type === "salvage" || offer.action.type === "keep"))
      return (
        <Pile key={family.key} offers={family.offers} situation={seating} hinted={suggested} onTake={take} />
      );
    const written = caption(offer, seating);
    const cards = discardsWith(offer, chosen).length;
    const step = (to: Offer): void => {
      setStepped({ ...stepped, [family.key]: to.action });
      consider(undefined);
    };
    return (
      <Steps
        key={family.key}
        values={family.offers}
        value={offer}
        name={(other) => caption(other, seating).title}
        onChange={step}
      >
        <Choice
          primary={offer === main}
          data-hinted={offer === suggested || undefined}
          icon={written.icon}
          title={written.title}
          notes={notes(...written.notes, cards > 0 && note("turn-discard", <Glyph name="bin" />, { cards }))}
          tone={toneOf(offer.outcomes)}
          onClick={() => take(offer)}
          onPointerEnter={() => consider(offer)}
          onPointerLeave={() => consider(suggested)}
          onFocus={() => consider(offer)}
        />
      </Steps>
    );
  };

  return (
    <>
      <Hand
        race={seating.race}
        cards={hand}
        picked={discards ? picked : []}
        discarding
        {...(discards && { onPick: setPicked, refusal })}
      >
        <CardRow cards={car.played} />
        <span>
          <b>{QUESTIONS[prompt.step] ?? t("race-speed", { speed: turn?.speed ?? 0 })}</b>
          {discards && ` · ${t("turn-pick-discards")}`}
        </span>
        {cooling && (
          <label class="chip">
            <input
              type="checkbox"
              checked={cools}
              disabled={cooling.declined.length === 0}
              onChange={() => {
                setCools(!cools);
                consider(undefined);
              }}
            />
            <SymbolIcon symbol="cooldown" />
            {t("turn-cool", { heat: cooling.heat })}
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
        {families.filter((family) => family !== mainFamily).map(control)}
        <Unavailable barred={stages.flatMap(({ barred }) => barred)} situation={seating} />
        {mainFamily && control(mainFamily)}
      </fieldset>
    </>
  );
}
