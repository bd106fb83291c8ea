//! From a plan to the first move.

use heatkart_rules::{Action, Card, Plan, Sums};

use super::{Detail, Judge, NUMBERED, Search, Spread, TrialTurn};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    pub(super) fn plan(&mut self, trial: &TrialTurn<N>, cards: Plan) -> Spread<N> {
        let mut trial = *trial;
        trial.note(Action::Plan { cards });
        let (game, seen, car) = (self.game, self.view.car(), &mut trial.car);
        let gear = cards.len() as u8 + u8::from(car.ink.is_some());
        car.pay(game.shift_cost(game.track().surface(seen.at, seen.lane), car.gear, gear).unwrap_or(0));
        car.gear = gear;
        cards.iter().for_each(|&card| car.hand.give(card, &mut car.played));
        trial.turn.kart.ink = car.ink.take().inspect(|&ink| car.played.add(ink, 1));
        if cards.contains(&Card::HEAT) {
            self.take_hit(&mut trial, 0);
            trial.car.gear = 1;
            self.pay_for_gravel(&mut trial.car, self.start);
            trial.car.clear_played(false);
            return Spread([self.rate(&trial.car, self.start, false); N]);
        }
        trial.turn.open_pools(game, gear, seen.adrenaline);
        self.item_step(&mut trial)
    }

    /// After any item: flips, then the cards' Heat, then the move.
    pub(super) fn resolve_cards(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        let played = &trial.car.played;
        let stress = played.count(Card::STRESS);
        if played.upgrades().is_empty() {
            return self.over_flips(trial, stress, Self::drive_step);
        }
        let flips = played.upgrades().iter().map(|card| card.face().flip).sum::<u8>();
        self.over_flips(trial, stress + flips, Self::pay_step)
    }

    /// The mean of what follows `count` flips.
    #[inline]
    pub(super) fn over_flips(
        &mut self,
        trial: &mut TrialTurn<N>,
        count: u8,
        then: impl Fn(&mut Self, &mut TrialTurn<N>) -> Spread<N>,
    ) -> Spread<N> {
        if count == 0 {
            return then(self, trial);
        }
        if self.detail == Detail::Glance {
            trial.flip(trial.car.middling_flips(count));
            return then(self, trial);
        }
        let mut mean = Spread::zero();
        for (chance, flipped) in trial.car.flip_odds(count).iter().copied() {
            let mut trial = *trial;
            trial.flip(flipped);
            mean.add(chance, &then(self, &mut trial));
        }
        mean
    }

    fn pay_step(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        let (heat, played) = (trial.car.heat_cards(), trial.car.played.upgrades());
        let (payment, unpaid) = trial.turn.take_up_symbols(self.game, heat, played);
        trial.pay_for_cards(self.game, payment);
        unpaid.iter().for_each(|&card| trial.car.played.give(card, &mut trial.car.discard));
        self.over_flips(trial, unpaid.len() as u8, Self::drive_step)
    }

    fn drive_step(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        let (turn, played) = (&trial.turn, &trial.car.played);
        let has_shortcut = turn.check_shortcut_token(self.game, trial.car.shortcuts).is_ok();
        let plain = NUMBERED.iter().map(|&card| card.speed() * played.count(card)).sum::<u8>() - turn.flipped;
        if !has_shortcut && played.upgrades().is_empty() {
            return self.drive(trial, plain, false);
        }
        let mut best = Spread::barred();
        for upgrades in Sums::of_speeds(played.upgrades()).iter() {
            best.improve(&self.drive(&mut { *trial }, plain + upgrades, false));
            if has_shortcut {
                best.improve(&self.drive(&mut { *trial }, plain + upgrades, true));
            }
        }
        best
    }

    #[inline]
    pub(super) fn drive(&mut self, trial: &mut TrialTurn<N>, printed: u8, shortcut: bool) -> Spread<N> {
        trial.note(Action::Drive { speed: printed, shortcut });
        if shortcut {
            trial.declare_shortcut(self.game, true);
        }
        let speed = trial.turn.after_items(self.game, (printed + trial.turn.flipped).into());
        trial.speed_up(&self.traffic, speed);
        self.react(trial)
    }
}
