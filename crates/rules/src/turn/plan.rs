//! Steps 1 and 2: shift and play, at once and in secret.

use arrayvec::ArrayVec;

use crate::card::KINDS;
use crate::context::Context;
use crate::refusal::{Check, require};
use crate::state::Phase;
use crate::{Action, Card, Cost, Event, Game, Pile, Plan, Refusal, Seat, State, Surface};

impl Game {
    /// The Heat that it costs a car on that surface to shift between two gears.
    #[inline]
    pub fn shift_cost(&self, surface: Surface, from: u8, to: u8) -> Result<u16, Refusal> {
        require((1..=4).contains(&to), Refusal::NoSuchGear)?;
        require(from.abs_diff(to) <= 2, Refusal::ShiftTooFar)?;
        Ok(u16::from(from.abs_diff(to) == 2) + u16::from(to < from && surface.flooded))
    }
}

impl State {
    /// What shifting to `gear` costs, if the car can.
    #[inline]
    pub(crate) fn check_gear(&self, game: &Game, seat: Seat, gear: u8) -> Check<u16> {
        let car = &self.cars[seat];
        let cost = game.shift_cost(car.surface(game), car.gear, gear)?;
        car.cards.check_heat(cost).map(|()| cost)
    }

    #[inline]
    fn gear_for(&self, seat: Seat, plan: Plan) -> u8 {
        plan.len() as u8 + u8::from(self.cars[seat].kit.ink.is_some())
    }

    #[inline]
    pub(crate) fn check_plan(&self, game: &Game, seat: Seat, plan: Plan) -> Check {
        let cards = &self.cars[seat].cards;
        self.check_gear(game, seat, self.gear_for(seat, plan))?;
        // A plan is sorted, so copies of a card follow each other.
        let (mut previous, mut copies) = (Card::HEAT, 0);
        for &card in plan.iter() {
            (previous, copies) = (card, copies * u16::from(card == previous) + 1);
            cards.check_hand(card, copies)?;
        }
        let heat = plan.count(Card::HEAT);
        require(heat == 0 || plan.len() - usize::from(heat) == playable(&cards.hand), Refusal::HeatUnplayable)
    }

    pub(crate) fn list_plans(&self, game: &Game, seat: Seat, actions: &mut Vec<Action>) {
        let hand = &self.cars[seat].cards.hand;
        let kinds: ArrayVec<_, KINDS> =
            hand.kinds().filter(|&card| card != Card::HEAT).map(|card| (card, hand.count(card))).collect();
        for gear in (1..=4).filter(|&gear| self.check_gear(game, seat, gear).is_ok()) {
            let size = usize::from(gear - self.gear_for(seat, Plan::EMPTY));
            if size <= playable(hand) {
                list_choices(&kinds, 0, size, Plan::EMPTY, actions);
            } else if size <= hand.len() as usize {
                let cards =
                    hand.iter().filter(|&card| card != Card::HEAT).chain(std::iter::repeat(Card::HEAT));
                actions.extend(Plan::new(cards.take(size)).map(|cards| Action::Plan { cards }));
            }
        }
    }

    #[inline]
    pub(crate) fn commit_plan(&mut self, cx: &mut Context, seat: Seat, plan: Plan) {
        self.cars[seat].plan = Some(plan);
        self.unplanned.remove(seat);
        cx.tell(Event::Planned { seat });
    }

    pub(crate) fn check_take_back(&self, seat: Seat) -> Check {
        let planned = self.cars.get(seat.index()).is_some_and(|car| car.plan.is_some());
        require(self.phase == Phase::Planning && planned, Refusal::WrongStep)
    }

    pub(crate) fn take_back(&mut self, cx: &mut Context, seat: Seat) {
        self.cars[seat].plan = None;
        self.unplanned.insert(seat);
        cx.tell(Event::PlanTakenBack { seat });
    }

    /// The last driver has committed: gears are shown and paid for.
    pub(crate) fn shift_gears(&mut self, cx: &mut Context) {
        for place in 0..self.order.len() {
            let seat = self.order[place];
            let Some(plan) = self.cars[seat].plan else { continue };
            let gear = self.gear_for(seat, plan);
            let car = &mut self.cars[seat];
            let cost = cx.game.shift_cost(car.surface(cx.game), car.gear, gear).unwrap_or(0);
            cx.tell(Event::Shifted { seat, from: car.gear, gear });
            car.gear = gear;
            car.kit.ink_is_planned = car.kit.ink.is_some();
            car.cards.pay(cx, cost, Cost::Shift);
        }
        self.phase = Phase::BetweenTurns;
    }
}

#[inline]
fn playable(hand: &Pile) -> usize {
    hand.len() as usize - usize::from(hand.count(Card::HEAT))
}

/// Every way to add `wanted` cards to `chosen`, from these kinds and their counts. It has `copies` of the first.
fn list_choices(kinds: &[(Card, u16)], copies: u16, wanted: usize, chosen: Plan, actions: &mut Vec<Action>) {
    if wanted == 0 {
        return actions.push(Action::Plan { cards: chosen });
    }
    for (index, &(card, held)) in kinds.iter().enumerate() {
        let used = if index == 0 { copies } else { 0 };
        let Some(more) = chosen.with(card).filter(|_| used < held) else { continue };
        if wanted == 1 {
            actions.push(Action::Plan { cards: more });
        } else {
            list_choices(&kinds[index..], used + 1, wanted - 1, more, actions);
        }
    }
}
