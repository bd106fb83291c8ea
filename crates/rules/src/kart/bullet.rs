//! The `bullet` power: to the next corner at speed 0, with the played cards to keep.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Card, Game, Move, Refusal, State, Step};

impl State {
    /// The corner line that the ride would end before.
    pub(super) fn bullet_line(&self, game: &Game) -> Check<i32> {
        let car = self.car();
        let line =
            game.track().next_line(car.at).filter(|line| line.at <= car.finish).ok_or(Refusal::FinishLine)?;
        require(car.at < line.at - 1, Refusal::AtCorner).map(|()| line.at)
    }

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
        if let Ok(line) = self.bullet_line(cx.game) {
            self.head_for(cx, line - 1, Move::Bullet);
        }
        self.turn.step = Step::React;
    }
}
