//! Reading back what happened at a table, a bounded part at a time.

use std::marker::PhantomData;

use heatkart_messages::message;
use heatkart_table::Choice;
use heatkart_table::protocol::{Entry, Problem, ProblemCode, RoundView};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;

use super::{Failure, Store, packing};

/// A page ends with the row that takes it past this many bytes.
const PAGE: usize = 256 << 10;

/// A list that the history keeps.
pub(crate) trait Column: DeserializeOwned + Send + 'static {
    const NAME: &str;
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

/// A part of a table's history.
#[derive(Clone, Copy)]
pub(crate) enum Span {
    Race(u32),
    /// The rows that hold the entries after this one.
    After(u32),
}

impl Span {
    fn holds(self, race: u32, last: u32) -> bool {
        match self {
            Self::Race(number) => race == number,
            Self::After(entry) => last > entry,
        }
    }
}

/// Some commits of one list, not yet parsed: a JSON array on each line.
pub(crate) struct Page<T> {
    lines: String,
    /// The row that the next page follows.
    pub end: i64,
    of: PhantomData<fn() -> T>,
}

impl<T: Column> Page<T> {
    pub fn commits(&self) -> impl DoubleEndedIterator<Item = Result<Vec<T>, Problem>> {
        self.lines.lines().map(parse)
    }
}

impl Store {
    /// The page that follows the row `after`, or 0 for the first.
    pub async fn page<T: Column>(
        &self,
        id: &str,
        span: Span,
        after: i64,
    ) -> Result<Option<Page<T>>, Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let mut query = db.prepare_cached(&select("AND id > ?2 ORDER BY id"))?;
            let (mut rows, mut lines, mut end) = (query.query(params![id, after])?, String::new(), after);
            while lines.len() < PAGE
                && let Some(row) = rows.next()?
            {
                if span.holds(row.get("race")?, row.get("last")?) {
                    lines += &lines_of(db, T::NAME, row)?;
                    end = row.get("id")?;
                }
            }
            Ok((end > after).then_some(Page { lines, end, of: PhantomData }))
        })
        .await
    }

    /// The last commits of a span that ends now: those that it takes to pass `bytes`.
    pub async fn tail(&self, id: &str, span: Span, bytes: usize) -> Result<Vec<Vec<Entry>>, Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let mut query = db.prepare_cached(&select("ORDER BY id DESC"))?;
            let (mut rows, mut commits, mut size) = (query.query([id])?, Vec::new(), 0);
            while size < bytes
                && let Some(row) = rows.next()?
                && span.holds(row.get("race")?, row.get("last")?)
            {
                for line in lines_of(db, Entry::NAME, row)?.lines().rev() {
                    if size < bytes {
                        size += line.len();
                        commits.push(parse(line)?);
                    }
                }
            }
            commits.reverse();
            Ok(commits)
        })
        .await
    }

    /// Those of the table's latest lines of chat that are numbered below `entry`.
    pub async fn chat_before(&self, id: &str, entry: u32) -> Result<Vec<Entry>, Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let sql = "SELECT entry FROM recent_chat WHERE table_id = ? AND n < ? ORDER BY n";
            let mut query = db.prepare_cached(sql)?;
            let lines = query.query_map(params![id, entry], |row| row.get::<_, String>(0))?;
            lines.map(|line| Ok(parse(&line?)?)).collect()
        })
        .await
    }

    /// The record of a race, which exists only once it has ended.
    pub async fn finished_race<T: DeserializeOwned + Send + 'static>(
        &self,
        id: &str,
        number: u32,
    ) -> Result<T, Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT json FROM races WHERE table_id = ? AND number = ?")?;
            let json: Option<String> = query.query_row(params![id, number], |row| row.get(0)).optional()?;
            let json =
                json.ok_or_else(|| ProblemCode::NotFound.because(message!("server-race-unfinished")))?;
            Ok(parse(&json)?)
        })
        .await
    }
}

fn select(rest: &str) -> String {
    format!("SELECT id, race, last FROM history WHERE table_id = ?1 {rest}")
}

/// One list of a row's commits. It has a query of its own, so that a row that is passed over is not read.
fn lines_of(db: &Connection, list: &str, row: &Row<'_>) -> Result<String, Failure> {
    let mut query = db.prepare_cached(&format!("SELECT packed_{list}, {list} FROM history WHERE id = ?"))?;
    let (pack, loose): (Option<Vec<u8>>, String) =
        query.query_row([row.get::<_, i64>("id")?], |row| row.try_into())?;
    let packed = pack.map(|pack| packing::unpack(&pack)).transpose().map_err(damaged)?;
    Ok(format!("{}{loose}\n", packed.unwrap_or_default()))
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    serde_json::from_str(json).map_err(damaged)
}

fn damaged(cause: impl std::fmt::Display) -> Problem {
    tracing::error!("a table's history is damaged: {cause}");
    ProblemCode::Damaged.because(message!("server-record-damaged"))
}
