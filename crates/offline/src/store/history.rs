//! Reading back what happened at a table. A row's key says enough to pass over it unread.

use async_trait::async_trait;
use heatkart_api::fault;
use heatkart_api::history::{History, List, Page, Span, parse};
use heatkart_api::stored::{HistoryRow, Stretch};
use heatkart_table::protocol::{Entry, Problem};
use serde_json::value::RawValue;

use super::Store;

/// A read costs far more than a row does.
const ROWS_AT_ONCE: usize = 64;

/// The number has leading zeros, so that the keys are in the order of the rows.
pub(super) fn row_key(id: &str, number: u32, race: u32, last: u32) -> String {
    format!("history/{id}/{number:010}.{race}.{last}")
}

pub(super) fn race_key(id: &str, number: u32) -> String {
    format!("race/{id}/{number}")
}

fn outcome_key(id: &str, number: u32, seat: usize) -> String {
    format!("{}/{seat}", race_key(id, number))
}

struct RowKey {
    key: String,
    number: u32,
    race: u32,
    last: u32,
}

impl RowKey {
    fn read(key: String) -> Option<Self> {
        let mut numbers = key.rsplit(['/', '.']).map(|number| number.parse().ok());
        Some(Self { last: numbers.next()??, race: numbers.next()??, number: numbers.next()??, key })
    }
}

#[async_trait]
impl History for Store {
    async fn page(&self, id: &str, list: List, span: Span, after: i64) -> Result<Option<Page>, Problem> {
        let mut keys = self.row_keys(id).await?;
        keys.retain(|key| span.holds(key.race, key.last) && i64::from(key.number) > after);
        let mut page = Page { lines: String::new(), end: after };
        for keys in keys.chunks(ROWS_AT_ONCE) {
            for (key, row) in keys.iter().zip(self.rows(keys).await?) {
                page.lines.extend([row.list(list), "\n"]);
                page.end = key.number.into();
                if page.lines.len() >= Page::BYTES {
                    return Ok(Some(page));
                }
            }
        }
        Ok((page.end > after).then_some(page))
    }

    async fn tail(&self, id: &str, span: Span, bytes: usize) -> Result<Vec<Vec<Entry>>, Problem> {
        let mut keys = self.row_keys(id).await?;
        keys.retain(|key| span.holds(key.race, key.last));
        let (mut commits, mut size) = (Vec::new(), 0);
        'reading: for keys in keys.rchunks(ROWS_AT_ONCE) {
            for row in self.rows(keys).await?.iter().rev() {
                if size >= bytes {
                    break 'reading;
                }
                size += row.entries.get().len();
                commits.push(parse(row.entries.get())?);
            }
        }
        commits.reverse();
        Ok(commits)
    }

    /// Nobody chats on one screen.
    async fn chat_before(&self, _: &str, _: u32) -> Result<Vec<Entry>, Problem> {
        Ok(Vec::new())
    }

    async fn race_record(&self, id: &str, number: u32) -> Result<Option<String>, Problem> {
        self.get(&race_key(id, number)).await
    }

    async fn outcome(&self, id: &str, number: u32, seat: usize) -> Result<Option<String>, Problem> {
        self.get(&outcome_key(id, number, seat)).await
    }

    async fn keep_outcome(&self, id: &str, number: u32, seat: usize, json: String) -> Result<(), Problem> {
        let Some(race) = self.race_record(id, number).await? else { return Ok(()) };
        let changes = vec![(outcome_key(id, number, seat), Some(json))];
        self.write(&race_key(id, number), Some(&race), changes).await.map(drop)
    }
}

impl Store {
    /// The whole history.
    pub(super) async fn races(&self, id: &str) -> Result<Vec<Stretch>, Problem> {
        let mut races = Vec::new();
        for keys in self.row_keys(id).await?.chunk_by(|one, next| one.race == next.race) {
            let race = keys[0].race;
            let finished = self.race_record(id, race).await?.map(RawValue::from_string).transpose();
            races.push(Stretch {
                race,
                rows: self.rows(keys).await?,
                finished: finished.map_err(fault::damaged_history)?,
            });
        }
        Ok(races)
    }

    pub(super) async fn history_keys(&self, id: &str) -> Result<Vec<String>, Problem> {
        Ok([self.keys(&format!("history/{id}/")).await?, self.keys(&format!("race/{id}/")).await?].concat())
    }

    async fn row_keys(&self, id: &str) -> Result<Vec<RowKey>, Problem> {
        Ok(self.keys(&format!("history/{id}/")).await?.into_iter().filter_map(RowKey::read).collect())
    }

    /// `keys` follow one another, and there is at least one.
    async fn rows(&self, keys: &[RowKey]) -> Result<Vec<HistoryRow>, Problem> {
        self.range(&keys[0].key, &keys[keys.len() - 1].key).await?.iter().map(|row| parse(row)).collect()
    }
}
