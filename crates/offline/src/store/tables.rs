//! Saving, finding and deleting tables.

use heatkart_api::fault;
use heatkart_api::saved_work::WholeTable;
use heatkart_api::stored::{StoredSnapshot, Stretch};
use heatkart_table::Table;
use heatkart_table::protocol::{Problem, encode};
use serde::{Deserialize, Serialize};

use super::{Changes, Store, history};

/// What is under a table's key. Every change to the table or its history changes this too.
#[derive(Clone, PartialEq)]
pub(crate) struct StoredTable {
    id: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    snapshot: StoredSnapshot,
    /// The rows of its history, and their bytes.
    rows: u32,
    weight: u64,
}

impl StoredTable {
    pub fn snapshot(&self) -> Result<StoredSnapshot, Problem> {
        Ok(self.record()?.snapshot)
    }

    pub fn weight(&self) -> Result<u64, Problem> {
        Ok(self.record()?.weight)
    }

    fn record(&self) -> Result<Record, Problem> {
        serde_json::from_str(&self.text).map_err(|cause| fault::damaged_table(&self.id, cause))
    }
}

const TABLES: &str = "table/";

fn key(id: &str) -> String {
    format!("{TABLES}{id}")
}

impl Store {
    pub async fn table_ids(&self) -> Result<Vec<String>, Problem> {
        Ok(self.keys(TABLES).await?.iter().map(|key| key[TABLES.len()..].to_owned()).collect())
    }

    pub async fn table(&self, id: &str) -> Result<StoredTable, Problem> {
        Ok(StoredTable { id: id.to_owned(), text: self.get(&key(id)).await?.ok_or_else(Problem::no_table)? })
    }

    /// Returns `None`, and stores nothing, if the table is no longer as it was `before`.
    pub async fn save_table(
        &self,
        table: &Table,
        before: Option<&StoredTable>,
        stretches: &[Stretch],
    ) -> Result<Option<StoredTable>, Problem> {
        let id = table.id();
        let (mut rows, mut weight) =
            before.map(StoredTable::record).transpose()?.map_or((0, 0), |it| (it.rows, it.weight));
        let mut changes = Changes::new();
        for Stretch { race, rows: added, finished } in stretches {
            for row in added {
                let text = encode(row);
                (rows, weight) = (rows + 1, weight + text.len() as u64);
                changes.push((history::row_key(id, rows, *race, row.last), Some(text)));
            }
            changes.extend(
                finished.iter().map(|record| (history::race_key(id, *race), Some(record.to_string()))),
            );
        }
        let text = encode(&Record { snapshot: StoredSnapshot::of(table), rows, weight });
        changes.push((key(id), Some(text.clone())));
        let is_saved = self.write(&key(id), before.map(|before| &*before.text), changes).await?;
        Ok(is_saved.then(|| StoredTable { id: id.to_owned(), text }))
    }

    pub async fn delete_table(&self, id: &str) -> Result<(), Problem> {
        loop {
            let before = self.table(id).await?;
            let keys = [self.history_keys(id).await?, vec![key(id)]].concat();
            if self
                .write(&key(id), Some(&before.text), keys.into_iter().map(|key| (key, None)).collect())
                .await?
            {
                return Ok(());
            }
        }
    }

    pub async fn whole_table(&self, id: &str) -> Result<WholeTable, Problem> {
        loop {
            let (stored, races) = (self.table(id).await?, self.races(id).await?);
            if self.table(id).await? == stored {
                return Ok(WholeTable { id: id.to_owned(), snapshot: stored.snapshot()?, races });
            }
        }
    }
}
