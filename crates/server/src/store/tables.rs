//! Saving, finding and deleting tables.

use heatkart_api::stored::StoredSnapshot;
use heatkart_messages::message;
use heatkart_table::protocol::{Problem, ProblemCode};
use heatkart_table::{Device, Millis};
use rusqlite::{Connection, OptionalExtension, params};

use super::sql::Sql;
use super::{Commit, Failure, Store, commit, packing};

/// How many tables there may be before another is refused.
pub(crate) struct Quota {
    pub owned: u32,
    pub open: u32,
    /// An unfinished table counts as open only if it has changed since then.
    pub active_since: Millis,
}

impl Store {
    pub async fn create_table(&self, commit: Commit, quota: Quota) -> Result<(), Problem> {
        self.write(move |db| {
            check_quota(db, commit.owner, &quota)?;
            let sql = "INSERT INTO tables (id, owner, online, open) VALUES (?, ?, ?, ?)";
            db.prepare_cached(sql)?.execute(params![
                commit.id,
                Sql(commit.owner),
                commit.online,
                commit.open
            ])?;
            db.prepare_cached("INSERT INTO snapshots VALUES (?, 0, 0, 0, '')")?.execute([&commit.id])?;
            save(db, &commit)
        })
        .await
    }

    pub async fn save_table(&self, commit: Commit) -> Result<(), Problem> {
        self.write(move |db| save(db, &commit)).await
    }

    /// With `owner`, only if that device owns it.
    pub async fn delete_table(&self, id: &str, owner: Option<Device>) -> Result<(), Problem> {
        let id = id.to_owned();
        self.erase(move |db| {
            let sql = "SELECT 1 FROM tables WHERE id = ?1 AND owner = coalesce(?2, owner)";
            if !db.prepare_cached(sql)?.exists(params![id, owner.map(Sql)])? {
                return Err(ProblemCode::Forbidden.because(message!("server-not-owner")).into());
            }
            Ok(super::deleting::delete_some(db, &id)?)
        })
        .await
    }

    pub async fn snapshot(&self, id: &str) -> Result<StoredSnapshot, Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let sql = "SELECT snapshots.* FROM tables LEFT JOIN snapshots ON table_id = id WHERE id = ?";
            let found = db.prepare_cached(sql)?.query_row([id], |row| Ok(commit::snapshot_in(row)));
            Ok(found.optional()?.ok_or_else(Problem::no_table)?)
        })
        .await
    }

    /// Describes each of a device's tables, from its id, whether the device owns it, and its snapshot.
    pub async fn tables_of<T: Send + 'static>(
        &self,
        device: Device,
        describe: impl Fn(String, bool, StoredSnapshot) -> T + Send + 'static,
    ) -> Result<Vec<T>, Problem> {
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT id, owner = device, snapshots.*
                 FROM members JOIN tables ON id = members.table_id LEFT JOIN snapshots ON snapshots.table_id = id
                 WHERE device = ? ORDER BY updated DESC",
            )?;
            let rows =
                query.query_map([Sql(device)], |row| Ok(describe(row.get(0)?, row.get(1)?, commit::snapshot_in(row))))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn table_ids_of(&self, device: Device) -> Result<Vec<String>, Problem> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT table_id FROM members WHERE device = ?")?;
            Ok(query.query_map([Sql(device)], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Moves a table whose snapshot cannot be read, so that its replays and the right to delete it follow.
    pub async fn transfer_damaged(&self, id: &str, from: Device, to: Device) -> Result<(), Problem> {
        let id = id.to_owned();
        self.write(move |db| {
            db.execute(
                "UPDATE tables SET owner = ? WHERE id = ? AND owner = ?",
                params![Sql(to), id, Sql(from)],
            )?;
            let sql = "UPDATE OR REPLACE members SET device = ? WHERE table_id = ? AND device = ?";
            Ok(db.execute(sql, params![Sql(to), id, Sql(from)]).map(drop)?)
        })
        .await
    }

    /// What the table's history counts against its limit.
    pub async fn weight(&self, id: &str) -> Result<u64, Problem> {
        let id = id.to_owned();
        self.read(move |db| Ok(packing::weight(db, &id)?)).await
    }

    /// Succeeds if the device may look at the table. It needs no snapshot, so it works on a damaged one.
    pub async fn admit(&self, id: &str, device: Device) -> Result<(), Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let sql = "SELECT 1 FROM tables WHERE id = ?1
                       AND (online OR EXISTS (SELECT 1 FROM members WHERE device = ?2 AND table_id = ?1))";
            let admitted = db.prepare_cached(sql)?.exists(params![id, Sql(device)])?;
            if admitted { Ok(()) } else { Err(Problem::no_table().into()) }
        })
        .await
    }

    /// The tables that have something to do by themselves by `time`.
    pub async fn due_tables(&self, time: Millis) -> Result<Vec<String>, Problem> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT id FROM tables WHERE wake <= ?")?;
            Ok(query.query_map([time], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn never_wake(&self, id: &str) -> Result<(), Problem> {
        let id = id.to_owned();
        self.write(move |db| Ok(db.execute("UPDATE tables SET wake = NULL WHERE id = ?", [&id]).map(drop)?))
            .await
    }
}

fn check_quota(db: &Connection, owner: Device, quota: &Quota) -> Result<(), Failure> {
    let sql =
        "SELECT (SELECT count(*) FROM tables WHERE owner = ?), (SELECT count(*) FROM tables WHERE open)";
    let (owned, open) = db.prepare_cached(sql)?.query_row([Sql(owner)], |row| <(u32, u32)>::try_from(row))?;
    // Abandoned races are never deleted, and must not fill the server. This count is the slower one.
    let active = || {
        let sql = "SELECT count(*) FROM tables JOIN snapshots ON table_id = id WHERE open AND updated >= ?";
        db.prepare_cached(sql)?.query_row([quota.active_since], |row| row.get::<_, u32>(0))
    };
    let message = if owned >= quota.owned {
        message!("server-too-many-own-tables", most = quota.owned)
    } else if open >= quota.open && active()? >= quota.open {
        message!("server-too-many-tables", most = quota.open)
    } else {
        return Ok(());
    };
    Err(ProblemCode::TooMany.because(message).into())
}

fn save(db: &Connection, commit: &Commit) -> Result<(), Failure> {
    let Commit { id, snapshot, .. } = commit;
    db.prepare_cached(
        "UPDATE tables SET owner = ?2, open = ?3 WHERE id = ?1 AND (owner, open) IS NOT (?2, ?3)",
    )?
    .execute(params![id, Sql(commit.owner), commit.open])?;
    db.prepare_cached("UPDATE tables SET wake = ?2 WHERE id = ?1 AND wake IS NOT ?2")?
        .execute(params![id, commit.wake])?;
    let StoredSnapshot { version, updated, checksum, json } = snapshot;
    let sql = "UPDATE snapshots SET version = ?, updated = ?, checksum = ?, json = ? WHERE table_id = ?";
    // The operator may have pruned it.
    if db.prepare_cached(sql)?.execute(params![version, updated, checksum, json, id])? == 0 {
        return Err(Problem::no_table().into());
    }
    if let Some(members) = &commit.members {
        db.prepare_cached("DELETE FROM members WHERE table_id = ?")?.execute([id])?;
        for device in members {
            db.prepare_cached("INSERT INTO members VALUES (?, ?)")?.execute(params![Sql(*device), id])?;
        }
    }
    packing::append(db, commit)
}
