//! The `bullet` power: to the next corner at speed 0, with the played cards to keep.

use crate::context::Context;
use crate::refusal::require;
use crate::{Card, Game, Move, Refusal, State, Step, Turn};

impl Turn {
    /// Where the ride would end, traffic aside: on the last space before the next corner line.
    pub fn bullet_stop(&self, game: &Game, finish: i32) -> Result<i32, Refusal> {
        let line =
            game.track().next_line(self.start).filter(|line| line.at <= finish).ok_or(Refusal::FinishLine)?;
        require(self.start < line.at - 1, Refusal::AtCorner).map(|()| line.at - 1)
    }
}

impl State {
    /// An inked card cannot be kept. The driver decides on the others.
    pub(super) fn board_bullet(&mut self, cx: &mut Context) {
        let cards = &mut self.cars[self.turn.seat].cards;
        if let Some(ink) = self.turn.kart.ink {
            cards.unplay(ink);
            cards.discard_openly(ink, 1);
        }
        self.offer_keep(cx);
    }

    fn offer_keep(&mut self, cx: &mut Context) {
        if self.car().cards.played.is_empty() { self.ride_bullet(cx) } else { self.turn.step = Step::Keep }
    }

    pub(crate) fn keep(&mut self, cx: &mut Context, card: Card) {
        let cards = &mut self.car_mut().cards;
        cards.unplay(card);
        cards.hand.add(card, 1);
        self.offer_keep(cx);
    }

    /// The cards that were not kept go unresolved, so none of their symbols can act.
    pub(crate) fn ride_bullet(&mut self, cx: &mut Context) {
        let cards = &mut self.car_mut().cards;
        for card in std::mem::take(&mut cards.played) {
            cards.discard_openly(card, 1);
        }
        if let Ok(stop) = self.turn.bullet_stop(cx.game, self.car().finish) {
            self.head_for(cx, stop, Move::Bullet);
        }
        self.turn.step = Step::React;
    }
}
