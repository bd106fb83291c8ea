//! What a goal's figure would be with other counts, taking each draw to add an amount of its own.

use heatkart_rules::{Item, ItemMix, ItemSet};

use super::{Goal, count_in};
use crate::playtest::record::Record;
use crate::playtest::stats::{self, Reading};
use crate::playtest::study::Study;

const SETS: [ItemSet; 2] = [ItemSet::A, ItemSet::B];
/// The most changes in one step. Further than that, the model is not to be trusted.
const STRIDE: usize = 8;
/// A change that brings the goal less near than this, in places for each token, is not worth asking for.
const LEAST_GAIN: f64 = 0.001;

pub struct Model {
    goal: Goal,
    one_pile: bool,
    effects: Vec<Effect>,
}

/// What a pile that held only this item would add to the figure, against the pile as it was measured.
struct Effect {
    item: Item,
    pile: ItemSet,
    reading: Reading,
}

impl Effect {
    /// Drawn towards zero by as much as it is in doubt, or the search would chase luck.
    fn trusted(&self) -> f64 {
        let Reading { value, high, .. } = self.reading;
        value.signum() * (value.abs() - (high - value) / 2.0).max(0.0)
    }
}

impl Model {
    pub fn new(goal: Goal, one_pile: bool) -> Self {
        Self { goal, one_pile, effects: Vec::new() }
    }

    pub fn learn(&mut self, study: &Study) {
        let worths = study.all_worths().into_iter();
        self.effects = match self.goal {
            Goal::ItemWorth { .. } => {
                worths.map(|(item, pile, reading)| Effect { item, pile, reading }).collect()
            }
            Goal::Comeback { .. } => worths
                .filter_map(|(item, pile, _)| {
                    Some(Effect { item, pile, reading: on_comeback(&study.main, item, pile)? })
                })
                .collect(),
        };
    }

    /// Makes the changes that gain the most for each token. `measured` is the figure with `start`.
    pub fn improve(&self, start: ItemMix, measured: f64) -> ItemMix {
        let offset = measured - self.predict(&start);
        let shortfall = |mix: &ItemMix| self.goal.shortfall(offset + self.predict(mix));
        let mut mix = start;
        for _ in 0..STRIDE {
            let gain = |(tokens, next): (u8, ItemMix)| {
                ((shortfall(&mix) - shortfall(&next)) / f64::from(tokens), next)
            };
            match self.neighbours(&mix).into_iter().map(gain).max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((gain, next)) if gain > LEAST_GAIN => mix = next,
                _ => break,
            }
        }
        mix
    }

    /// Each with the tokens by which it differs. No item enters a set that its designer kept it out of, and one
    /// leaves a set only for being worth too much.
    fn neighbours(&self, mix: &ItemMix) -> Vec<(u8, ItemMix)> {
        let mut found = Vec::new();
        for ((&item, mut count), set) in
            mix.0.iter().flat_map(|(item, &count)| SETS.map(|set| ((item, count), set)))
        {
            let now = *count_in(&mut count, set);
            let other = match self.goal {
                Goal::Comeback { .. } => (now < ItemMix::MAX_COUNT).then_some(now + 1),
                Goal::ItemWorth { .. } => self.may_leave(mix, item, set).then_some(0),
            };
            for then in [(now > 1).then(|| now - 1), other].into_iter().flatten().filter(|_| now > 0) {
                let mut next = mix.clone();
                *count_in(&mut count, set) = then;
                next.0.insert(item, count);
                found.push((now.abs_diff(then), next));
            }
        }
        found
    }

    /// A set keeps two kinds at least, or a draw would be no matter of luck.
    fn may_leave(&self, mix: &ItemMix, item: Item, set: ItemSet) -> bool {
        let is_drawn_from = |effect: &Effect| self.one_pile || effect.pile == set;
        let kinds = mix.0.values().copied().filter(|&(mut count)| *count_in(&mut count, set) > 0).count();
        kinds > 2
            && self
                .effects
                .iter()
                .any(|effect| effect.item == item && is_drawn_from(effect) && effect.trusted() > 0.0)
    }

    /// Up to a constant.
    fn predict(&self, mix: &ItemMix) -> f64 {
        let piles = SETS.map(|pile| {
            let effects = self.effects.iter().filter(|effect| effect.pile == pile);
            let held: Vec<_> = effects
                .map(|effect| (self.tokens(mix, effect), effect.trusted()))
                .filter(|held| held.0 > 0.0)
                .collect();
            let tokens: f64 = held.iter().map(|(tokens, _)| tokens).sum();
            let mean = held.iter().map(|(tokens, effect)| tokens * effect).sum::<f64>() / tokens.max(1.0);
            (mean, held.iter().map(|(_, effect)| effect - mean).fold(0.0, f64::max))
        });
        match self.goal {
            Goal::Comeback { .. } => piles[0].0 + piles[1].0,
            Goal::ItemWorth { .. } => piles[0].1.max(piles[1].1),
        }
    }

    fn tokens(&self, mix: &ItemMix, &Effect { item, pile, .. }: &Effect) -> f64 {
        let mut count = mix.0[&item];
        if self.one_pile { count.a + count.b } else { *count_in(&mut count, pile) }.into()
    }
}

/// How the comeback goes with the luck of drawing the item more often than its share.
fn on_comeback(races: &[Record], item: Item, pile: ItemSet) -> Option<Reading> {
    let observe = |race: &Record| {
        let draws = race.draws.iter().filter(|draw| draw.set == Some(pile));
        Some((
            race.comeback()?,
            draws.clone().filter(|draw| draw.item == item).count() as f64,
            draws.count() as f64,
        ))
    };
    let races: Vec<_> = races.iter().filter_map(observe).collect();
    let usual = stats::mean(races.iter().map(|&(comeback, ..)| comeback))?.value;
    let share = stats::ratio(races.iter().map(|&(_, own, all)| (own, all)))?.value;
    stats::mean(races.iter().map(|(comeback, own, all)| (comeback - usual) * (own / share - all)))
}
