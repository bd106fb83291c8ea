//! Spin Boost, which replaces slipstream: jump past a neighbour, again and again.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Game, Move, Refusal, Seat, State};

/// How far past the other car the jump ends.
const LEAD: i32 = 2;

impl State {
    pub(crate) fn spin_boost_target(&self, game: &Game, past: Seat) -> Check<i32> {
        require(game.options().spin_boost, Refusal::Off("Spin Boost"))?;
        let target = self.car().at + self.alongside(game, past).ok_or(Refusal::NotAlongside)? + LEAD;
        require(!self.turn.kart.served.contains(past), Refusal::Spent)?;
        self.check_tow(game, target)?;
        self.free_lane(game, target).ok_or(Refusal::Blocked)?;
        let cost = self
            .lines_crossed(game, target)
            .map(|line| self.line_cost(game, line))
            .fold(0, u16::saturating_add);
        self.car().cards.check_heat(cost).map(|()| target)
    }

    pub(crate) fn spin_boost(&mut self, cx: &mut Context, past: Seat) {
        if let Ok(target) = self.spin_boost_target(cx.game, past) {
            self.turn.kart.served.insert(past);
            self.turn.towed_from = self.turn.towed_from.or(Some(self.car().at));
            self.head_for(cx, target, Move::SpinBoost);
        }
        self.offer_slipstream(cx);
    }
}
