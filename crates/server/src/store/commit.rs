//! A table and a change to it, as rows.

use std::panic::{AssertUnwindSafe, catch_unwind};

use heatkart_table::protocol::{Entry, Happening, Problem, RoundView, TableStage, TableSummary, encode};
use heatkart_table::{Caller, Change, Choice, Device, Millis, Table, TableLimits};
use rusqlite::Row;

use crate::fault;

const ROW_ENTRIES: u32 = 2048;

/// One change to a table, saved whole or not at all.
pub(crate) struct Commit {
    pub id: String,
    pub owner: Device,
    pub online: bool,
    pub open: bool,
    pub wake: Option<Millis>,
    /// `None` leaves them as they are.
    pub members: Option<Vec<Device>>,
    pub snapshot: StoredSnapshot,
    pub race: u32,
    pub history: Vec<HistoryRow>,
    /// The record of the race, if this change ends it.
    pub finished: Option<String>,
    /// The last entry again, with its number, if it is a line of chat.
    pub chat: Option<(u32, String)>,
    /// The weight from which the table keeps only the end of each race.
    pub heaviest: u64,
}

impl Commit {
    pub fn new(change: &Change, before: Option<&Table>, limits: &TableLimits, heaviest: u64) -> Self {
        let Change { table, entries, rounds, choices, .. } = change;
        let (roster, members) = (table.roster(), table.roster().members());
        let is_chat = |entry: &&Entry| matches!(entry.happening, Happening::Chat { .. });
        Self {
            id: table.id().to_owned(),
            owner: roster.owner,
            online: roster.online,
            open: table.stage() != TableStage::Finished,
            wake: table.wake(limits),
            members: before.is_none_or(|before| before.roster().members() != members).then_some(members),
            snapshot: StoredSnapshot::of(table),
            race: table.race_number().unwrap_or(0),
            history: history_rows(entries, rounds, choices, table.last_entry()),
            chat: entries.last().filter(is_chat).map(|line| (line.n, encode(line))),
            heaviest,
            finished: change.ends_race.then(|| encode(&table.race_info())),
        }
    }
}

pub(crate) struct HistoryRow {
    /// The number of the log's last entry.
    pub last: u32,
    /// The entries, rounds and decisions, as JSON arrays.
    pub lists: [String; 3],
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

pub(crate) struct StoredSnapshot {
    pub version: u32,
    pub updated: Millis,
    pub checksum: u32,
    pub json: String,
}

impl StoredSnapshot {
    fn of(table: &Table) -> Self {
        let json = table.snapshot();
        let checksum = crc32fast::hash(json.as_bytes());
        Self { version: Table::SNAPSHOT_VERSION, updated: table.updated(), checksum, json }
    }

    pub fn restore(&self, id: String) -> Result<Table, Problem> {
        if self.checksum != crc32fast::hash(self.json.as_bytes()) {
            return Err(fault::damaged_table(&id, "its snapshot does not match its checksum"));
        }
        let table = Table::restore(id.clone(), self.updated, self.version, &self.json);
        table.map_err(|cause| fault::damaged_table(&id, cause))
    }

    /// One table that cannot be described must not take the list with it.
    pub fn summary(&self, id: String, caller: &Caller, is_owner: bool) -> TableSummary {
        let describe = || self.restore(id.clone()).ok().map(|table| table.summary(caller));
        let summary = catch_unwind(AssertUnwindSafe(describe)).ok().flatten();
        summary.unwrap_or_else(|| TableSummary::damaged(id, is_owner, self.updated))
    }

    /// A missing or mangled row reads as an empty snapshot, which is then found to be damaged.
    pub(super) fn from_row(row: &Row<'_>) -> Self {
        Self {
            version: row.get("version").unwrap_or_default(),
            updated: row.get("updated").unwrap_or_default(),
            checksum: row.get("checksum").unwrap_or_default(),
            json: row.get("json").unwrap_or_default(),
        }
    }
}
