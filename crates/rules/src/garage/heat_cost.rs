//! Paying for the played cards that have a `heat` symbol.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::context::Context;
use crate::{Card, Cost, Draw, Event, Game, State};

/// The planned cards that cost Heat.
type Costly = ArrayVec<Card, 4>;

impl State {
    /// Pays for as many played cards as possible, replaces the rest by flips, and pools the symbols.
    pub(crate) fn take_up_symbols(&mut self, cx: &mut Context) {
        let mut costly = Costly::new();
        for &card in self.cars[self.turn.seat].cards.played.iter().filter(|card| card.has_symbols()) {
            if card.face().heat > 0 { costly.push(card) } else { self.turn.symbols.add(card) }
        }
        if !costly.is_empty() {
            self.pay_for_cards(cx, &costly);
        }
    }

    fn pay_for_cards(&mut self, cx: &mut Context, costly: &Costly) {
        let split = |chosen: u8, wanted: bool| -> Costly {
            (0..)
                .zip(costly)
                .filter(|(bit, _)| (chosen >> bit & 1 == 1) == wanted)
                .map(|(_, &card)| card)
                .collect()
        };
        let affordable = (0..1 << costly.len()).filter(|&chosen| self.can_pay(cx.game, &split(chosen, true)));
        // Among equally many cards: the cheapest, then the fastest.
        let best = affordable.max_by_key(|&chosen| {
            let cards = split(chosen, true);
            (cards.len(), Reverse(cost(&cards)), cards.iter().map(|card| card.speed()).sum::<u8>())
        });
        let (paid, unpaid) = (split(best.unwrap_or(0), true), split(best.unwrap_or(0), false));

        paid.iter().for_each(|&card| self.turn.symbols.add(card));
        self.pay_for(cx, &paid);
        for card in unpaid {
            let cards = &mut self.car_mut().cards;
            cards.unplay(card);
            cards.discard_openly(card, 1);
            cx.tell(Event::CardUnpaid { seat: cards.seat, card });
            self.flip(cx, Draw::Flip);
        }
    }

    /// Whether the engine covers `chosen`, with the cooldown and supercool that the turn would then have.
    pub(super) fn can_pay(&self, game: &Game, chosen: &[Card]) -> bool {
        let cards = &self.car().cards;
        let mut symbols = self.turn.symbols;
        chosen.iter().for_each(|&card| symbols.add(card));
        let cooled = cards.hand.count(Card::HEAT).min(self.usable_cooldown(game, symbols.cooldown).into());
        let supercooled = cards.discard.count(Card::HEAT).min(symbols.supercool.into());
        cards.engine + cooled + supercooled >= cost(chosen)
    }

    /// Pays for cards whose symbols are pooled. It cools, then supercools, only as much as the engine is short.
    pub(super) fn pay_for(&mut self, cx: &mut Context, cards: &[Card]) {
        let cost = cost(cards);
        let short = |state: &Self| cost.saturating_sub(state.car().cards.engine);
        let cooled =
            short(self).min(self.car().cards.hand.count(Card::HEAT)).min(self.cooldown_left(cx.game).into());
        if cooled > 0 {
            self.cool(cx, cooled as u8);
        }
        if short(self) > 0 {
            self.supercool(cx, short(self) as u8);
        }
        self.car_mut().cards.pay(cx, cost, Cost::Card);
    }
}

fn cost(cards: &[Card]) -> u16 {
    cards.iter().map(|card| u16::from(card.face().heat)).sum()
}
