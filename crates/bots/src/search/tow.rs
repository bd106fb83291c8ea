//! Slipstream, or Spin Boost.

use arrayvec::ArrayVec;
use heatkart_rules::Action;

use super::road::bits;
use super::{Judge, Outlook, Search, Spread, TrialTurn};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    #[inline(always)]
    pub(super) fn tow_step(&mut self, trial: &TrialTurn<N>) -> Spread<N> {
        if N == 1 && !self.traffic[0].has_car_near(trial.at[0]) {
            return Spread([self.come_to_rest(trial, trial.at[0], trial.at[0]); N]);
        }
        self.try_tows(trial)
    }

    fn try_tows(&mut self, trial: &TrialTurn<N>) -> Spread<N> {
        // Scenarios share most of their ends, and rating one is what takes time.
        let mut rated: ArrayVec<Outlook, { u64::BITS as usize }> = ArrayVec::new();
        let (mut places, mut too_far) = ([u8::MAX; u64::BITS as usize], None);
        let nearest = trial.at.into_iter().min().unwrap_or(self.start);
        let mut best = Spread::barred();
        for (scenario, best) in best.0.iter_mut().enumerate() {
            let at = trial.at[scenario];
            let (mut cheapest, mut is_towed) = (0, false);
            for distance in bits(1 | self.tows(trial, scenario, &mut too_far)) {
                let place = &mut places[((at + distance - nearest) as usize).min(u64::BITS as usize - 1)];
                if *place == u8::MAX {
                    *place = rated.len() as u8;
                    rated.push(self.come_to_rest(trial, at, at + distance));
                }
                if distance == 0 || rated[usize::from(*place)].cost < rated[cheapest].cost {
                    (cheapest, is_towed) = (usize::from(*place), distance > 0);
                }
            }
            *best = Outlook { tow: is_towed.into(), ..rated[cheapest] };
        }
        best
    }

    /// The distances that the car can be towed in one scenario, one bit each. `too_far` remembers
    /// [`Self::beyond_spin_boosts`] from one scenario to the next.
    #[inline]
    fn tows(&self, trial: &TrialTurn<N>, scenario: usize, too_far: &mut Option<i32>) -> u64 {
        let (game, traffic, at) = (self.game, &self.traffic[scenario], trial.at[scenario]);
        let may_leave =
            |at| !trial.bananas.has(at) && !traffic.impedes(at) && game.check_tow(at, trial.car.gear).is_ok();
        if !traffic.has_car_near(at) || !may_leave(at) {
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
        let lap_on = turn.towed_from.unwrap_or(at) + game.track().length() + i32::from(length) - 1;
        let too_far = lap_on.min(*too_far.get_or_insert_with(|| self.beyond_spin_boosts(trial)));
        traffic.spin_boosts(at, length, turn.jumps_left(game).unwrap_or(usize::MAX), may_leave, too_far)
    }

    /// The first position that no Spin Boost may reach: the finish, or past a corner that cannot be paid for.
    fn beyond_spin_boosts(&self, trial: &TrialTurn<N>) -> i32 {
        let (turn, mut engine) = (&trial.turn, i32::from(trial.car.engine));
        // No chain has more jumps than there are cars.
        let longest =
            i32::from(self.game.numbers().spin_boost_length + 1) * self.view.public.cars.len() as i32;
        let furthest = trial.at.into_iter().max().unwrap_or(self.start) + longest;
        let unpaid = turn.lines_crossed(self.game, furthest, self.finish).find(|&line| {
            engine -= i32::from(turn.line_cost(self.game, line));
            engine < 0
        });
        unpaid.map_or(self.finish, |line| line.at)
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
