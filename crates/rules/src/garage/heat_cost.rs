//! Paying for the played cards that have a `heat` symbol.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::context::Context;
use crate::{Card, Cost, Draw, Event, Game, State, Turn};

/// The planned cards that cost Heat.
type Costly = ArrayVec<Card, 4>;

/// How many of a driver's Heat cards are in each place that can pay.
#[derive(Clone, Copy, Debug)]
pub struct HeatCards {
    pub engine: u16,
    pub hand: u16,
    pub discard: u16,
}

/// How cards are paid for: with cooldown, then supercool, but only as much as the engine is short.
#[derive(Clone, Copy, Debug, Default)]
pub struct Payment {
    pub cooled: u8,
    pub supercooled: u8,
    pub cost: u16,
}

impl Turn {
    /// How a car at `at` would pay for `cards`, with their own symbols to help; None if it cannot.
    pub fn payment(&self, game: &Game, at: i32, heat: HeatCards, cards: &[Card]) -> Option<Payment> {
        let mut turn = *self;
        cards.iter().for_each(|&card| turn.symbols.add(card));
        let cost: u16 = cards.iter().map(|card| u16::from(card.face().heat)).sum();
        let short = cost.saturating_sub(heat.engine);
        let cooled = short.min(heat.hand).min(turn.cooldown_left(game, at).into());
        let payment = Payment { cooled: cooled as u8, supercooled: (short - cooled) as u8, cost };
        (short - cooled <= heat.discard.min(turn.symbols.supercool.into())).then_some(payment)
    }

    /// Pools the symbols of as many of the planned cards as can be paid for.
    /// Gives what is to be paid, and the cards that are left unpaid.
    pub fn take_up_symbols(&mut self, game: &Game, heat: HeatCards, played: &[Card]) -> (Payment, Costly) {
        let mut costly = Costly::new();
        for &card in played.iter().filter(|card| card.has_symbols()) {
            if card.face().heat > 0 { costly.push(card) } else { self.symbols.add(card) }
        }
        let split = |chosen: u8, wanted: bool| -> Costly {
            let is_wanted = |(bit, _): &(u8, &Card)| (chosen >> bit & 1 == 1) == wanted;
            (0..).zip(&costly).filter(is_wanted).map(|(_, &card)| card).collect()
        };
        let affordable = (1..1 << costly.len())
            .filter_map(|chosen| Some((chosen, self.payment(game, self.start, heat, &split(chosen, true))?)));
        // Among equally many cards: the cheapest, then the fastest.
        let best = affordable.max_by_key(|&(chosen, payment)| {
            let speed: u8 = split(chosen, true).iter().map(|card| card.speed()).sum();
            (chosen.count_ones(), Reverse(payment.cost), speed)
        });
        let (chosen, payment) = best.unwrap_or_default();
        split(chosen, true).into_iter().for_each(|card| self.symbols.add(card));
        (payment, split(chosen, false))
    }
}

impl State {
    /// Pays for as many played cards as possible, and replaces the rest by flips.
    pub(crate) fn take_up_symbols(&mut self, cx: &mut Context) {
        let (heat, played) = (self.heat_cards(), &self.cars[self.turn.seat].cards.played);
        let (payment, unpaid) = self.turn.take_up_symbols(cx.game, heat, played);
        self.pay_for_cards(cx, payment);
        for card in unpaid {
            let cards = &mut self.car_mut().cards;
            cards.unplay(card);
            cards.discard_openly(card, 1);
            cx.tell(Event::CardUnpaid { seat: cards.seat, card });
            self.flip(cx, Draw::Flip);
        }
    }

    fn heat_cards(&self) -> HeatCards {
        let cards = &self.car().cards;
        let [hand, discard] = [&cards.hand, &cards.discard].map(|pile| pile.count(Card::HEAT));
        HeatCards { engine: cards.engine, hand, discard }
    }

    pub(super) fn payment_for(&self, game: &Game, card: Card) -> Option<Payment> {
        self.turn.payment(game, self.car().at, self.heat_cards(), &[card])
    }

    /// For cards whose symbols are pooled.
    pub(super) fn pay_for_cards(&mut self, cx: &mut Context, Payment { cooled, supercooled, cost }: Payment) {
        if cooled > 0 {
            self.cool(cx, cooled);
        }
        if supercooled > 0 {
            self.supercool(cx, supercooled);
        }
        self.car_mut().cards.pay(cx, cost, Cost::Card);
    }
}
