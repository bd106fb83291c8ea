import type { SymbolName } from "../art/symbols";
import { HEAT, STRESS } from "../cards/symbols";
import type { Action } from "../generated/Action";
import type { Cockpit } from "../generated/Cockpit";
import type { Event } from "../generated/Event";

/** What a driver has met since their last decision, and faces in this one. */
interface Moment {
  cockpit: Cockpit;
  events: readonly Event[];
}

export interface Tip {
  id: string;
  symbol: SymbolName;
  title: string;
  text: string;
  applies(moment: Moment): boolean;
}

type Test = Tip["applies"];

const offered =
  (type: Action["type"]): Test =>
  ({ cockpit }) =>
    cockpit.prompt?.offers.some(({ action }) => action.type === type) ?? false;

const holding =
  (card: string): Test =>
  ({ cockpit }) =>
    cockpit.prompt?.step === "plan" && cockpit.mine.hand.includes(card);

/** An event of the driver's own. */
function happened<T extends Event["type"]>(
  type: T,
  matters: (event: Extract<Event, { type: T }>) => boolean = () => true,
): Test {
  const isOfType = (event: Event): event is Extract<Event, { type: T }> => event.type === type;
  return ({ cockpit, events }) =>
    events.some(
      (event) => "seat" in event && event.seat === cockpit.seat && isOfType(event) && matters(event),
    );
}

/** The most pressing first. */
export const TIPS: Tip[] = [
  {
    id: "plan",
    symbol: "speed",
    title: "Cards are gears",
    text: "Play as many cards as your gear, and drive their sum. The road shows where you would stop.",
    applies: offered("plan"),
  },
  {
    id: "spin-out",
    symbol: "spin",
    title: "Spin-out",
    text: "You could not pay for the corner, so you are back before it, in gear 1, with more Stress.",
    applies: happened("spun-out"),
  },
  {
    id: "incoming",
    symbol: "limit",
    title: "Incoming item",
    text: "It lands when you next reveal your cards, and takes from your speed. A shield item can block it.",
    applies: ({ cockpit, events }) =>
      events.some((event) => event.type === "aimed" && event.target === cockpit.seat),
  },
  {
    id: "corner",
    symbol: "heat",
    title: "Corners cost Heat",
    text: "You pay 1 Heat for each point of speed over the limit, however far past the line you stop.",
    applies: happened("corner-taken", ({ heat }) => heat > 0),
  },
  {
    id: "cluttered",
    symbol: "heat",
    title: "Stalled",
    text: "With too few cards to play, you fill up with Heat, stay where you are and drop to gear 1.",
    applies: happened("cluttered"),
  },
  {
    id: "slipstream",
    symbol: "slipstream",
    title: "Slipstream",
    text: "Beside or just behind a car, you may go 2 more. It adds no speed, but a corner that it crosses is still checked.",
    applies: offered("slipstream"),
  },
  {
    id: "spin-boost",
    symbol: "spin-boost",
    title: "Spin Boost",
    text: "Within one space of a car, you may jump to two past it, and then again past another. It adds no speed.",
    applies: offered("spin-boost"),
  },
  {
    id: "cooldown",
    symbol: "cooldown",
    title: "Cooldown",
    text: "Gear 1 returns up to 3 Heat from your hand to the engine, and gear 2 returns 1. It is free.",
    applies: ({ cockpit }) => Boolean(cockpit.prompt?.cooling),
  },
  {
    id: "item",
    symbol: "sponsor",
    title: "You have an item",
    text: "Tap it to preview it with your plan. You use it on your turn, as your cards are revealed.",
    applies: ({ cockpit }) => cockpit.prompt?.step === "plan" && cockpit.mine.item !== null,
  },
  {
    id: "shortcut",
    symbol: "shortcut",
    title: "Shortcut",
    text: "With enough speed, a token takes you over the bridge, and the corner costs nothing.",
    applies: ({ cockpit }) =>
      cockpit.prompt?.offers.some(({ variants }) => variants.some(({ shortcut }) => shortcut)) ?? false,
  },
  {
    id: "heat",
    symbol: "heat",
    title: "Heat in your hand",
    text: "It cannot be played or discarded. Gears 1 and 2 cool it back into the engine.",
    applies: holding(HEAT),
  },
  {
    id: "stress",
    symbol: "stress",
    title: "Stress",
    text: "It flips a 1 to 4 from your deck, and cannot be discarded. Spend it where any result is safe.",
    applies: holding(STRESS),
  },
  {
    id: "boost",
    symbol: "boost",
    title: "Boost",
    text: "Once a turn, 1 Heat flips a card and drives that much further. It counts as speed at corners.",
    applies: offered("boost"),
  },
  {
    id: "adrenaline",
    symbol: "adrenaline",
    title: "Adrenaline",
    text: "You are at the back, so you may add 1 speed, and you cool 1 more Heat.",
    applies: offered("adrenaline"),
  },
  {
    id: "discard",
    symbol: "scrap",
    title: "Discard",
    text: "Pick cards that will not suit the road ahead before you end the turn, and you draw new ones.",
    applies: ({ cockpit }) => cockpit.prompt?.offers.some(({ discards }) => discards?.cards.length) ?? false,
  },
  {
    id: "blocked",
    symbol: "draft",
    title: "Held up",
    text: "A full space stops you on the first free spot behind it. Your speed still counts at corners.",
    applies: happened("moved", ({ blocked }) => blocked > 0),
  },
  {
    id: "coin",
    symbol: "sponsor",
    title: "Coins",
    text: "Three of them fill your item slot, and buy 2 speed.",
    applies: happened("coin-banked"),
  },
  {
    id: "banana",
    symbol: "spin",
    title: "Banana",
    text: "On one, you get no boost, adrenaline space, slipstream or Spin Boost.",
    applies: happened("banana-held"),
  },
  {
    id: "ink",
    symbol: "flip",
    title: "Inked",
    text: "The inked card has to be in your next plan, and counts towards your gear.",
    applies: happened("inked"),
  },
  {
    id: "sponsor",
    symbol: "sponsor",
    title: "Sponsor card",
    text: "It plays like any other card, once, and then leaves the race.",
    applies: happened("sponsor-gained"),
  },
  {
    id: "legend",
    symbol: "trophy",
    title: "Legends",
    text: "They use no cards. Before a Legends line they stop short of the corner; past it they take the corner.",
    applies: ({ events }) => events.some(({ type }) => type === "legend-paced"),
  },
];
