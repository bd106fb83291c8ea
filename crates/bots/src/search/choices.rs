//! From the legal actions of a decision to their outlooks.

use heatkart_rules::{Action, Card, Step};

use super::{Choice, Detail, Funnel, Judge, Outlook, OwnCar, Search, Slot, Spread, TrialTurn, best};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// The outlook of each legal action.
    pub fn weigh(&mut self, legal: &[Action], funnel: Funnel) -> Vec<Choice> {
        let mut choices = Vec::with_capacity(legal.len());
        let turn = TrialTurn::seen(self.game, self.view);
        self.detail = if funnel.discards > 0 { Detail::Discards } else { Detail::Boosts };
        match self.view.mine.step {
            Some(Step::Discard) => self.weigh_discards(legal, &mut choices),
            Some(Step::Plan) => self.weigh_plans(turn, legal, funnel, &mut choices),
            _ => choices.extend(legal.iter().map(|&action| self.choice(turn, action))),
        }
        choices
    }

    fn weigh_plans(
        &mut self,
        turn: TrialTurn<N>,
        legal: &[Action],
        funnel: Funnel,
        choices: &mut Vec<Choice>,
    ) {
        let plans = legal.iter().filter(|&&action| action != Action::Mulligan);
        let stages = [(Detail::Boosts, funnel.boosts), (Detail::Discards, funnel.discards)];
        let for_all = stages.iter().take_while(|&&(_, count)| count >= legal.len());
        self.detail = for_all.last().map_or(Detail::Bare, |&(detail, _)| detail);
        choices.extend(plans.map(|&action| self.choice(turn, action)));
        for (detail, count) in stages.into_iter().filter(|&(_, count)| (1..legal.len()).contains(&count)) {
            self.detail = detail;
            choices.select_nth_unstable_by(count - 1, |a, b| a.outlook.cost.total_cmp(&b.outlook.cost));
            for choice in &mut choices[..count] {
                *choice = self.choice(turn, choice.path[0]);
            }
        }
        if legal.contains(&Action::Mulligan)
            && let Some(plan) = best(choices)
        {
            let outlook = self.mulligan(turn.car, plan.outlook);
            choices.push(Choice { path: [Action::Mulligan].into_iter().collect(), outlook });
        }
    }

    /// The best `plan`, changed by how an unseen hand compares with this one.
    fn mulligan(&mut self, mut car: OwnCar, plan: Outlook) -> Outlook {
        let kept = self.rate(&car, self.start, false);
        car.pay(1);
        car.deck.absorb(&mut car.hand);
        let fresh = self.rate(&car, self.start, false);
        Outlook {
            cost: plan.cost + fresh.cost - kept.cost,
            finish: plan.finish + fresh.finish - kept.finish,
            win: (plan.win + fresh.win - kept.win).clamp(0.0, 1.0),
            engine: (plan.engine - 1.0).max(0.0),
            ..plan
        }
    }

    fn choice(&mut self, turn: TrialTurn<N>, action: Action) -> Choice {
        Choice { path: [action].into_iter().collect(), outlook: self.after(turn, action).mean() }
    }

    fn after(&mut self, mut turn: TrialTurn<N>, action: Action) -> Spread<N> {
        let at = turn.at[0];
        match action {
            Action::Pick { card } => return self.trade(None, Some(card)),
            Action::GiveUp { card } => return self.trade(Some(card), None),
            Action::Swap { give, take } => return self.trade(Some(give), Some(take)),
            Action::Plan { cards } => return self.plan(turn, cards),
            Action::Use { item } => return self.attack(turn, item),
            Action::Keep { card } => {
                turn.car.played.give(card, &mut turn.car.hand);
                return self.keep_step(turn);
            }
            Action::Drive { speed, shortcut } => return self.drive(turn, speed.into(), shortcut),
            Action::Boost => return self.boost(turn),
            Action::Slipstream { distance } => {
                return self.towed(turn, self.traffic[0].landing(at, at + i32::from(distance)));
            }
            Action::SpinBoost { past } => {
                let gap = self.game.track().space(self.view.public.cars[past].at - at + 1);
                return self.towed(turn, at + i32::from(gap) + 1);
            }
            Action::Drop { space } => {
                turn.merit += self.banana_merit(space);
                return Spread([self.settle(&turn, turn.car, at); N]);
            }
            Action::Adrenaline => turn.take_adrenaline(&self.traffic),
            Action::Cool { count } => turn.cool(self.game, count),
            Action::Reduce { count } => turn.reduce(count),
            Action::Supercool { count } => turn.supercool(count),
            Action::Salvage { card } => turn.car.discard.give(card, &mut turn.car.deck),
            Action::Direct { card } => _ = turn.play_direct(self.game, &self.traffic, card),
            Action::Accelerate => turn.accelerate(&self.traffic),
            Action::Draft => turn = self.drafted(turn),
            Action::Sweep => {
                turn.car.slot = Slot::Empty;
                turn.bananas.remove(at);
                if self.view.mine.step == Some(Step::Slipstream) {
                    return self.tow_step(&turn);
                }
            }
            // Scrapping is as good when React ends, and the others belong to steps that are weighed whole.
            Action::Pass
            | Action::Scrap
            | Action::Mulligan
            | Action::TakeBack
            | Action::Refresh { .. }
            | Action::Discard { .. } => return self.pass(turn),
        }
        self.react(turn)
    }

    fn pass(&mut self, turn: TrialTurn<N>) -> Spread<N> {
        match self.view.mine.step {
            Some(Step::Item) => self.keep_item(turn),
            Some(Step::Keep) => self.ride_bullet(turn),
            Some(Step::React) => self.pass_react(&turn),
            Some(Step::Slipstream) => Spread([self.come_to_rest(&turn, turn.at[0]); N]),
            _ => self.trade(None, None),
        }
    }

    fn towed(&mut self, mut turn: TrialTurn<N>, to: i32) -> Spread<N> {
        turn.towed_from = turn.towed_from.or(Some(turn.at[0]));
        turn.at = [to; N];
        let spread = if self.game.options().spin_boost {
            self.tow_step(&turn)
        } else {
            Spread([self.come_to_rest(&turn, to); N])
        };
        Spread(spread.0.map(|outlook| Outlook { tow: 1.0, ..outlook }))
    }

    /// The start of the race, after a trade in the draft.
    fn trade(&mut self, give: Option<Card>, take: Option<Card>) -> Spread<N> {
        let mut car = OwnCar::drafted(self.game, self.view);
        give.into_iter().for_each(|card| car.deck.remove(card));
        take.into_iter().for_each(|card| car.deck.add(card, 1));
        Spread([self.rate(&car, self.start, false); N])
    }
}
