//! Step 8: discard, one card at a time.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Action, Card, Event, Game, RaceEvent, Refusal, State, Turn};

impl Game {
    /// Whether the discard step takes this kind of card.
    #[inline]
    pub fn is_discardable(&self, card: Card) -> bool {
        match card {
            Card::HEAT => self.has_event(RaceEvent::Chicanes),
            Card::STRESS => self.has_event(RaceEvent::TunnelVision),
            _ => true,
        }
    }
}

impl Turn {
    /// How many more cards may be discarded, if there is a limit.
    #[inline]
    pub fn discards_left(&self, game: &Game) -> Option<u8> {
        game.has_event(RaceEvent::HoldTight).then(|| 1u8.saturating_sub(self.discarded))
    }
}

impl State {
    pub(crate) fn discard_candidates(&self, actions: &mut Vec<Action>) {
        actions.extend(
            self.played_kinds().filter(|card| card.has_symbols()).map(|card| Action::Refresh { card }),
        );
        actions.extend(self.car().cards.hand.kinds().map(|card| Action::Discard { card }));
    }

    pub(crate) fn check_discard(&self, game: &Game, card: Card) -> Check {
        self.car().cards.check_hand(card, 1)?;
        require(game.is_discardable(card), Refusal::Undiscardable)?;
        require(!self.car().surface(game).tunnel, Refusal::Tunnel)?;
        require(self.turn.discards_left(game) != Some(0), Refusal::HoldTight)
    }

    /// The card goes face down, and the played cards will cover it.
    pub(crate) fn discard(&mut self, card: Card) {
        self.turn.discarded = self.turn.discarded.saturating_add(1);
        let cards = &mut self.car_mut().cards;
        cards.hand.remove(card, 1);
        cards.discard.add(card, 1);
        cards.showing = None;
    }

    #[inline]
    pub(crate) fn end_discard(&mut self, cx: &mut Context) {
        if self.turn.discarded > 0 {
            cx.tell(Event::Discarded { seat: self.turn.seat, count: self.turn.discarded });
        }
        self.cook_under_pressure(cx);
        self.end_turn(cx);
    }
}
