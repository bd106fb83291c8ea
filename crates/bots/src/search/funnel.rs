//! Sifting the plans, so that only the likely ones are followed closely.

use heatkart_rules::{Action, Card, Plan};

use super::{Choice, Judge, Outlook, Search, TrialTurn, only};

/// How closely a turn is followed. Each step costs several times the one before, so plans are sifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    /// Flips turn up middling cards.
    Glance,
    /// Every sum of the flips, but no boost.
    Bare,
    Boosts,
    Discards,
}

/// How many of the best plans are tried with a boost, and how many of those with their discards too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Funnel {
    pub boosts: usize,
    pub discards: usize,
}

impl Funnel {
    pub const BARE: Self = Self { boosts: 0, discards: 0 };
}

#[derive(Clone, Copy)]
struct Weighed {
    cards: Plan,
    detail: Detail,
    outlook: Outlook,
}

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// A choice for each plan among `legal`. Those far from the best have only a rough outlook.
    pub(super) fn sift(&mut self, trial: &TrialTurn<N>, legal: &[Action], funnel: Funnel) -> Vec<Choice> {
        let stages = [(Detail::Boosts, funnel.boosts), (Detail::Discards, funnel.discards)];
        let for_all = stages.iter().take_while(|&&(_, count)| count >= legal.len()).last();
        let mut plans = self.follow_all(trial, legal, for_all.map_or(Detail::Glance, |&(detail, _)| detail));
        // A glance can flatter a plan, so another may move up when one is looked at again.
        while self.look_closer(trial, &mut plans, Detail::Bare, funnel.boosts.saturating_add(1)) {}
        for (detail, count) in stages {
            self.look_closer(trial, &mut plans, detail, count);
        }
        plans
            .iter()
            .map(|plan| Choice { path: only(Action::Plan { cards: plan.cards }), outlook: plan.outlook })
            .collect()
    }

    /// At a glance, the first plan with a signature stands for the others.
    fn follow_all(&mut self, trial: &TrialTurn<N>, legal: &[Action], detail: Detail) -> Vec<Weighed> {
        let (mut plans, mut firsts) =
            (Vec::<Weighed>::with_capacity(legal.len()), [None::<u8>; Plan::SIGNATURES]);
        for &action in legal {
            let Action::Plan { cards } = action else { continue };
            let signature = cards.signature().filter(|_| detail == Detail::Glance);
            if let Some(first) = signature.and_then(|signature| firsts[signature]) {
                plans.push(Weighed { cards, detail, ..plans[usize::from(first)] });
                continue;
            }
            if let Some(signature) = signature {
                firsts[signature] = plans.len().try_into().ok();
            }
            plans.push(self.follow(trial, cards, detail));
        }
        plans
    }

    /// Follows the best `count` of the plans in that `detail`. False if they all had it already.
    fn look_closer(
        &mut self,
        trial: &TrialTurn<N>,
        plans: &mut [Weighed],
        detail: Detail,
        count: usize,
    ) -> bool {
        if (1..plans.len()).contains(&count) {
            plans.select_nth_unstable_by(count - 1, |a, b| a.outlook.cost.total_cmp(&b.outlook.cost));
        }
        let mut has_looked = false;
        for plan in plans.iter_mut().take(count).filter(|plan| plan.detail < detail) {
            (*plan, has_looked) = (self.follow(trial, plan.cards, detail), true);
        }
        has_looked
    }

    fn follow(&mut self, trial: &TrialTurn<N>, cards: Plan, detail: Detail) -> Weighed {
        let may_flip =
            trial.car.ink.is_some() || cards.iter().any(|&card| card == Card::STRESS || card.has_symbols());
        self.detail = if may_flip { detail } else { detail.max(Detail::Bare) };
        Weighed { cards, detail: self.detail, outlook: self.plan(trial, cards).mean() }
    }
}
