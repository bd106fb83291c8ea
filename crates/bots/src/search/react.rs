//! React, and the slipstream or Spin Boost after it.

use arrayvec::ArrayVec;
use heatkart_rules::RaceEvent;

use super::own_car::sum;
use super::road::bits;
use super::{Detail, Judge, Outlook, Search, Spread, TrialTurn};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// A boost comes before the other extras, since they can then suit its flip.
    pub(super) fn react(&mut self, mut turn: TrialTurn<N>) -> Spread<N> {
        turn.tidy(self.game);
        let mut best = self.extras(&turn, 0);
        if self.detail >= Detail::Boosts
            && !turn.boosted
            && !turn.on_bullet
            && u16::from(turn.car.engine) >= self.boost_cost(&turn)
        {
            best.improve_where(&self.boost(turn), |index| !turn.bananas.has(turn.at[index]));
        }
        best
    }

    fn boost_cost(&self, turn: &TrialTurn<N>) -> u16 {
        (!self.game.sector_effects(turn.at[0]).free_boost).into()
    }

    pub(super) fn boost(&mut self, mut turn: TrialTurn<N>) -> Spread<N> {
        turn.boosted = true;
        turn.car.pay(self.boost_cost(&turn));
        let mut mean = Spread::zero();
        for (chance, flipped) in turn.car.flip_odds(1) {
            let mut turn = turn;
            turn.flip(flipped);
            turn.speed_up(&self.traffic, sum(flipped).into());
            turn.tidy(self.game);
            mean.add(chance, &self.extras(&turn, 0));
        }
        mean.0.iter_mut().for_each(|outlook| outlook.boost = 1.0);
        mean
    }

    /// The best of the extras that need no luck. `direct` cards are tried from `first_upgrade` of the hand on.
    fn extras(&mut self, turn: &TrialTurn<N>, first_upgrade: usize) -> Spread<N> {
        let mut best = self.end_react(turn);
        if turn.on_bullet {
            return best;
        }
        if turn.adrenaline {
            let mut faster = *turn;
            faster.take_adrenaline(&self.traffic);
            best.improve_where(&self.end_react(&faster), |index| !turn.bananas.has(turn.at[index]));
        }
        if turn.symbols.accelerate > 0 && turn.flips > 0 {
            let mut faster = *turn;
            faster.accelerate(&self.traffic);
            best.improve(&self.extras(&faster, usize::MAX));
        }
        for (index, &card) in turn.car.hand.upgrades().iter().enumerate().skip(first_upgrade) {
            if !card.face().direct {
                continue;
            }
            let mut faster = *turn;
            if faster.play_direct(self.game, &self.traffic, card) {
                faster.tidy(self.game);
                best.improve(&self.extras(&faster, index));
            }
        }
        best
    }

    fn end_react(&mut self, turn: &TrialTurn<N>) -> Spread<N> {
        let mut best = self.pass_react(turn);
        if turn.symbols.draft > 0 {
            best.improve(&self.pass_react(&self.drafted(*turn)));
        }
        best
    }

    pub(super) fn drafted(&self, mut turn: TrialTurn<N>) -> TrialTurn<N> {
        let pool = std::mem::take(&mut turn.symbols.draft);
        turn.at = std::array::from_fn(|index| self.traffic[index].draft(turn.at[index], pool));
        turn
    }

    /// A car that only a hit kept from its shortcut ends up at the corner. Any other may be towed.
    pub(super) fn pass_react(&mut self, turn: &TrialTurn<N>) -> Spread<N> {
        if let Some(attempt) = turn.attempt
            && turn.speed + turn.hit.unwrap_or(0) >= attempt.route.need
            && let Some(line) = self.game.track().next_line(attempt.route.front)
        {
            let mut spoiled = *turn;
            spoiled.car.gear = 1;
            return Spread([self.come_to_rest(&spoiled, line.at - 1); N]);
        }
        self.tow_step(turn)
    }

    pub(super) fn tow_step(&mut self, turn: &TrialTurn<N>) -> Spread<N> {
        // Scenarios share most of their ends, and rating one is what takes time.
        let mut rated: ArrayVec<(i32, Outlook), 24> = ArrayVec::new();
        let mut best = Spread::barred();
        for (index, best) in best.0.iter_mut().enumerate() {
            let at = turn.at[index];
            if index > 0 && at == turn.at[0] && self.is_alone(index, at) && self.is_alone(0, at) {
                *best = rated[0].1;
                continue;
            }
            for distance in bits(1 | self.tows(turn, index)) {
                let end = at + distance;
                let known = rated.iter().find(|&&(other, _)| other == end).map(|&(_, outlook)| outlook);
                let outlook = known.unwrap_or_else(|| {
                    let outlook = self.come_to_rest(turn, end);
                    _ = rated.try_push((end, outlook));
                    outlook
                });
                // A Spin Boost must be paid for in full.
                if distance == 0 || outlook.spin == 0.0 || !self.game.options().spin_boost {
                    best.improve(&Outlook { tow: (distance > 0).into(), ..outlook });
                }
            }
        }
        best
    }

    #[inline]
    fn is_alone(&self, scenario: usize, at: i32) -> bool {
        self.traffic[scenario].occupied.from(at - 1) & 0b111 == 0
    }

    /// The distances that the car can be towed in one scenario, one bit each.
    #[inline]
    fn tows(&self, turn: &TrialTurn<N>, scenario: usize) -> u64 {
        let (game, traffic, at) = (self.game, &self.traffic[scenario], turn.at[scenario]);
        if self.is_alone(scenario, at) || turn.bananas.has(at) {
            return 0;
        }
        let effects = game.sector_effects(at);
        if effects.no_slipstream || turn.car.gear < 3 && game.has_event(RaceEvent::TurbulentWinds) {
            return 0;
        }
        let before_finish = (1 << (self.finish - at).clamp(0, 63)) - 1;
        if game.options().spin_boost {
            return traffic.spin_boosts(at, before_finish);
        }
        let bonuses = turn.car.played.upgrades().iter().map(|card| card.face().slipstream);
        let lengths = bonuses.chain([effects.slipstream]).fold(1 << 2, |all: u64, bonus| all | all << bonus);
        traffic.slipstreams(at, lengths & before_finish)
    }
}
