//! Getting upgrades before the race.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Supply;
use crate::context::Context;
use crate::refusal::{Check, require};
use crate::state::Order;
use crate::{Action, Card, Draw, Event, GarageDeal, MAX_CARS, Pile, Refusal, Seat, State, Step};

const UPGRADES_EACH: u8 = 3;
/// A market has this many more cards than picks.
const SPARE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub supply: Supply,
    pub market: Pile,
    /// Rounds begun.
    pub round: u8,
    /// The decisions left in this round, next first. A snake has two for each driver.
    pub queue: ArrayVec<(Seat, Step), { 2 * MAX_CARS }>,
}

impl Draft {
    #[inline]
    pub fn due(&self) -> Option<(Seat, Step)> {
        self.queue.first().copied()
    }
}

impl State {
    /// Shuffles the upgrades that nobody owns, and deals them if there is no draft.
    pub(crate) fn open_garage(&mut self, cx: &mut Context) {
        let Some(garage) = cx.game.options().garage else { return };
        let mut supply = Supply::of_upgrades(cx.game.options(), garage.decks, self.driver_count());
        for &card in self.cars.iter().flat_map(|car| &car.upgrades) {
            supply.deck.remove(card, 1);
        }
        for seat in self.drivers_from_back().into_iter().filter(|_| garage.deal == GarageDeal::Random) {
            for card in (0..UPGRADES_EACH)
                .filter_map(|_| supply.draw(cx.chance, seat, Draw::Upgrade))
                .collect::<Vec<_>>()
            {
                self.cars[seat].upgrades.push(card);
                cx.tell(Event::Picked { seat, card });
            }
        }
        self.draft.supply = supply;
    }

    fn drivers_from_back(&self) -> Order {
        self.order.iter().rev().copied().filter(|&seat| self.cars[seat].is_driven()).collect()
    }

    /// Moves on to the next decision of the draft that can be made. False when the draft is over.
    pub(crate) fn find_next_pick(&mut self, cx: &mut Context) -> bool {
        loop {
            match self.draft.due() {
                Some((seat, step)) if self.can_decide(seat, step) => return true,
                Some(_) => _ = self.draft.queue.remove(0),
                None if self.start_draft_round(cx) || self.call_mechanics(cx.game) => {}
                None => return false,
            }
        }
    }

    fn can_decide(&self, seat: Seat, step: Step) -> bool {
        let (car, market) = (&self.cars[seat], &self.draft.market);
        car.is_driven()
            && match step {
                Step::GiveUp => car.upgrades.len() > UPGRADES_EACH.into(),
                Step::Swap => !market.is_empty() && !car.upgrades.is_empty(),
                Step::Consult => true,
                _ => !market.is_empty(),
            }
    }

    fn start_draft_round(&mut self, cx: &mut Context) -> bool {
        let Some(garage) = cx.game.options().garage else { return false };
        let drivers = self.drivers_from_back();
        let Some(&last) = drivers.first() else { return false };
        let draft = &mut self.draft;
        draft.supply.used.absorb(&mut draft.market);
        let from_back = drivers.iter().map(|&seat| (seat, Step::Pick));
        match (garage.deal, draft.round) {
            (GarageDeal::Draft, 0 | 2) => draft.queue.extend(from_back),
            (GarageDeal::Draft, 1) => draft.queue.extend(from_back.rev()),
            (GarageDeal::Snake, 0 | 1) => draft.queue.extend(from_back.clone().chain(from_back.rev())),
            (GarageDeal::Snake, 2) => draft.queue.extend(drivers.iter().map(|&seat| (seat, Step::GiveUp))),
            (GarageDeal::Season, 0) => draft.queue.extend(from_back.chain([(last, Step::Swap)])),
            _ => return false,
        }
        draft.round += 1;
        let picks = draft.queue.iter().filter(|&&(_, step)| step == Step::Pick).count();
        if picks > 0 {
            draft
                .market
                .extend((0..picks + SPARE).filter_map(|_| draft.supply.draw(cx.chance, last, Draw::Upgrade)));
            cx.tell(Event::MarketDealt { round: draft.round });
        }
        true
    }

    pub(crate) fn draft_candidates(&self, seat: Seat, step: Step, actions: &mut Vec<Action>) {
        let market = self.draft.market.kinds();
        let owned = self.cars[seat].upgrades.iter().copied().collect::<Pile>().kinds();
        match step {
            Step::GiveUp => actions.extend(owned.map(|card| Action::GiveUp { card })),
            Step::Swap => actions
                .extend(owned.flat_map(|give| market.clone().map(move |take| Action::Swap { give, take }))),
            _ => actions.extend(market.map(|card| Action::Pick { card })),
        }
    }

    pub(crate) fn check_in_market(&self, card: Card) -> Check {
        require(self.draft.market.contains(card), Refusal::NotInMarket(card))
    }

    pub(crate) fn check_owned(&self, seat: Seat, card: Card) -> Check {
        require(self.cars[seat].upgrades.contains(&card), Refusal::NotOwned(card))
    }

    /// Settles one decision of the draft: a pick, a card given up, a swap, or neither.
    pub(crate) fn trade(&mut self, cx: &mut Context, seat: Seat, give: Option<Card>, take: Option<Card>) {
        let upgrades = &mut self.cars[seat].upgrades;
        if let Some(index) = upgrades.iter().position(|&card| Some(card) == give) {
            let card = upgrades.remove(index);
            self.draft.supply.put_back(card);
            cx.tell(Event::GaveUp { seat, card });
        }
        if let Some(card) = take {
            self.draft.market.remove(card, 1);
            upgrades.push(card);
            cx.tell(Event::Picked { seat, card });
        }
        self.draft.queue.remove(0);
    }
}
