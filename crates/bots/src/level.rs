//! The built-in drivers.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use heatkart_messages::Message;
use heatkart_rules::{Action, Game, UnknownName, View};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::ace::Brain;
use crate::club::{self, Weights};

/// A built-in driver. None remembers anything, so any of them can take over at any decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Random,
    Rookie,
    #[default]
    Club,
    Ace,
}

/// A level as a person picks it, in English. Its messages are `level-ID` and `level-ID-text`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct LevelInfo {
    pub id: Level,
    pub name: String,
    pub description: String,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 4] = [Self::Random, Self::Rookie, Self::Club, Self::Ace];

    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Rookie => "rookie",
            Self::Club => "club",
            Self::Ace => "ace",
        }
    }

    pub fn info(self) -> LevelInfo {
        let english = |code: String| Message::new(code).to_string();
        LevelInfo {
            id: self,
            name: english(format!("level-{self}")),
            description: english(format!("level-{self}-text")),
        }
    }

    /// One of `legal`, which are the actions of the decision that is due in `view`, a seat's aided view.
    pub fn choose(self, game: &Arc<Game>, view: &View, legal: &[Action], rng: &mut impl Rng) -> Action {
        match self {
            Self::Random => legal[rng.random_range(0..legal.len())],
            Self::Rookie => club::choose_as_rookie(game, view, legal),
            Self::Club => Weights::default().choose(game, view, legal),
            Self::Ace => Brain::built_in(view).choose(game, view, legal),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        UnknownName::find("driver", id, Self::ALL.map(|level| (level.id(), level)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
