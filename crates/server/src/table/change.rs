//! One change to a table, from the command that asks for it to what is saved.

use serde::{Deserialize, Serialize};

use super::{Attendance, SNAPSHOT_VERSION, Table};
use crate::Limits;
use crate::caller::Caller;
use crate::clock::{self, Millis};
use crate::protocol::{Command, Decision, Entry, Happening, Problem, Receipt, RoundView, TableStage, encode};
use crate::store::{Column, Commit, HistoryRow, StoredSnapshot};

const ROW_ENTRIES: u32 = 2048;

/// A copy of a table that is being changed, and what that adds to its history.
/// After a refusal it may be half done, and is dropped.
pub(crate) struct Change {
    pub(super) table: Table,
    pub(super) now: Millis,
    entries: Vec<Entry>,
    pub(super) rounds: Vec<RoundView>,
    pub(super) choices: Vec<Choice>,
    pub(super) ends_race: bool,
}

/// The record of what people chose.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Choice {
    Made(Box<Decision>),
    /// The seat's latest decision of that round was undone, or was a plan and was taken back.
    Withdrawn {
        seat: usize,
        round: u32,
    },
}

impl Column for Entry {
    const NAME: &str = "entries";
}

impl Column for RoundView {
    const NAME: &str = "rounds";
}

impl Column for Choice {
    const NAME: &str = "decisions";
}

impl Table {
    pub fn change(&self) -> Change {
        Change {
            table: self.clone(),
            now: clock::now(),
            entries: Vec::new(),
            rounds: Vec::new(),
            choices: Vec::new(),
            ends_race: false,
        }
    }
}

impl Change {
    pub fn obey(
        &mut self,
        caller: &Caller,
        command: Command,
        attendance: &impl Attendance,
        limits: &Limits,
    ) -> Result<Receipt, Problem> {
        let (device, mut receipt) = (caller.device, Receipt::default());
        match command {
            Command::Act { seat, decision, actions } => self.act(device, seat, decision, actions)?,
            Command::Undo { seat, decision } => self.undo(device, seat, decision)?,
            Command::Hint { .. } => unreachable!("the table's task has a worker call `hint`"),
            Command::Orders { seat, orders } => self.set_orders(device, seat, orders)?,
            Command::HandOver { seat, level } => self.hand_over(device, seat, level)?,
            Command::ComeBack { seat } => self.come_back(device, seat)?,
            Command::StandIn { seat } => self.stand_in(device, seat, attendance, limits.driver_absence)?,
            Command::Retire { seat, race } => self.retire(device, seat, race)?,
            Command::Claim { key } => receipt.seat = Some(self.claim(device, &key)?),
            Command::Chat { text } => self.chat(device, &text)?,
            Command::Join { name, colour } => receipt.seat = Some(self.join(device, name, colour)?),
            Command::Rename { seat, name, colour } => self.rename(device, seat, &name, colour)?,
            Command::Leave { seat } => self.leave(device, seat)?,
            Command::SetSeat { seat, to } => self.set_seat(device, seat, to)?,
            Command::Configure { .. } => {
                unreachable!("the table's task finds the tracks, then calls `configure`")
            }
            Command::Start => self.start(device)?,
            Command::Remove { seat } => self.remove(device, seat)?,
            Command::NewLink { seat } => {
                let key = self.new_link(device, seat)?;
                receipt.link = Some(caller.seat_link(&self.table.id, &key));
            }
            Command::PassHost { seat } => self.pass_host(device, seat)?,
            Command::TakeHost => self.take_host(device, attendance, limits.host_absence)?,
            Command::Pause { paused } => self.pause(device, paused)?,
            Command::NextRace { after } => {
                self.race_on(device, attendance, after, TableStage::BetweenRaces)?
            }
            Command::Rematch { after } => self.race_on(device, attendance, after, TableStage::Finished)?,
        }
        Ok(receipt)
    }

    pub(super) fn log(&mut self, happening: Happening) {
        let mut entry = Entry { n: self.table.last_entry, happening };
        entry.n += u32::from(entry.reader().is_none());
        self.table.last_entry = entry.n;
        self.entries.push(entry);
    }

    /// The changed table, the entries to tell, and what must be saved first.
    pub fn finish(self, before: Option<&Table>, limits: &Limits) -> (Table, Vec<Entry>, Commit) {
        let Self { mut table, now, entries, rounds, choices, ends_race } = self;
        table.updated = now;
        table.clock.follow(table.timed_turn(), table.allowance(), now);
        let members = table.party.members();
        let is_chat = |entry: &&Entry| matches!(entry.happening, Happening::Chat { .. });
        let commit = Commit {
            id: table.id.clone(),
            owner: table.party.owner,
            online: table.party.online,
            open: table.stage() != TableStage::Finished,
            wake: table.wake(limits),
            members: before.is_none_or(|before| before.party.members() != members).then_some(members),
            snapshot: StoredSnapshot::new(SNAPSHOT_VERSION, now, encode(&table)),
            race: table.race_number().unwrap_or(0),
            history: history_rows(&entries, &rounds, &choices, table.last_entry),
            chat: entries.last().filter(is_chat).map(|line| (line.n, encode(line))),
            heaviest: limits.table_weight,
            finished: ends_race.then(|| encode(&table.race_info())),
        };
        (table, entries, commit)
    }
}

/// Usually one. When Legends finish a long race by themselves, one change holds more than should be read at once.
fn history_rows(entries: &[Entry], rounds: &[RoundView], choices: &[Choice], last: u32) -> Vec<HistoryRow> {
    if entries.is_empty() && rounds.is_empty() && choices.is_empty() {
        return Vec::new();
    }
    let mut parts =
        entries.chunk_by(|_, next| next.reader().is_some() || !next.n.is_multiple_of(ROW_ENTRIES));
    let end = [encode(&parts.next_back().unwrap_or_default()), encode(&rounds), encode(&choices)];
    let row = |part: &[Entry]| {
        let mut entries = encode(&part);
        entries.shrink_to_fit();
        HistoryRow { last: part[part.len() - 1].n, lists: [entries, "[]".to_owned(), "[]".to_owned()] }
    };
    parts.map(row).chain([HistoryRow { last, lists: end }]).collect()
}
