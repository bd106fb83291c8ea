//! A table as a value: who sits at it, what it races, and how far it has got.
//!
//! Nothing here waits or saves. A [`Change`] works on a copy, which the table's task commits or drops.

mod change;
mod deciding;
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
pub(crate) mod text;
mod turn_clock;
mod unattended;

use heatkart_bots::Level;
use serde::{Deserialize, Serialize};

pub(crate) use self::change::{Change, Choice};
pub(crate) use self::lesson::LESSON;
pub(crate) use self::party::Party;
pub(crate) use self::play::{Controls, Play};
pub(crate) use self::schedule::Schedule;
use self::turn_clock::{Turn, TurnClock};
use crate::Limits;
use crate::clock::{self, Millis};
use crate::protocol::{NewTable, Problem, ProblemCode, Setup, TableStage};
use crate::secret::Device;
use crate::store::StoredSnapshot;

/// Goes up when the JSON of a [`Table`] changes, and [`Table::restore`] then learns to read the old form.
const SNAPSHOT_VERSION: u32 = 1;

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
        };
        let mut change = table.change();
        if !new.online {
            change.start(maker)?;
        }
        Ok(change)
    }

    pub fn restore(id: String, snapshot: &StoredSnapshot) -> Result<Self, Problem> {
        let read = match snapshot.version {
            _ if !snapshot.is_intact() => Err("its snapshot does not match its checksum".to_owned()),
            SNAPSHOT_VERSION => serde_json::from_str(&snapshot.json).map_err(|error| error.to_string()),
            other => Err(format!("its snapshot has the unknown version {other}")),
        };
        match read {
            Ok(table) => Ok(Self { id, updated: snapshot.updated, ..table }),
            Err(cause) => {
                tracing::error!("table {id} is damaged: {cause}");
                ProblemCode::Damaged.refuse("This table's saved state is damaged, so it cannot be opened.")
            }
        }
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
