//! Saving, finding and deleting tracks and item mixes. Every query names the owner.

use rusqlite::{Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::clock;
use crate::protocol::{Problem, ProblemCode, encode};
use crate::secret::Device;

const VERSION: u32 = 1;

/// Something that a person has made, as it is stored.
pub(crate) trait Design: Serialize + DeserializeOwned + Send + 'static {
    const KIND: &str;
}

impl Store {
    /// Adds a design or replaces it, unless that would give its owner more than `most` of the kind.
    pub async fn save_design<T: Design>(
        &self,
        owner: Device,
        id: String,
        design: &T,
        most: u32,
    ) -> Result<(), Problem> {
        let json = encode(design);
        self.write(move |db| {
            let sql = "SELECT count(*) FROM designs WHERE owner = ? AND kind = ? AND id <> ?";
            let others: u32 =
                db.prepare_cached(sql)?.query_row(params![owner, T::KIND, id], |row| row.get(0))?;
            if others >= most {
                let message = format!(
                    "You have saved {most}, which is the limit. Delete one to save this {}.",
                    T::KIND
                );
                return Err(ProblemCode::TooMany.because(message).into());
            }
            let sql =
                "REPLACE INTO designs (owner, kind, id, version, updated, json) VALUES (?, ?, ?, ?, ?, ?)";
            db.prepare_cached(sql)?.execute(params![owner, T::KIND, id, VERSION, clock::now(), json])?;
            Ok(())
        })
        .await
    }

    pub async fn design<T: Design>(&self, owner: Device, id: &str) -> Result<Option<T>, Problem> {
        let id = id.to_owned();
        self.read(move |db| {
            let sql = "SELECT id, version, json FROM designs WHERE owner = ? AND kind = ? AND id = ?";
            let mut query = db.prepare_cached(sql)?;
            let mut rows = query.query(params![owner, T::KIND, id])?;
            Ok(rows.next()?.and_then(readable).map(|(_, design)| design))
        })
        .await
    }

    /// With their ids, the latest first.
    pub async fn designs<T: Design>(&self, owner: Device) -> Result<Vec<(String, T)>, Problem> {
        self.read(move |db| {
            let sql = "SELECT id, version, json FROM designs WHERE owner = ? AND kind = ?
                       ORDER BY updated DESC, rowid DESC";
            let mut query = db.prepare_cached(sql)?;
            let rows = query.query_map(params![owner, T::KIND], |row| Ok(readable(row)))?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn delete_design<T: Design>(&self, owner: Device, id: String) -> Result<(), Problem> {
        self.write(move |db| {
            let sql = "DELETE FROM designs WHERE owner = ? AND kind = ? AND id = ?";
            match db.prepare_cached(sql)?.execute(params![owner, T::KIND, id])? {
                0 => Err(ProblemCode::NotFound.because(format!("You have no {} `{id}`.", T::KIND)).into()),
                _ => Ok(()),
            }
        })
        .await
    }
}

/// A damaged design is logged and passed over, so that it does not take the list of tracks with it.
fn readable<T: Design>(row: &Row<'_>) -> Option<(String, T)> {
    let (id, version, json) = <(String, u32, String)>::try_from(row).ok()?;
    let design = serde_json::from_str(&json).ok().filter(|_| version == VERSION);
    if design.is_none() {
        tracing::error!("the saved {} `{id}` cannot be read", T::KIND);
    }
    Some((id, design?))
}
