//! The race that a table is on, with its luck, its decision ids and its way back.

use std::collections::BTreeMap;
use std::sync::Arc;

use heatkart_rules::{Action, Game, Mine, Prompt, Race, Season, Seat, State, Status, Step};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::guide::Guide;
use super::luck::Luck;
use crate::protocol::Cockpit;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Play {
    pub(super) number: u32,
    #[serde(serialize_with = "store_race", deserialize_with = "resume_race")]
    pub race: Race,
    pub(super) season: Option<Season>,
    pub(super) luck: Luck,
    /// The id of each seat's present decision.
    pub(super) decisions: Vec<u32>,
    /// The earlier decisions of the turn under way that can be gone back to, the latest last.
    pub(super) undo: Vec<Checkpoint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) guide: Option<Guide>,
    /// By seat, the last decision that the coach was asked about.
    #[serde(default)]
    pub(super) hinted: BTreeMap<usize, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub state: State,
    pub last_entry: u32,
    /// How many further decisions the same list of actions made.
    #[serde(default)]
    pub further: usize,
}

/// A cockpit without its prompt, which is costly to make and stays the same while this does.
#[derive(Clone, PartialEq)]
pub(crate) struct Controls {
    mine: Mine,
    decision: u32,
    can_take_back: bool,
    can_undo: bool,
}

/// The engine's name for a seat that is known to exist.
pub(super) fn car(seat: usize) -> Seat {
    Seat(seat as u8)
}

impl Play {
    pub fn controls(&self, seat: usize) -> Controls {
        Controls {
            mine: self.race.mine(car(seat), self.race.game().options().memory_aid),
            decision: self.decisions[seat],
            can_take_back: self.race.check(car(seat), Action::TakeBack).is_ok(),
            can_undo: self.can_undo(seat),
        }
    }

    /// Without `is_asked`, a bot is driving, and there is nothing to press.
    pub fn cockpit(&self, seat: usize, controls: Controls, is_asked: bool) -> Cockpit {
        let Controls { mine, decision, can_take_back, can_undo } = controls;
        let prompt = (is_asked && mine.step.is_some()).then(|| self.prompt(seat)).flatten();
        Cockpit {
            seat,
            mine,
            decision,
            prompt,
            guidance: self.guide.as_ref().map(Guide::guidance),
            can_take_back: is_asked && can_take_back,
            can_undo: is_asked && can_undo,
        }
    }

    pub(super) fn prompt(&self, seat: usize) -> Option<Prompt> {
        let mut prompt = Prompt::new(self.race.game(), &self.race.view(car(seat)))?;
        if let Some(guide) = &self.guide {
            guide.narrow(&mut prompt);
        }
        Some(prompt)
    }

    /// Whether a lesson says what to choose.
    pub(super) fn is_led(&self) -> bool {
        self.guide.as_ref().is_some_and(Guide::is_leading)
    }

    pub(super) fn can_undo(&self, seat: usize) -> bool {
        !self.undo.is_empty() && self.race.due().contains(car(seat))
    }

    pub(super) fn is_planning(&self, seat: usize) -> bool {
        self.race.step(car(seat)) == Some(Step::Plan)
    }

    pub(super) fn cars_out(&self) -> usize {
        Seat::all(self.decisions.len())
            .filter(|&seat| matches!(self.race.status(seat), Status::Out { .. }))
            .count()
    }
}

fn store_race<S: Serializer>(race: &Race, serializer: S) -> Result<S::Ok, S::Error> {
    (race.game(), race.state()).serialize(serializer)
}

fn resume_race<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Race, D::Error> {
    <(Arc<Game>, State)>::deserialize(deserializer).map(|(game, state)| Race::resume(game, state))
}
