//! Spin Boost, which replaces slipstream: jump past a neighbour, again and again.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Game, Move, Refusal, Seat, State};

impl State {
    pub(crate) fn spin_boost_target(&self, game: &Game, past: Seat) -> Check<i32> {
        require(game.options().spin_boost, Refusal::Off("spin_boost"))?;
        let (numbers, served) = (game.numbers(), self.turn.kart.served);
        let gain =
            self.alongside(game, past).ok_or(Refusal::NotAlongside)? + i32::from(numbers.spin_boost_length);
        let target = self.car().at + gain;
        require(!served.contains(past), Refusal::Spent)?;
        require(
            numbers.spin_boost_jumps.is_none_or(|most| served.count() < most.into()),
            Refusal::NoJumpLeft,
        )?;
        require(gain > 0, Refusal::NoGain)?;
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
