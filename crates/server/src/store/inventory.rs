//! The whole database as its operator sees it, from the command line, whether or not a server is running.

use std::path::{Path, PathBuf};
use std::time::Duration;

use heatkart_api::stored::StoredSnapshot;
use heatkart_table::protocol::Belongings;
use heatkart_table::{Device, Millis};
use rusqlite::{Connection, params};

use super::database::{self, DatabaseError};
use super::sql::Sql;
use super::{Failure, commit, deleting, devices, reserve};
use crate::secret::Fingerprint;

/// A running server waits while this many pages are freed, and then has the database for a moment.
const BATCH_PAGES: u64 = 256;
const BREATHER: Duration = Duration::from_millis(10);

pub(crate) struct Inventory {
    db: Connection,
    folder: PathBuf,
}

pub(crate) struct StoredTable {
    pub id: String,
    pub owner: Device,
    pub bytes: u64,
    pub snapshot: StoredSnapshot,
}

pub(crate) struct StoredOwner {
    pub device: Device,
    pub belongings: Belongings,
    pub updated: Millis,
    /// Of its saved tracks and variants.
    pub titles: Vec<String>,
}

impl Inventory {
    pub fn open(folder: &Path) -> Result<Self, DatabaseError> {
        Ok(Self { db: database::operator(folder)?, folder: folder.to_owned() })
    }

    /// The latest first.
    pub fn each_table(&self, mut visit: impl FnMut(StoredTable)) -> Result<(), DatabaseError> {
        self.with(|db| {
            let mut query = db.prepare(
                "SELECT id, owner, (
                     SELECT total(octet_length(entries) + octet_length(rounds) + octet_length(decisions) + coalesce(
                         length(packed_entries) + length(packed_rounds) + length(packed_decisions), 0))
                     FROM history WHERE history.table_id = tables.id
                 ), snapshots.* FROM tables LEFT JOIN snapshots ON snapshots.table_id = id ORDER BY updated DESC",
            )?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let snapshot = commit::snapshot_in(row);
                let bytes = row.get::<_, f64>(2)? as u64 + snapshot.json.len() as u64;
                let Sql(owner) = row.get(1)?;
                visit(StoredTable { id: row.get(0)?, owner, bytes, snapshot });
            }
            Ok(())
        })
    }

    /// Spares a table that has changed since the time given with it. Returns how many went.
    pub fn delete_tables(&mut self, mut tables: &[(&str, Millis)]) -> Result<usize, DatabaseError> {
        let mut deleted = 0;
        while !tables.is_empty() {
            let step = reserve::commit(&mut self.db, &self.folder, |db| Ok(delete_batch(db, tables)?));
            let (done, spared) = step.map_err(|failure| match failure {
                Failure::Sqlite(cause) => DatabaseError::Sqlite { path: self.folder.clone(), cause },
                Failure::Refused(problem) => unreachable!("deleting refuses nothing: {problem}"),
            })?;
            (tables, deleted) = (&tables[done..], deleted + done - spared);
            std::thread::sleep(BREATHER);
        }
        database::empty_log(&self.db, BREATHER).ok();
        Ok(deleted)
    }

    /// Every device that has something, the latest first.
    pub fn owners(&self) -> Result<Vec<StoredOwner>, DatabaseError> {
        self.with(|db| {
            let mut owners = db.prepare(
                "SELECT owner, coalesce(max(updated), 0) FROM (
                     SELECT device AS owner, updated FROM members LEFT JOIN snapshots USING (table_id)
                     UNION ALL SELECT owner, updated FROM designs UNION ALL SELECT owner, updated FROM drafts
                 ) GROUP BY 1 ORDER BY 2 DESC",
            )?;
            let mut titles = db.prepare(
                "SELECT coalesce(json ->> '$.spec.name', json ->> '$.name', id) FROM designs
                 WHERE owner = ? AND json_valid(json) ORDER BY updated DESC",
            )?;
            let rows = owners.query_map([], |row| {
                let (Sql(device), updated) = row.try_into()?;
                let titles = titles.query_map([Sql(device)], |row| row.get(0))?.collect::<Result<_, _>>()?;
                Ok(StoredOwner { device, belongings: devices::belongings(db, device)?, updated, titles })
            })?;
            rows.collect()
        })
    }

    pub fn issue_link_for_lost(&self, device: Device, code: Fingerprint) -> Result<(), DatabaseError> {
        self.with(|db| devices::issue_link(db, device, code, true))
    }

    fn with<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, DatabaseError> {
        query(&self.db).map_err(|cause| DatabaseError::Sqlite { path: self.folder.clone(), cause })
    }
}

/// Returns how many of the first tables it is done with, and how many of those it spared.
fn delete_batch(db: &Connection, tables: &[(&str, Millis)]) -> rusqlite::Result<(usize, usize)> {
    let mut has_changed = db.prepare_cached("SELECT 1 FROM snapshots WHERE table_id = ? AND updated > ?")?;
    let (floor, mut done, mut spared) = (reserve::pages_in_use(db)?.saturating_sub(BATCH_PAGES), 0, 0);
    for (id, updated) in tables {
        if has_changed.exists(params![id, updated])? {
            spared += 1;
        } else if reserve::pages_in_use(db)? < floor || deleting::delete_some(db, id)?.is_continue() {
            break;
        }
        done += 1;
    }
    Ok((done, spared))
}
