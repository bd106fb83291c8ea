//! Saving, finding and deleting tracks and variants.

use heatkart_messages::message;
use heatkart_rules::Variant;
use heatkart_table::Device;
use heatkart_table::protocol::{PieceKind, Problem, ProblemCode, encode};
use heatkart_table::workshop::SavedTrack;
use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{EMPTY, HERE, Place, Revisions, Seen, hash, pictures};
use crate::clock;
use crate::store::Store;
use crate::store::sql::Sql;

const VERSION: u32 = 1;

/// Something that a person has made, as it is stored.
pub(crate) trait Design: Serialize + DeserializeOwned + Send + 'static {
    const KIND: PieceKind;
}

impl Design for SavedTrack {
    const KIND: PieceKind = PieceKind::Track;
}

impl Design for Variant {
    const KIND: PieceKind = PieceKind::Variant;
}

impl Store {
    /// Replaces a design, or adds one if its owner has fewer than `most` of the kind. Returns its revision.
    pub async fn save_design<T: Design>(
        &self,
        owner: Device,
        id: String,
        design: &T,
        seen: Seen,
        most: u32,
    ) -> Result<String, Problem> {
        let (place, json) = (Place { owner, kind: T::KIND, id }, encode(design));
        let revision = hash(&json);
        self.write(move |db| {
            let before = place.revisions(db)?;
            check(&place, &before, &seen)?;
            let sql = "SELECT count(*) FROM designs WHERE owner = ? AND kind = ?";
            let held: u32 =
                db.prepare_cached(sql)?.query_row((Sql(owner), Sql(T::KIND)), |row| row.get(0))?;
            if before.saved.is_none() && held >= most {
                let kind = T::KIND.name();
                let message = message!("server-too-many-designs", kind, held, most);
                return Err(ProblemCode::TooMany.because(message).into());
            }
            match &before.draft {
                Some(draft) if seen.names(draft) => place.remove(db, "drafts")?,
                // Left in place, the draft would hide this design, and then be saved over it.
                Some(_) if before.saved != Some(hash(&json)) => {
                    let aside = place.spare(db, owner)?;
                    place.move_to(db, "drafts", &aside)?;
                    pictures::share(db, &place, &aside)?;
                }
                _ => {}
            }
            let sql =
                "REPLACE INTO designs (owner, kind, id, version, updated, json) VALUES (?, ?, ?, ?, ?, ?)";
            db.prepare_cached(sql)?.execute(params![
                Sql(owner),
                Sql(T::KIND),
                place.id,
                VERSION,
                clock::now(),
                json
            ])?;
            Ok(())
        })
        .await?;
        Ok(revision)
    }

    pub async fn design<T: Design>(&self, owner: Device, id: &str) -> Result<Option<T>, Problem> {
        let place = Place { owner, kind: T::KIND, id: id.to_owned() };
        self.read(move |db| Ok(find(db, &place)?)).await
    }

    pub async fn design_revision(&self, place: Place) -> Result<Option<String>, Problem> {
        self.read(move |db| Ok(place.revisions(db)?.saved)).await
    }

    /// With their ids, the latest first.
    pub async fn designs<T: Design>(&self, owner: Device) -> Result<Vec<(String, T)>, Problem> {
        self.read(move |db| {
            let sql = "SELECT id, version, json FROM designs WHERE owner = ? AND kind = ?
                       ORDER BY updated DESC, rowid DESC";
            let mut query = db.prepare_cached(sql)?;
            let rows = query.query_map(params![Sql(owner), Sql(T::KIND)], |row| Ok(readable(row)))?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Its draft goes too, but only if the writer has seen it.
    pub async fn delete_design(&self, place: Place, seen: Seen) -> Result<(), Problem> {
        self.write(move |db| {
            let before = place.revisions(db)?;
            if before.saved.is_none() {
                let message = message!("server-no-design", kind = place.kind.name(), id = &place.id);
                return Err(ProblemCode::NotFound.because(message).into());
            }
            check(&place, &before, &seen)?;
            place.remove(db, "designs")?;
            if before.draft.is_some_and(|draft| seen.names(&draft)) {
                place.remove(db, "drafts")?;
            }
            Ok(pictures::release_if_alone(db, &place)?)
        })
        .await
    }
}

/// A writer must have seen the saved design, or the draft that has grown from it.
fn check(place: &Place, before: &Revisions, seen: &Seen) -> Result<(), Problem> {
    let is_current = seen.allows(before.saved.as_deref().unwrap_or(EMPTY)) || seen.names(before.latest());
    if is_current { Ok(()) } else { Err(place.changed()) }
}

pub(super) fn find<T: Design>(db: &Connection, place: &Place) -> rusqlite::Result<Option<T>> {
    let mut query = db.prepare_cached(&format!("SELECT id, version, json FROM designs WHERE {HERE}"))?;
    let mut rows = query.query(place.key())?;
    Ok(rows.next()?.and_then(readable).map(|(_, design)| design))
}

/// A damaged design is logged and passed over, so that it does not take the list of tracks with it.
fn readable<T: Design>(row: &Row<'_>) -> Option<(String, T)> {
    let (id, version, json) = <(String, u32, String)>::try_from(row).ok()?;
    let design = serde_json::from_str(&json).ok().filter(|_| version == VERSION);
    if design.is_none() {
        tracing::error!("the saved {} `{id}` cannot be read", T::KIND.name());
    }
    Some((id, design?))
}
