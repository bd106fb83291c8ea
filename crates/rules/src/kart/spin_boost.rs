//! Spin Boost, which replaces slipstream: jump past a neighbour, again and again.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Game, Move, Refusal, Seat, State, Turn};

impl Turn {
    /// How many more jumps the turn may have, if there is a limit.
    #[inline]
    pub fn jumps_left(&self, game: &Game) -> Option<usize> {
        game.numbers().spin_boost_jumps.map(|most| usize::from(most).saturating_sub(self.kart.served.count()))
    }

    /// Notes a slipstream from `at`, or a jump from there `past` a car.
    #[inline]
    pub fn tow(&mut self, at: i32, past: Option<Seat>) {
        self.towed_from.get_or_insert(at);
        past.into_iter().for_each(|past| self.kart.served.insert(past));
    }
}

impl State {
    pub(crate) fn spin_boost_target(&self, game: &Game, past: Seat) -> Check<i32> {
        require(game.options().spin_boost, Refusal::Off("spin_boost"))?;
        let gain = self.alongside(game, past).ok_or(Refusal::NotAlongside)?
            + i32::from(game.numbers().spin_boost_length);
        let target = self.car().at + gain;
        require(!self.turn.kart.served.contains(past), Refusal::Spent)?;
        require(self.turn.jumps_left(game) != Some(0), Refusal::NoJumpLeft)?;
        require(gain > 0, Refusal::NoGain)?;
        self.check_tow(game, target)?;
        self.free_lane(game, target).ok_or(Refusal::Blocked)?;
        let cost = self.turn.cost_of_corners(game, target, self.car().finish);
        self.car().cards.check_heat(cost).map(|()| target)
    }

    pub(crate) fn spin_boost(&mut self, cx: &mut Context, past: Seat) {
        if let Ok(target) = self.spin_boost_target(cx.game, past) {
            self.turn.tow(self.car().at, Some(past));
            self.head_for(cx, target, Move::SpinBoost);
        }
        self.offer_slipstream(cx);
    }
}
