//! Unsaved work, and the pieces that it belongs to.

use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::{NewDraft, Piece, PieceSummary, Problem, ProblemCode, SavedWork};
use rusqlite::params;
use serde_json::value::RawValue;

use super::{Design, Place, Seen, hash, pictures, saved};
use crate::store::Store;
use crate::store::sql::Sql;
use crate::{clock, fault};

impl Store {
    /// All that is under one id at one moment. `open` turns the saved design into what an editor holds.
    pub async fn piece<T: Design>(
        &self,
        owner: Device,
        id: String,
        open: fn(T) -> Box<RawValue>,
    ) -> Result<Piece, Problem> {
        let place = Place { owner, kind: T::KIND, id };
        self.read(move |db| {
            let db = &db.unchecked_transaction()?;
            let revisions = place.revisions(db)?;
            let draft = place.column(db, "drafts", "json")?.map(RawValue::from_string).transpose();
            Ok(Piece {
                revision: revisions.latest().to_owned(),
                saved: saved::find(db, &place)?
                    .zip(revisions.saved)
                    .map(|(design, revision)| SavedWork { revision, work: open(design) }),
                draft: draft.map_err(fault::internal)?,
                tracing: pictures::tracing(db, &place)?,
            })
        })
        .await
    }

    /// The latest first.
    pub async fn pieces(&self, owner: Device) -> Result<Vec<PieceSummary>, Problem> {
        self.read(move |db| {
            let sql = "SELECT kind, id, revision, NULL, updated FROM drafts WHERE owner = ?1
                       UNION ALL
                       SELECT kind, id, NULL, json, updated FROM designs
                       WHERE owner = ?1 AND (kind, id) NOT IN (SELECT kind, id FROM drafts WHERE owner = ?1)";
            let mut query = db.prepare_cached(sql)?;
            let rows = query.query_map([Sql(owner)], |row| {
                let (Sql(kind), id, draft, saved, updated) =
                    <(_, _, Option<String>, Option<String>, i64)>::try_from(row)?;
                let drafted = draft.is_some();
                let revision = draft.or(saved.map(hash)).unwrap_or_default();
                Ok((updated, PieceSummary { kind, id, revision, drafted }))
            })?;
            // Sorted here, because SQLite would hold every design in memory to do it.
            let mut pieces = rows.collect::<Result<Vec<_>, _>>()?;
            pieces.sort_by_key(|(updated, _)| -updated);
            Ok(pieces.into_iter().map(|(_, piece)| piece).collect())
        })
        .await
    }

    /// An owner may have `most` drafts that were never saved, and one for each saved design.
    pub async fn keep_draft(
        &self,
        place: Place,
        draft: NewDraft,
        seen: Seen,
        most: u32,
    ) -> Result<(), Problem> {
        self.write(move |db| {
            let before = place.revisions(db)?;
            if !seen.allows(before.latest()) {
                return Err(place.changed().into());
            }
            if before.is_empty() {
                let sql = "SELECT count(*) FROM drafts
                           WHERE owner = ?1 AND (kind, id) NOT IN (SELECT kind, id FROM designs WHERE owner = ?1)";
                let held: u32 = db.prepare_cached(sql)?.query_row([Sql(place.owner)], |row| row.get(0))?;
                if held >= most {
                    let message = message!("server-too-many-drafts", most);
                    return Err(ProblemCode::TooMany.because(message).into());
                }
                if let Some(id) = draft.copy_of.clone() {
                    pictures::share(db, &Place { id, ..place }, &place)?;
                }
            }
            let sql =
                "REPLACE INTO drafts (owner, kind, id, revision, updated, json) VALUES (?, ?, ?, ?, ?, ?)";
            let row = params![Sql(place.owner), Sql(place.kind), place.id, draft.revision, clock::now(), draft.work.get()];
            db.prepare_cached(sql)?.execute(row)?;
            Ok(())
        })
        .await
    }

    /// It is no fault if there is none, so that the request can be repeated.
    pub async fn discard_draft(&self, place: Place, seen: Seen) -> Result<(), Problem> {
        self.write(move |db| {
            if !seen.allows(place.revisions(db)?.latest()) {
                return Err(place.changed().into());
            }
            place.remove(db, "drafts")?;
            Ok(pictures::release_if_alone(db, &place)?)
        })
        .await
    }
}
