//! A table as a value: who sits at it, what it races, and how far it has got.
//!
//! Nothing here waits or saves. A [`Change`] works on a copy, which the table's task commits or drops.

mod absence;
mod change;
mod chat;
mod deciding;
mod flips;
mod guide;
mod info;
mod lesson;
mod lobby;
mod luck;
mod orders;
mod party;
mod people;
mod play;
mod races;
mod schedule;
mod seat_links;
pub(crate) mod text;
mod turn_clock;
mod unattended;

use heatkart_bots::Level;
use heatkart_rules::Status;
use serde::{Deserialize, Serialize};

pub(crate) use self::absence::Attendance;
pub(crate) use self::change::{Change, Choice};
pub(crate) use self::lesson::LESSON;
pub(crate) use self::party::Party;
pub(crate) use self::play::{Controls, Play};
pub(crate) use self::schedule::Schedule;
use self::turn_clock::{Turn, TurnClock};
use crate::Limits;
use crate::clock::{self, Millis};
use crate::protocol::{NewTable, PastSeason, Problem, ProblemCode, Setup, TableStage};
use crate::secret::Device;
use crate::store::StoredSnapshot;

/// Goes up when the JSON of a [`Table`] changes, and [`Table::restore`] then learns to read the old form.
const SNAPSHOT_VERSION: u32 = 2;

/// Drives for someone who has run out of time, or been removed.
const SUBSTITUTE: Level = Level::Club;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Table {
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    updated: Millis,
    pub party: Party,
    setup: Setup,
    schedule: Schedule,
    /// `None` in the lobby.
    /// Boxed, because a table's task holds room for a copy at each of its awaits.
    pub play: Option<Box<Play>>,
    clock: TurnClock,
    last_entry: u32,
    chat_lines: u32,
    /// When the host last gave a command, or got the role.
    host_seen: Millis,
    #[serde(default)]
    past_seasons: Vec<PastSeason>,
}

impl Table {
    pub fn create(id: String, maker: Device, new: NewTable, schedule: Schedule) -> Result<Change, Problem> {
        let table = Self {
            id,
            updated: 0,
            party: Party::new(maker, new.online, new.seats)?,
            setup: new.setup,
            schedule,
            play: None,
            clock: TurnClock::default(),
            last_entry: 0,
            chat_lines: 0,
            host_seen: clock::now(),
            past_seasons: Vec::new(),
        };
        let mut change = table.change();
        if !new.online {
            change.start(maker)?;
        }
        Ok(change)
    }

    pub fn restore(id: String, snapshot: &StoredSnapshot) -> Result<Self, Problem> {
        let read: Result<Self, _> = match snapshot.version {
            _ if !snapshot.is_intact() => Err("its snapshot does not match its checksum".to_owned()),
            1..=SNAPSHOT_VERSION => serde_json::from_str(&snapshot.json).map_err(|error| error.to_string()),
            other => Err(format!("its snapshot has the unknown version {other}")),
        };
        let mut table = read.map_err(|cause| Self::damaged(&id, &cause))?;
        // In version 1, a hand-over outlasted its race.
        if snapshot.version == 1 && table.play.as_ref().is_some_and(|play| play.race.is_over()) {
            table.party.end_hand_overs();
        }
        Ok(Self { id, updated: snapshot.updated, ..table })
    }

    pub fn damaged(id: &str, cause: &str) -> Problem {
        tracing::error!("table {id} is damaged: {cause}");
        ProblemCode::Damaged.because("This table's saved state is damaged, so it cannot be opened.")
    }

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

    pub fn last_entry(&self) -> u32 {
        self.last_entry
    }

    pub fn waiting(&self) -> Vec<usize> {
        self.play.iter().flat_map(|play| play.race.due()).map(|seat| seat.index()).collect()
    }

    /// A due seat that a bot drives.
    fn due_bot(&self) -> Option<(usize, Level)> {
        self.waiting().into_iter().find_map(|seat| Some((seat, self.party.seats[seat].bot()?)))
    }

    fn due_people(&self) -> Vec<usize> {
        self.waiting().into_iter().filter(|&seat| self.party.seats[seat].bot().is_none()).collect()
    }

    /// Whether a person is driving a car that is still in the race, and so will want the bots' moves.
    pub fn has_people_racing(&self) -> bool {
        let Some(play) = &self.play else { return false };
        self.party.seats.iter().enumerate().any(|(index, seat)| {
            seat.person().is_some()
                && seat.bot().is_none()
                && play.race.status(play::car(index)) == Status::Racing
        })
    }

    /// When the table next has something to do without being asked.
    pub fn wake(&self, limits: &Limits) -> Option<Millis> {
        match self.stage() {
            TableStage::Lobby => Some(self.updated.saturating_add(clock::millis(limits.lobby_life))),
            _ if self.due_bot().is_some() => Some(0),
            _ => self.deadline(),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.clock.deadline()
    }

    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.clock.left(now)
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
    pub fn differs_in_more_than_play(&self, other: &Self) -> bool {
        let marks = |table: &Self| {
            (
                table.stage(),
                table.race_number(),
                table.clock.is_paused(),
                table.play.as_deref().map(Play::cars_out),
            )
        };
        self.party != other.party || self.setup != other.setup || marks(self) != marks(other)
    }
}
