import { stagesOf } from "../api/stages";
import type { SymbolName } from "../art/symbols";
import { HEAT, STRESS } from "../cards/symbols";
import type { Action } from "../generated/Action";
import type { Cockpit } from "../generated/Cockpit";
import type { Event } from "../generated/Event";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";

/** What a driver has met since their last decision, and faces in this one. */
interface Moment {
  cockpit: Cockpit;
  events: readonly Event[];
}

export interface Tip {
  /** Its message is `tip-ID`. */
  id: string;
  symbol: SymbolName;
  applies(moment: Moment): boolean;
}

type Test = Tip["applies"];

const stages = ({ prompt }: Cockpit): Prompt[] => (prompt ? stagesOf(prompt) : []);
const offers = (cockpit: Cockpit): Offer[] => stages(cockpit).flatMap((stage) => stage.offers);

const offered =
  (type: Action["type"]): Test =>
  ({ cockpit }) =>
    offers(cockpit).some(({ action }) => action.type === type);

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
  { id: "plan", symbol: "speed", applies: offered("plan") },
  { id: "spin-out", symbol: "spin", applies: happened("spun-out") },
  {
    id: "incoming",
    symbol: "limit",
    applies: ({ cockpit, events }) =>
      events.some((event) => event.type === "aimed" && event.target === cockpit.seat),
  },
  { id: "corner", symbol: "heat", applies: happened("corner-taken", ({ heat }) => heat > 0) },
  { id: "cluttered", symbol: "heat", applies: happened("cluttered") },
  { id: "slipstream", symbol: "slipstream", applies: offered("slipstream") },
  { id: "spin-boost", symbol: "spin-boost", applies: offered("spin-boost") },
  {
    id: "cooldown",
    symbol: "cooldown",
    applies: ({ cockpit }) => stages(cockpit).some(({ cooling }) => cooling),
  },
  {
    id: "item",
    symbol: "sponsor",
    applies: ({ cockpit }) => cockpit.prompt?.step === "plan" && cockpit.mine.item !== null,
  },
  {
    id: "shortcut",
    symbol: "shortcut",
    applies: ({ cockpit }) =>
      offers(cockpit).some(({ variants }) => variants.some(({ shortcut }) => shortcut)),
  },
  { id: "ending", symbol: "flag", applies: ({ cockpit }) => (cockpit.prompt?.endings?.length ?? 0) > 1 },
  { id: "heat", symbol: "heat", applies: holding(HEAT) },
  { id: "stress", symbol: "stress", applies: holding(STRESS) },
  { id: "boost", symbol: "boost", applies: offered("boost") },
  { id: "adrenaline", symbol: "adrenaline", applies: offered("adrenaline") },
  {
    id: "discard",
    symbol: "scrap",
    applies: ({ cockpit }) => offers(cockpit).some(({ discards }) => discards?.cards.length),
  },
  { id: "blocked", symbol: "draft", applies: happened("moved", ({ blocked }) => blocked > 0) },
  { id: "coin", symbol: "sponsor", applies: happened("coin-banked") },
  { id: "banana", symbol: "spin", applies: happened("banana-held") },
  { id: "gravel", symbol: "gravel", applies: happened("heat-paid", ({ why }) => why === "gravel") },
  { id: "ink", symbol: "flip", applies: happened("inked") },
  { id: "sponsor", symbol: "sponsor", applies: happened("sponsor-gained") },
  {
    id: "legend",
    symbol: "trophy",
    applies: ({ events }) => events.some(({ type }) => type === "legend-paced"),
  },
];
