//! React: boost, adrenaline and the cards' symbols.

use heatkart_rules::{Action, Line};

use super::flips::speed_of;
use super::{Detail, Judge, Search, Spread, TrialTurn};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// A boost comes before the other extras, since they can then suit its flip.
    #[inline(always)]
    pub(super) fn react(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        trial.tidy(self.game, &self.traffic);
        let mut best = self.extras(trial, 0);
        if self.detail >= Detail::Boosts
            && !trial.turn.boosted
            && trial.may_speed_up()
            && u16::from(trial.car.engine) >= self.game.boost_cost(trial.at[0])
        {
            best.improve_where(&self.boost(&mut { *trial }), |scenario| trial.is_free(scenario));
        }
        best
    }

    pub(super) fn boost(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        trial.note(Action::Boost);
        trial.turn.boosted = true;
        trial.car.pay(self.game.boost_cost(trial.at[0]));
        let mut mean = Spread::zero();
        for &(chance, flipped) in &trial.car.flip_odds(1) {
            let mut trial = *trial;
            trial.flip(flipped);
            trial.speed_up(&self.traffic, speed_of(flipped).into());
            trial.tidy(self.game, &self.traffic);
            mean.add(chance, &self.extras(&trial, 0));
        }
        mean
    }

    #[inline(always)]
    pub(super) fn taking(&self, trial: &TrialTurn<N>, action: Action) -> TrialTurn<N> {
        let mut trial = *trial;
        trial.take(self.game, &self.traffic, action);
        trial
    }

    /// The best of the extras that need no luck. `direct` cards are tried from `first_upgrade` of the hand on.
    fn extras(&mut self, trial: &TrialTurn<N>, first_upgrade: usize) -> Spread<N> {
        let mut best = self.end_react(trial);
        if trial.on_bullet {
            return best;
        }
        if trial.turn.adrenaline && trial.may_speed_up() {
            let faster = self.taking(trial, Action::Adrenaline);
            best.improve_where(&self.end_react(&faster), |scenario| trial.is_free(scenario));
        }
        if trial.turn.symbols.accelerate > 0 && trial.turn.flips > 0 {
            best.improve(&self.extras(&self.taking(trial, Action::Accelerate), usize::MAX));
        }
        for (index, &card) in trial.car.hand.upgrades().iter().enumerate().skip(first_upgrade) {
            if card.face().direct && trial.payment_for(self.game, card).is_some() {
                let mut faster = self.taking(trial, Action::Direct { card });
                faster.tidy(self.game, &self.traffic);
                best.improve(&self.extras(&faster, index));
            }
        }
        best
    }

    #[inline(always)]
    fn end_react(&mut self, trial: &TrialTurn<N>) -> Spread<N> {
        let mut best = self.pass_react(trial);
        if trial.turn.symbols.draft > 0 {
            let closer = self.taking(trial, Action::Draft);
            if closer.at != trial.at {
                best.improve(&self.pass_react(&closer));
            }
        }
        best
    }

    /// A car whose shortcut is spoiled ends up at the corner. Any other may be towed.
    #[inline(always)]
    pub(super) fn pass_react(&mut self, trial: &TrialTurn<N>) -> Spread<N> {
        match trial.turn.spoiled_at(self.game) {
            Some(line) => self.spoil(trial, line),
            None => self.tow_step(trial),
        }
    }

    #[cold]
    fn spoil(&mut self, trial: &TrialTurn<N>, line: Line) -> Spread<N> {
        let mut spoiled = *trial;
        spoiled.car.gear = 1;
        if trial.at[0] != line.at - 1 {
            (spoiled.at, spoiled.car.sent_back) = ([self.traffic[0].before(line.at); N], true);
        }
        Spread([self.come_to_rest(&spoiled, spoiled.at[0], spoiled.at[0]); N])
    }
}
