//! `club` and `rookie`: one turn of search, judged by a short formula.

mod cards;
mod formula;
mod items;

use std::sync::{Arc, LazyLock};

use heatkart_rules::{Action, Game, Step, View};
use serde::{Deserialize, Serialize};

pub(crate) use cards::top_speed;
use formula::Formula;

use crate::search::{self, Path};

/// The plans that are also tried with a boost.
const FINALISTS: usize = 3;
/// Every weight is in spaces, and a round is worth about this many.
pub(crate) const SPACES_A_ROUND: f32 = 12.0;
/// The mean value of a Speed card.
const MEAN_SPEED: f32 = 2.5;
/// How many times too dear a rookie holds Heat, and how much the engine must hold before a rookie boosts.
const HOARDING: f32 = 1.6;
const PLENTY_OF_HEAT: u16 = 3;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// What `club` thinks things are worth, in spaces. `heatkart train club` tunes them.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Weights {
            $($(#[$doc])* $name: f32,)*
        }

        impl Weights {
            /// Each weight, for a tuner that need not know what it means.
            pub fn each_mut(&mut self) -> impl Iterator<Item = &mut f32> {
                [$(&mut self.$name),*].into_iter()
            }
        }
    };
}

weights! {
    /// A corner that is behind the car, and what each point of its limit takes off that.
    corner,
    corner_limit,
    /// Standing near enough to cross the next line within its limit.
    poised,
    /// Taken off each of the spaces before a corner that a car must slow down for anyway.
    approach,
    /// A Heat card in the engine, and more for the first two.
    heat,
    reserve,
    /// The distance from the finish at which Heat starts to lose its worth, in tens of spaces.
    fade,
    heat_in_hand,
    stress_in_hand,
    /// Each gear, with a straight ahead; and each gear too many for the corner ahead.
    gear,
    overgeared,
    /// Each point of speed on a kept card, before a straight and before a corner.
    fast_card,
    slow_card,
    /// Holding an item for use on rivals, and one that speeds the car up.
    item,
    speed_item,
    shortcut_token,
    /// Standing where a shortcut can be taken.
    entry,
    upgrade_in_hand,
}

pub(crate) static CLUB: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/club.json")).expect("the weights are sound")
});

impl Default for Weights {
    /// The committed weights.
    fn default() -> Self {
        *CLUB
    }
}

impl Weights {
    /// What `club` would do with these weights.
    pub fn choose(&self, game: &Arc<Game>, view: &View, legal: &[Action]) -> Action {
        self.decide(game, view, legal)[0]
    }

    pub(crate) fn decide(&self, game: &Arc<Game>, view: &View, legal: &[Action]) -> Path {
        Formula::new(self, game, view).decide(game, legal, FINALISTS)
    }
}

/// A beginner hoards Heat, plans without boosts in mind, and never discards.
pub(crate) fn decide_as_rookie(game: &Arc<Game>, view: &View, legal: &[Action]) -> Path {
    if view.mine.step == Some(Step::Discard) {
        return search::only(Action::Pass);
    }
    let dares = |action: &Action| *action != Action::Boost || view.car().engine >= PLENTY_OF_HEAT;
    let legal: &Vec<_> = &legal.iter().copied().filter(dares).collect();
    let weights = &Weights { heat: CLUB.heat * HOARDING, ..*CLUB };
    Formula::new(weights, game, view).without_discards().decide(game, legal, 0)
}
