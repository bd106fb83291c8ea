//! A table and its history, as every host stores them and a file of saved work carries them.

use std::panic::{AssertUnwindSafe, catch_unwind};

use heatkart_table::protocol::{Entry, Problem, RaceInfo, RoundView, TableSummary};
use heatkart_table::{Caller, Career, Change, Choice, Device, Millis, Table};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use crate::fault;
use crate::history::List;

const ROW_ENTRIES: u32 = 2048;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct StoredSnapshot {
    pub version: u32,
    #[schema(value_type = i64)]
    pub updated: Millis,
    pub checksum: u32,
    pub json: String,
}

impl StoredSnapshot {
    pub fn of(table: &Table) -> Self {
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

    pub fn summary(&self, id: String, caller: &Caller, is_owner: bool) -> TableSummary {
        self.survey(id, caller, is_owner, NO_CAREERS).summary
    }

    /// One table that cannot be described must not take the list with it.
    pub fn survey(&self, id: String, caller: &Caller, is_owner: bool, careers: FindCareers) -> Survey {
        let describe = || {
            let table = self.restore(id.clone()).ok()?;
            Some(Survey { summary: table.summary(caller), careers: careers(&table, caller.device) })
        };
        let survey = catch_unwind(AssertUnwindSafe(describe)).ok().flatten();
        survey.unwrap_or_else(|| Survey::of_damaged(id, is_owner, self.updated))
    }
}

/// All that is kept of a table while a device's tables are gone through.
pub struct Survey {
    pub summary: TableSummary,
    pub careers: Vec<Career>,
}

impl Survey {
    pub fn of_damaged(id: String, is_owner: bool, updated: Millis) -> Self {
        Self { summary: TableSummary::damaged(id, is_owner, updated), careers: Vec::new() }
    }
}

/// [`Table::careers`] for a driver's record. A plain list has no use for them, and the site's first download no room.
pub type FindCareers = fn(&Table, Device) -> Vec<Career>;
pub(crate) const NO_CAREERS: FindCareers = |_, _| Vec::new();

/// Some of one race's history.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Stretch {
    pub race: u32,
    pub rows: Vec<HistoryRow>,
    /// The record of the race, if it ends here.
    #[schema(value_type = Option<RaceInfo>)]
    pub finished: Option<Box<RawValue>>,
}

/// What one change added to the three lists of a history.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct HistoryRow {
    /// The number of the log's last entry.
    pub last: u32,
    #[schema(value_type = Vec<Entry>)]
    pub entries: Box<RawValue>,
    #[schema(value_type = Vec<RoundView>)]
    pub rounds: Box<RawValue>,
    #[schema(value_type = Vec<Choice>)]
    pub decisions: Box<RawValue>,
}

impl Stretch {
    pub fn of(Change { table, entries, rounds, choices, ends_race, .. }: &Change) -> Self {
        Self {
            race: table.race_number().unwrap_or(0),
            rows: HistoryRow::of(entries, rounds, choices, table.last_entry()),
            finished: ends_race.then(|| raw(&table.race_info())),
        }
    }
}

impl HistoryRow {
    /// Usually one. When Legends finish a long race by themselves, one change holds more than should be read at once.
    pub(crate) fn of(entries: &[Entry], rounds: &[RoundView], choices: &[Choice], last: u32) -> Vec<Self> {
        if entries.is_empty() && rounds.is_empty() && choices.is_empty() {
            return Vec::new();
        }
        let row = |last, entries: &[Entry], rounds: &[RoundView], choices: &[Choice]| Self {
            last,
            entries: raw(&entries),
            rounds: raw(&rounds),
            decisions: raw(&choices),
        };
        let mut parts =
            entries.chunk_by(|_, next| next.reader().is_some() || !next.n.is_multiple_of(ROW_ENTRIES));
        let end = row(last, parts.next_back().unwrap_or_default(), rounds, choices);
        parts.map(|part| row(part[part.len() - 1].n, part, &[], &[])).chain([end]).collect()
    }

    pub fn list(&self, list: List) -> &str {
        match list {
            List::Entries => self.entries.get(),
            List::Rounds => self.rounds.get(),
            List::Decisions => self.decisions.get(),
        }
    }
}

pub(crate) fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("what is stored is plain data")
}
