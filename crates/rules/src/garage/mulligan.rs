//! A new first hand, for one Heat.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Cost, Event, Game, Refusal, Seat, State};

impl Game {
    /// The Heat that a mulligan costs.
    pub const MULLIGAN_HEAT: u16 = 1;
}

impl State {
    pub(crate) fn check_mulligan(&self, game: &Game, seat: Seat) -> Check {
        require(game.options().mulligan, Refusal::Off("mulligan"))?;
        require(self.round == 1, Refusal::MulliganTooLate)?;
        require(!self.cars[seat].took_mulligan, Refusal::Spent)?;
        self.cars[seat].cards.check_heat(Game::MULLIGAN_HEAT)
    }

    pub(crate) fn mulligan(&mut self, cx: &mut Context, seat: Seat) {
        self.cars[seat].took_mulligan = true;
        cx.tell(Event::Mulligan { seat });
        let cards = &mut self.cars[seat].cards;
        cards.pay(cx, Game::MULLIGAN_HEAT, Cost::Mulligan);
        cards.deck.absorb(&mut cards.hand);
        cards.refill(cx);
    }
}
