//! Slipstream, or Spin Boost.

use arrayvec::ArrayVec;
use heatkart_rules::Action;

use super::road::bits;
use super::{Judge, Outlook, Search, Spread, TrialTurn};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    pub(super) fn tow_step(&mut self, trial: &TrialTurn<N>) -> Spread<N> {
        // Scenarios share most of their ends, and rating one is what takes time.
        let mut rated: ArrayVec<(i32, Outlook), 24> = ArrayVec::new();
        let mut best = Spread::barred();
        for (scenario, best) in best.0.iter_mut().enumerate() {
            let at = trial.at[scenario];
            for distance in bits(1 | self.tows(trial, scenario)) {
                let end = at + distance;
                let known = rated.iter().find(|&&(other, _)| other == end).map(|&(_, outlook)| outlook);
                let outlook = known.unwrap_or_else(|| {
                    let outlook = self.come_to_rest(trial, at, end);
                    _ = rated.try_push((end, outlook));
                    outlook
                });
                best.improve(&Outlook { tow: (distance > 0).into(), ..outlook });
            }
        }
        best
    }

    /// The distances that the car can be towed in one scenario, one bit each.
    #[inline]
    fn tows(&self, trial: &TrialTurn<N>, scenario: usize) -> u64 {
        let (game, traffic, at) = (self.game, &self.traffic[scenario], trial.at[scenario]);
        let may_leave =
            |at| !trial.bananas.has(at) && !traffic.impedes(at) && game.check_tow(at, trial.car.gear).is_ok();
        if traffic.occupied.from(at - 1) & 0b111 == 0 || !may_leave(at) {
            return 0;
        }
        if !game.options().spin_boost {
            return traffic.slipstreams(at, 1 + trial.turn.symbols.slipstream_again, |at| {
                let lengths =
                    game.slipstream_distances(at, trial.car.played.upgrades()).iter().map(i32::from);
                let longest = if may_leave(at) { self.finish - at - 1 } else { 0 };
                lengths.filter(move |&length| length <= longest)
            });
        }
        let (length, turn) = (game.numbers().spin_boost_length, &trial.turn);
        // A lap further on, the cars that have served come round again.
        let too_far =
            self.finish.min(turn.towed_from.unwrap_or(at) + game.track().length() + i32::from(length) - 1);
        let is_allowed =
            |end| end < too_far && turn.cost_of_corners(game, end, self.finish) <= trial.car.engine.into();
        traffic.spin_boosts(at, length, turn.jumps_left(game).unwrap_or(usize::MAX), may_leave, is_allowed)
    }

    /// After a slipstream or one jump of a Spin Boost.
    pub(super) fn towed(&mut self, mut trial: TrialTurn<N>, action: Action, distance: i32) -> Spread<N> {
        trial.note(action);
        let past = if let Action::SpinBoost { past } = action { Some(past) } else { None };
        trial.turn.tow(trial.at[0], past);
        trial.head_for(&self.traffic, |at| at + distance);
        let spread = if past.is_some() || trial.turn.slipstreams_again() {
            self.tow_step(&trial)
        } else {
            Spread([self.come_to_rest(&trial, trial.at[0], trial.at[0]); N])
        };
        Spread(spread.0.map(|outlook| Outlook { tow: 1.0, ..outlook }))
    }
}
