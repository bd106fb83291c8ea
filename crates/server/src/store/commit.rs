//! A table and a change to it, as rows.

use heatkart_api::stored::{StoredSnapshot, Stretch};
use heatkart_table::protocol::{Entry, Happening, TableStage, encode};
use heatkart_table::{Change, Device, Millis, Table, TableLimits};
use rusqlite::Row;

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
    pub history: Vec<Stretch>,
    /// The last entry again, with its number, if it is a line of chat.
    pub chat: Option<(u32, String)>,
    /// The weight from which the table keeps only the end of each race.
    pub heaviest: u64,
}

impl Commit {
    /// Of a table that is not stored yet.
    pub fn first(table: &Table, history: Vec<Stretch>, limits: &TableLimits, heaviest: u64) -> Self {
        let roster = table.roster();
        Self {
            id: table.id().to_owned(),
            owner: roster.owner,
            online: roster.online,
            open: table.stage() != TableStage::Finished,
            wake: table.wake(limits),
            members: Some(roster.members()),
            snapshot: StoredSnapshot::of(table),
            history,
            chat: None,
            heaviest,
        }
    }

    pub fn new(change: &Change, before: &Table, limits: &TableLimits, heaviest: u64) -> Self {
        let whole = Self::first(&change.table, vec![Stretch::of(change)], limits, heaviest);
        let is_chat = |entry: &&Entry| matches!(entry.happening, Happening::Chat { .. });
        Self {
            members: whole.members.filter(|members| *members != before.roster().members()),
            chat: change.entries.last().filter(is_chat).map(|line| (line.n, encode(line))),
            ..whole
        }
    }
}

/// A missing or mangled row reads as an empty snapshot, which is then found to be damaged.
pub(super) fn snapshot_in(row: &Row<'_>) -> StoredSnapshot {
    StoredSnapshot {
        version: row.get("version").unwrap_or_default(),
        updated: row.get("updated").unwrap_or_default(),
        checksum: row.get("checksum").unwrap_or_default(),
        json: row.get("json").unwrap_or_default(),
    }
}
