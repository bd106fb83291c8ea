//! A search of the item counts for a goal. It measures, changes a few tokens as a `model` advises, and measures again.

mod model;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use heatkart_rules::{Item, ItemCount, ItemMix, ItemSet, Options};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use self::model::Model;
use super::figures::COMEBACK;
use super::stats::Reading;
use super::study::{Series, Study};
use super::{Playtest, PlaytestError, Version};

/// How many times it measures and changes the counts, at most.
const STEPS: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Goal {
    /// The trailing half of the field at half distance gains this many places each by the finish.
    Comeback { places: f64 },
    /// No item is worth more than this many places over an average draw.
    ItemWorth { places: f64 },
}

/// What to change, and how that raced on seeds that the search never saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Proposal {
    /// None if the goal is met as it is, or if no change was seen to bring it nearer.
    pub changes: Vec<CountChange>,
    /// The goal's figure, with the counts as they are and with the changes.
    pub before: Option<Reading>,
    pub after: Option<Reading>,
    /// Whether the interval of `after` reaches the goal.
    pub is_met: bool,
    /// Behind each of the two figures.
    pub races: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct CountChange {
    pub item: Item,
    pub from: ItemCount,
    pub to: ItemCount,
}

impl Goal {
    fn read(self, study: &Study) -> Option<Reading> {
        match self {
            Self::Comeback { .. } => COMEBACK.read(study),
            Self::ItemWorth { .. } => {
                study.all_worths().into_iter().map(|(.., worth)| worth).max_by(|a, b| a.low.total_cmp(&b.low))
            }
        }
    }

    /// How far a figure is from it.
    fn shortfall(self, figure: f64) -> f64 {
        match self {
            Self::Comeback { places } => (figure - places).abs(),
            Self::ItemWorth { places } => (figure - places).max(0.0),
        }
    }

    /// Near enough to stop searching. It is stricter than the last check, which luck could otherwise fail.
    fn is_close(self, Reading { value, high, .. }: Reading) -> bool {
        self.shortfall(value) <= (high - value) / 4.0
    }

    fn is_within(self, Reading { low, high, .. }: Reading) -> bool {
        match self {
            Self::Comeback { places } => (low..=high).contains(&places),
            Self::ItemWorth { places } => low <= places,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Balancing {
    version: Version,
    goal: Goal,
    races: u64,
    seed: u64,
}

impl Balancing {
    /// Each step plays `races`, and so does each side of the last check.
    pub fn new(version: Version, goal: Goal, races: u64, seed: u64) -> Result<Self, PlaytestError> {
        Playtest::check_races(races)?;
        if !version.options.items || version.ruleset.piled(&version.options).next().is_none() {
            return Err(PlaytestError::NoItems);
        }
        Ok(Self { version, goal, races, seed })
    }

    /// As [`Playtest::run`].
    pub fn run(&self, progress: impl Fn(f64) -> ControlFlow<()> + Sync) -> Result<Proposal, PlaytestError> {
        let (Self { version, goal, races, seed }, done) = (self, AtomicU64::new(0));
        let total = (STEPS + 2) * Series::main(version, *races, *seed).work();
        let worked = |work| progress((done.fetch_add(work, Ordering::Relaxed) + work) as f64 / total as f64);
        let measure = |mix: &ItemMix, seed| {
            let options = Options { item_mix: Some(mix.clone()), ..version.options.clone() };
            let mut study = Study::new(&Version { options, ..version.clone() });
            study.play(&[Series::main(&study.version, *races, seed)], 1.0, worked).map(|()| study)
        };
        let start =
            ItemMix(version.ruleset.piled(&version.options).map(|(rule, count)| (rule.id, count)).collect());
        let (mut mix, mut model) = (start.clone(), Model::new(*goal, version.options.one_pile));
        for step in 1..=STEPS {
            let study = measure(&mix, seed + step)?;
            let Some(figure) = goal.read(&study).filter(|&figure| !goal.is_close(figure)) else { break };
            model.learn(&study);
            mix = model.improve(mix, figure.value);
        }

        let fresh = seed + STEPS + 1;
        let before = goal.read(&measure(&start, fresh)?);
        let tried = if mix == start { None } else { goal.read(&measure(&mix, fresh)?) };
        let is_nearer = |after: &Reading| {
            before.is_some_and(|before| goal.shortfall(after.value) < goal.shortfall(before.value))
        };
        let confirmed = tried.filter(is_nearer);
        let change = |(&item, &from): (&Item, &ItemCount)| CountChange { item, from, to: mix.0[&item] };
        let changes =
            start.0.iter().map(change).filter(|change| confirmed.is_some() && change.from != change.to);
        let after = confirmed.or(before);
        let is_met = after.is_some_and(|after| goal.is_within(after));
        Ok(Proposal { changes: changes.collect(), before, after, is_met, races: *races as u32 })
    }
}

fn count_in(count: &mut ItemCount, set: ItemSet) -> &mut u8 {
    if set == ItemSet::A { &mut count.a } else { &mut count.b }
}

#[cfg(test)]
mod tests {
    use heatkart_rules::{Track, Variant};

    use super::*;

    /// Four cars on two laps of Baby Park, where the piles hold only `mix`.
    fn propose(mix: &str, goal: Goal) -> Proposal {
        let variant = format!("items.dud = {{}}\nrules = {{ items = true, laps = 2, item_mix = {mix} }}");
        let variant: Variant = toml::from_str(&variant).unwrap();
        let (track, options) =
            (Track::built_in("baby-park").unwrap(), variant.options_over(&Options::default()));
        let version = Version::of(variant.ruleset().unwrap(), track, options, 4).unwrap();
        Balancing::new(version, goal, 300, 1).unwrap().run(|_| ControlFlow::Continue(())).unwrap()
    }

    const BULLETS: &str =
        "{ dud = { a = 3, b = 3 }, coin = { a = 3, b = 3 }, bullet-bill = { a = 3, b = 2 } }";

    #[test]
    fn an_item_that_is_worth_too_much_is_found_and_the_change_holds_on_fresh_seeds() {
        let Proposal { changes, before, after, is_met, .. } =
            propose(BULLETS, Goal::ItemWorth { places: 0.1 });
        assert!(
            is_met && !changes.is_empty() && before.unwrap().low > 0.1,
            "{changes:?} {before:?} {after:?}"
        );
    }

    #[test]
    fn those_behind_gain_more_when_the_leaders_draw_the_strong_item_less() {
        let Proposal { changes, before, after, .. } = propose(BULLETS, Goal::Comeback { places: 2.0 });
        let bullet = changes.iter().find(|change| change.item.as_str() == "bullet-bill").unwrap();
        assert!(bullet.to.a < 3 && bullet.to.b >= 2, "{changes:?}");
        assert!(after.unwrap().value > before.unwrap().value);
    }

    #[test]
    fn a_goal_that_is_met_changes_nothing() {
        let proposal = propose(BULLETS, Goal::ItemWorth { places: 3.0 });
        assert!(proposal.is_met && proposal.changes.is_empty() && proposal.before == proposal.after);
    }
}
