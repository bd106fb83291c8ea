//! From the legal actions of a decision to their outlooks.

use heatkart_rules::{Action, Card, Game, Step};

use super::harm::banana_merit;
use super::{Choice, Detail, Funnel, Judge, Outlook, OwnCar, Search, Spread, TrialTurn, best, only};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// The outlook of each legal action.
    pub fn weigh(&mut self, legal: &[Action], funnel: Funnel) -> Vec<Choice> {
        self.detail = if funnel.discards > 0 { Detail::Discards } else { Detail::Boosts };
        match self.view.mine.step {
            Some(Step::Discard) => self.weigh_discards(legal),
            Some(Step::Plan) => self.weigh_plans(legal, funnel),
            _ => {
                let trial = TrialTurn::seen(self.game, self.view);
                legal
                    .iter()
                    .map(|&action| Choice { path: only(action), outlook: self.after(trial, action).mean() })
                    .collect()
            }
        }
    }

    fn weigh_plans(&mut self, legal: &[Action], funnel: Funnel) -> Vec<Choice> {
        let trial = TrialTurn::seen(self.game, self.view);
        let mut choices = self.sift(&trial, legal, funnel);
        if legal.contains(&Action::Mulligan)
            && let Some(plan) = best(&choices)
        {
            let outlook = self.mulligan(trial.car, plan.outlook);
            choices.push(Choice { path: only(Action::Mulligan), outlook });
        }
        choices
    }

    /// The best `plan`, changed by how an unseen hand compares with this one.
    fn mulligan(&mut self, mut car: OwnCar, plan: Outlook) -> Outlook {
        let kept = self.rate(&car, self.start, false);
        car.pay(Game::MULLIGAN_HEAT);
        car.deck.absorb(&mut car.hand);
        let fresh = self.rate(&car, self.start, false);
        Outlook {
            cost: plan.cost + fresh.cost - kept.cost,
            finish: plan.finish + fresh.finish - kept.finish,
            win: (plan.win + fresh.win - kept.win).clamp(0.0, 1.0),
            engine: (plan.engine - f32::from(Game::MULLIGAN_HEAT)).max(0.0),
            ..plan
        }
    }

    fn after(&mut self, mut trial: TrialTurn<N>, action: Action) -> Spread<N> {
        let (game, at) = (self.game, trial.at[0]);
        match action {
            Action::Pick { card } => self.trade(None, Some(card)),
            Action::GiveUp { card } => self.trade(Some(card), None),
            Action::Swap { give, take } => self.trade(Some(give), Some(take)),
            Action::Consult { more } => {
                let car = OwnCar::drafted(game, self.view, if more { 1 } else { -1 });
                Spread([self.rate(&car, self.start, false); N])
            }
            Action::Plan { cards } => self.plan(&trial, cards),
            Action::Use { item } => self.use_item_now(trial, item),
            Action::Keep { card } => {
                trial.note(action);
                trial.car.played.give(card, &mut trial.car.hand);
                self.keep_step(trial)
            }
            Action::Drive { speed, shortcut } => self.drive(&mut trial, speed, shortcut),
            Action::Boost => self.boost(&mut trial),
            Action::Sweep if trial.turn.step == Step::Slipstream => {
                self.tow_step(&self.taking(&trial, action))
            }
            Action::Adrenaline
            | Action::Cool { .. }
            | Action::Reduce { .. }
            | Action::Supercool { .. }
            | Action::Salvage { .. }
            | Action::Direct { .. }
            | Action::Accelerate
            | Action::Draft
            | Action::Sweep => self.react(&mut self.taking(&trial, action)),
            Action::Slipstream { distance } => self.towed(trial, action, distance.into()),
            Action::SpinBoost { past } => {
                let gap = i32::from(game.track().space(self.view.public.cars[past].at - at + 1)) - 1;
                self.towed(trial, action, gap + i32::from(game.numbers().spin_boost_length))
            }
            Action::Drop { space } => {
                trial.note(action);
                trial.merit += banana_merit(game, space);
                Spread([self.settle(&trial, &mut { trial.car }, at); N])
            }
            // Scrapping is as good when React ends, and the others belong to steps that are weighed whole.
            Action::Pass
            | Action::Scrap
            | Action::Mulligan
            | Action::TakeBack
            | Action::Refresh { .. }
            | Action::Discard { .. } => self.pass(trial),
        }
    }

    fn pass(&mut self, mut trial: TrialTurn<N>) -> Spread<N> {
        match self.view.mine.step {
            Some(Step::Item) => self.keep_item(&mut trial),
            Some(Step::Keep) => self.ride_bullet(trial),
            Some(Step::React) => self.pass_react(&trial),
            Some(Step::Slipstream) => Spread([self.come_to_rest(&trial, trial.at[0], trial.at[0]); N]),
            _ => self.trade(None, None),
        }
    }

    /// The start of the race, after a trade in the draft.
    fn trade(&mut self, give: Option<Card>, take: Option<Card>) -> Spread<N> {
        let mut car = OwnCar::drafted(self.game, self.view, 0);
        give.into_iter().for_each(|card| car.deck.remove(card));
        take.into_iter().for_each(|card| car.deck.add(card, 1));
        Spread([self.rate(&car, self.start, false); N])
    }
}
