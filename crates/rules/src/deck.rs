//! A driver's cards, and how they go round.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Card, Cost, Draw, Event, Pile, Refusal, Seat, Secret};

/// Four planned cards with three flips each and a boost make 17; the rest is room for `direct` cards.
pub(crate) type Played = ArrayVec<Card, 44>;
/// Seven kinds of card can be refreshed, and doubled decks hold four of each.
pub(crate) type KnownTop = ArrayVec<Card, 28>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cards {
    pub seat: Seat,
    /// Heat cards in the engine.
    pub engine: u16,
    pub hand: Pile,
    /// The deck below its known cards.
    pub deck: Pile,
    /// Known cards on the deck, topmost last.
    pub top: KnownTop,
    pub discard: Pile,
    /// The top card of the discard pile, if it went there in the open.
    pub showing: Option<Card>,
    pub played: Played,
}

impl Cards {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            engine: 0,
            hand: Pile::EMPTY,
            deck: Pile::EMPTY,
            top: KnownTop::new(),
            discard: Pile::EMPTY,
            showing: None,
            played: Played::new(),
        }
    }

    /// Takes the top card of the deck, reshuffling the discard pile if the deck is empty.
    #[inline(always)]
    pub fn take_top(&mut self, cx: &mut Context, why: Draw) -> Option<Card> {
        if let Some(card) = self.top.pop() {
            cx.chance.known_card(self.seat, card);
            return Some(card);
        }
        if self.deck.is_empty() {
            self.reshuffle(cx)?;
        }
        let card = cx.chance.card(self.seat, why, &self.deck);
        self.deck.remove(card, 1);
        Some(card)
    }

    #[cold]
    fn reshuffle(&mut self, cx: &mut Context) -> Option<()> {
        if self.discard.is_empty() {
            return None;
        }
        std::mem::swap(&mut self.deck, &mut self.discard);
        self.showing = None;
        cx.tell(Event::Reshuffled { seat: self.seat });
        Some(())
    }

    /// Discards from the deck until a Speed card turns up. With none to find, no card moves.
    pub fn flip(&mut self, cx: &mut Context, why: Draw) -> Option<Card> {
        let findable = self.deck.has_speed_card()
            || self.discard.has_speed_card()
            || self.top.iter().any(|card| card.is_speed());
        if !findable {
            return None;
        }
        loop {
            let card = self.take_top(cx, why)?;
            cx.tell(Event::Flipped { seat: self.seat, card, why });
            if card.is_speed() {
                return Some(card);
            }
            self.discard_openly(card, 1);
        }
    }

    /// Draws up to the hand size.
    #[inline(always)]
    pub fn refill(&mut self, cx: &mut Context) {
        while self.hand.len() < cx.game.facts().hand_size.into()
            && let Some(card) = self.take_top(cx, Draw::Refill)
        {
            self.hand.add(card, 1);
            cx.whisper(self.seat, Secret::Drew { card });
        }
    }

    #[inline]
    pub fn discard_openly(&mut self, card: Card, count: u16) {
        if count > 0 {
            self.discard.add(card, count);
            self.showing = Some(card);
        }
    }

    /// Takes up to `count` of `card` out of the discard pile, which leaves its top card unknown.
    pub fn retrieve(&mut self, card: Card, count: u16) -> u16 {
        self.showing = None;
        self.discard.remove(card, count)
    }

    /// Takes one `card` out of the played cards.
    pub fn unplay(&mut self, card: Card) {
        if let Some(index) = self.played.iter().position(|&played| played == card) {
            self.played.remove(index);
        }
    }

    #[inline]
    pub fn check_hand(&self, card: Card, count: u16) -> Check {
        require(self.hand.count(card) >= count, Refusal::NotInHand(card))
    }

    #[inline]
    pub fn check_heat(&self, cost: u16) -> Check {
        let engine = self.engine;
        require(
            cost <= engine,
            if engine == 0 { Refusal::NoHeat } else { Refusal::ShortOfHeat { cost, engine } },
        )
    }

    /// Moves up to `cost` Heat from the engine to the discard pile, and says how much that was.
    #[inline]
    pub fn burn(&mut self, cost: u16) -> u16 {
        let heat = cost.min(self.engine);
        self.engine -= heat;
        self.discard_openly(Card::HEAT, heat);
        heat
    }

    #[inline]
    pub fn pay(&mut self, cx: &mut Context, cost: u16, why: Cost) {
        let heat = self.burn(cost);
        if heat > 0 {
            cx.tell(Event::HeatPaid { seat: self.seat, heat, engine: self.engine, why });
        }
    }
}
