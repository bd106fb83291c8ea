//! What people make in the workshop. Every query names the owner, but that for a board's picture.
//!
//! A *piece* is all that an owner has under one id: a saved design, a draft, and a picture to trace.
//! Its revision is its draft's, or else its saved design's.

mod drafts;
mod pictures;
mod saved;
mod transfer;

use headers::{ETag, IfMatch};
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::{PieceKind, Problem, ProblemCode};
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension};
use sha2::{Digest, Sha256};

use crate::store::sql::Sql;

pub(crate) use pictures::Picture;
pub(crate) use saved::Design;
pub(crate) use transfer::{count_designs, transfer_designs};

/// The revision of a piece that has nothing in it.
const EMPTY: &str = "empty";
/// Matches the rows of one [`Place`].
const HERE: &str = "owner = ?1 AND kind = ?2 AND id = ?3";
/// The tables that hold the parts of a piece.
const PARTS: [&str; 3] = ["designs", "drafts", "tracings"];

/// Where a piece is kept.
#[derive(Clone)]
pub(crate) struct Place {
    pub owner: Device,
    pub kind: PieceKind,
    pub id: String,
}

impl Place {
    fn key(&self) -> (Sql<Device>, Sql<PieceKind>, &str) {
        (Sql(self.owner), Sql(self.kind), &self.id)
    }

    fn column<T: FromSql>(&self, db: &Connection, table: &str, column: &str) -> rusqlite::Result<Option<T>> {
        let sql = format!("SELECT {column} FROM {table} WHERE {HERE}");
        db.prepare_cached(&sql)?.query_row(self.key(), |row| row.get(0)).optional()
    }

    fn revisions(&self, db: &Connection) -> rusqlite::Result<Revisions> {
        let saved = self.column::<String>(db, "designs", "json")?.map(hash);
        Ok(Revisions { saved, draft: self.column(db, "drafts", "revision")? })
    }

    fn remove(&self, db: &Connection, table: &str) -> rusqlite::Result<()> {
        db.prepare_cached(&format!("DELETE FROM {table} WHERE {HERE}"))?.execute(self.key()).map(drop)
    }

    fn move_to(&self, db: &Connection, table: &str, to: &Self) -> rusqlite::Result<()> {
        let sql = format!("UPDATE {table} SET owner = ?4, id = ?5 WHERE {HERE}");
        db.prepare_cached(&sql)?
            .execute((Sql(self.owner), Sql(self.kind), &self.id, Sql(to.owner), &to.id))
            .map(drop)
    }

    /// A place of `owner`'s with an id like this one, which neither they nor this one's owner use.
    fn spare(&self, db: &Connection, owner: Device) -> rusqlite::Result<Self> {
        // Short enough to leave a valid id.
        let stem: String = self.id.chars().take(28).collect();
        let mut number = 1;
        loop {
            let id = format!("{stem}-copy-{number}");
            let [here, there] =
                [self.owner, owner].map(|owner| Self { owner, kind: self.kind, id: id.clone() });
            if here.revisions(db)?.is_empty() && there.revisions(db)?.is_empty() {
                return Ok(there);
            }
            number += 1;
        }
    }

    fn changed(&self) -> Problem {
        let kind = self.kind.name();
        ProblemCode::Stale.because(message!("server-design-changed", kind))
    }
}

struct Revisions {
    saved: Option<String>,
    draft: Option<String>,
}

impl Revisions {
    fn latest(&self) -> &str {
        self.draft.as_deref().or(self.saved.as_deref()).unwrap_or(EMPTY)
    }

    fn is_empty(&self) -> bool {
        self.saved.is_none() && self.draft.is_none()
    }
}

/// The revisions that a writer has seen, and so means to replace.
pub(crate) struct Seen(pub Option<IfMatch>);

impl Seen {
    /// A write without a condition is allowed over anything.
    fn allows(&self, revision: &str) -> bool {
        match &self.0 {
            None => true,
            Some(condition) if condition.is_any() => revision != EMPTY,
            Some(_) => self.names(revision),
        }
    }

    fn names(&self, revision: &str) -> bool {
        let listed = self.0.as_ref().filter(|condition| !condition.is_any());
        listed.zip(etag(revision)).is_some_and(|(listed, tag)| listed.precondition_passes(&tag))
    }
}

pub(crate) fn etag(revision: &str) -> Option<ETag> {
    format!("\"{revision}\"").parse().ok()
}

fn hash(content: impl AsRef<[u8]>) -> String {
    format!("{:.32x}", Sha256::digest(content))
}
