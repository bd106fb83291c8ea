//! A table as a value: who sits at it, what it races, and how far it has got.
//!
//! A [`Change`] works on a copy, which whoever runs the table keeps or drops.

mod absence;
mod career;
mod change;
mod chat;
mod companion;
mod daily;
mod deciding;
mod flips;
mod guide;
mod host_role;
mod info;
mod latecomers;
mod lesson;
mod lobby;
mod luck;
mod orders;
mod play;
mod races;
mod roster;
mod schedule;
mod seat;
mod seat_links;
mod seating;
mod snapshot;
mod timing;
mod turn_clock;
mod unattended;

use heatkart_bots::Level;
use heatkart_rules::{PublicView, Status};
use serde::{Deserialize, Serialize};

use self::lesson::LESSON;
use self::schedule::Schedule;
use self::turn_clock::{Turn, TurnClock};
use crate::context::{Millis, TableLimits, millis};
use crate::protocol::{PastSeason, Setup, TableStage};

pub use self::career::Career;
pub use self::change::{Change, Choice};
pub use self::companion::companion;
pub use self::daily::Daily;
pub(crate) use self::play::{Controls, Play};
pub use self::roster::Roster;
pub use self::seat::Seat;
pub use self::snapshot::UnreadableSnapshot;

/// Drives for someone who has run out of time, or been removed.
const SUBSTITUTE: Level = Level::Club;

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    #[serde(skip)]
    id: String,
    #[serde(skip)]
    updated: Millis,
    #[serde(rename = "party")]
    roster: Roster,
    setup: Setup,
    schedule: Schedule,
    /// `None` in the lobby.
    /// Boxed, because a server's task holds room for a copy at each of its awaits.
    pub(crate) play: Option<Box<Play>>,
    clock: TurnClock,
    last_entry: u32,
    chat_lines: u32,
    /// When the host last gave a command, or got the role.
    host_seen: Millis,
    #[serde(default)]
    past_seasons: Vec<PastSeason>,
}

impl Table {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The time of its last change.
    pub fn updated(&self) -> Millis {
        self.updated
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Gives back time that ran off the clock while nobody was running the table.
    pub fn allow_for_restart(&mut self, at: Millis) {
        self.clock.restarted(self.allowance(), at);
    }

    pub fn stage(&self) -> TableStage {
        match self.play.as_deref() {
            None => TableStage::Lobby,
            Some(play) if !play.race.is_over() => TableStage::Racing,
            Some(Play { season: Some(season), .. }) if !season.is_over() => TableStage::BetweenRaces,
            Some(_) => TableStage::Finished,
        }
    }

    pub fn race_number(&self) -> Option<u32> {
        self.play.as_deref().map(|play| play.number)
    }

    pub fn public_view(&self) -> Option<PublicView> {
        self.play.as_deref().map(|play| play.race.public())
    }

    pub fn last_entry(&self) -> u32 {
        self.last_entry
    }

    pub fn waiting(&self) -> Vec<usize> {
        self.play.iter().flat_map(|play| play.race.due()).map(|seat| seat.index()).collect()
    }

    /// A due seat that a bot drives.
    fn due_bot(&self) -> Option<(usize, Level)> {
        self.waiting().into_iter().find_map(|seat| Some((seat, self.roster.seats[seat].bot()?)))
    }

    fn due_people(&self) -> Vec<usize> {
        self.waiting().into_iter().filter(|&seat| self.roster.seats[seat].bot().is_none()).collect()
    }

    /// Whether a person is driving a car that is still in the race, and so will want the bots' moves.
    pub fn has_people_racing(&self) -> bool {
        let Some(play) = &self.play else { return false };
        self.roster.seats.iter().enumerate().any(|(index, seat)| {
            seat.person().is_some()
                && seat.bot().is_none()
                && play.race.status(play::car(index)) == Status::Racing
        })
    }

    /// When the table next has something to do without being asked.
    pub fn wake(&self, limits: &TableLimits) -> Option<Millis> {
        match self.stage() {
            TableStage::Lobby => Some(self.updated.saturating_add(millis(limits.lobby_life))),
            _ if self.due_bot().is_some() => Some(0),
            _ => self.deadline(),
        }
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.clock.deadline()
    }

    pub(crate) fn time_left(&self, now: Millis) -> Option<Millis> {
        self.clock.left(now)
    }

    pub(crate) fn time_held(&self, now: Millis) -> Option<Millis> {
        self.clock.held_for(now)
    }

    fn allowance(&self) -> Millis {
        Millis::from(self.setup.clock.unwrap_or(0)) * 1000
    }

    /// What the clock should be running for.
    fn timed_turn(&self) -> Option<Turn> {
        let (play, seat) = (self.play.as_deref()?, *self.due_people().first()?);
        let turn = Turn { round: play.race.round(), seat: (!play.is_planning(seat)).then_some(seat) };
        self.setup.clock.map(|_| turn)
    }

    /// Whether there is more to tell than the moves of a race.
    pub(crate) fn differs_in_more_than_play(&self, other: &Self) -> bool {
        let marks = |table: &Self| {
            (
                table.stage(),
                table.race_number(),
                table.clock.is_paused(),
                table.play.as_deref().map(Play::cars_out),
            )
        };
        self.roster != other.roster || self.setup != other.setup || marks(self) != marks(other)
    }
}
