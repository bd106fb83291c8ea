//! Reading back what happened at a table.

use rusqlite::{OptionalExtension, params};
use serde::de::DeserializeOwned;

use super::Store;
use crate::protocol::{Problem, ProblemCode};

/// A list that the history keeps.
pub(crate) trait Column: DeserializeOwned + Send + 'static {
    const NAME: &str;
}

/// A part of a table's history.
#[derive(Clone, Copy)]
pub(crate) enum Span {
    Race(u32),
    /// The commits that hold the entries after this one.
    After(u32),
    /// The last hundred commits with chat before this race.
    ChatBefore(u32),
}

const RECENT_CHAT: &str = r#"id IN (SELECT id FROM history WHERE table_id = ?1 AND race < ?2
                                    AND instr(entries, '"type":"chat"') ORDER BY id DESC LIMIT 100)"#;

impl Store {
    pub async fn history<T: Column>(&self, id: &str, span: Span) -> Result<Vec<T>, Problem> {
        let id = id.to_owned();
        let (condition, number) = match span {
            Span::Race(number) => ("race = ?2", number),
            Span::After(entry) => ("last > ?2", entry),
            Span::ChatBefore(number) => (RECENT_CHAT, number),
        };
        let sql = format!("SELECT {} FROM history WHERE table_id = ?1 AND {condition} ORDER BY id", T::NAME);
        self.read(move |db| {
            let mut query = db.prepare_cached(&sql)?;
            let mut all = Vec::new();
            for json in query.query_map(params![id, number], |row| row.get::<_, String>(0))? {
                all.append(&mut parse(&id, &json?)?);
            }
            Ok(all)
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
            let json = json.ok_or_else(|| ProblemCode::NotFound.because("That race has not finished."))?;
            Ok(parse(&id, &json)?)
        })
        .await
    }
}

fn parse<T: DeserializeOwned>(id: &str, json: &str) -> Result<T, Problem> {
    serde_json::from_str(json).map_err(|error| {
        tracing::error!("the history of table {id} is damaged: {error}");
        ProblemCode::Damaged.because("The record of this race is damaged, and cannot be read.")
    })
}
