//! Reading back what happened at a table, a bounded part at a time.

use async_trait::async_trait;
use heatkart_messages::message;
use heatkart_table::Choice;
use heatkart_table::protocol::{Entry, Problem, ProblemCode, RaceInfo, RoundView};
use serde::de::DeserializeOwned;

use crate::fault;

#[async_trait]
pub trait History: Send + Sync {
    /// The page that follows the row `after`, or 0 for the first.
    async fn page(&self, id: &str, list: List, span: Span, after: i64) -> Result<Option<Page>, Problem>;

    /// The last commits of a span that ends now: those that it takes to pass `bytes`.
    async fn tail(&self, id: &str, span: Span, bytes: usize) -> Result<Vec<Vec<Entry>>, Problem>;

    /// Those of the table's latest lines of chat that are numbered below `entry`.
    async fn chat_before(&self, id: &str, entry: u32) -> Result<Vec<Entry>, Problem>;

    /// The `finished` of a race's last [`Stretch`](crate::stored::Stretch).
    async fn race_record(&self, id: &str, number: u32) -> Result<Option<String>, Problem>;

    /// What [`History::keep_outcome`] was given for that race and seat.
    async fn outcome(&self, id: &str, number: u32, seat: usize) -> Result<Option<String>, Problem>;

    /// It can be worked out again, so it is in no export. It goes with its table.
    async fn keep_outcome(&self, id: &str, number: u32, seat: usize, json: String) -> Result<(), Problem>;
}

impl dyn History + '_ {
    pub(crate) async fn finished_race(&self, id: &str, number: u32) -> Result<RaceInfo, Problem> {
        let record = self.race_record(id, number).await?;
        parse(&record.ok_or_else(|| ProblemCode::NotFound.because(message!("server-race-unfinished")))?)
    }
}

/// A list that the history keeps.
#[derive(Clone, Copy)]
pub enum List {
    Entries,
    Rounds,
    Decisions,
}

pub(crate) trait Listed: DeserializeOwned + Send + 'static {
    const LIST: List;
}

impl Listed for Entry {
    const LIST: List = List::Entries;
}

impl Listed for RoundView {
    const LIST: List = List::Rounds;
}

impl Listed for Choice {
    const LIST: List = List::Decisions;
}

/// A part of a table's history.
#[derive(Clone, Copy)]
pub enum Span {
    Race(u32),
    /// The rows that hold the entries after this one.
    After(u32),
}

impl Span {
    pub fn holds(self, race: u32, last: u32) -> bool {
        match self {
            Self::Race(number) => race == number,
            Self::After(entry) => last > entry,
        }
    }
}

/// Some commits of one list, not yet parsed.
pub struct Page {
    /// A JSON array on each.
    pub lines: String,
    /// The row that the next page follows.
    pub end: i64,
}

impl Page {
    /// A page ends with the row that takes it past this many.
    pub const BYTES: usize = 256 << 10;

    pub(crate) fn commits<T: Listed>(&self) -> impl Iterator<Item = Result<Vec<T>, Problem>> {
        self.lines.lines().map(parse)
    }
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    serde_json::from_str(json).map_err(fault::damaged_history)
}
