//! The pictures that tracks are traced over. None outlives the last track or draft that lies on it.

use heatkart_messages::message;
use heatkart_table::protocol::{Frame, Problem, ProblemCode, Tracing};
use rusqlite::{Connection, OptionalExtension, params};

use super::{HERE, Place, Seen, hash};
use crate::store::Store;
use crate::store::sql::Sql;

pub(crate) struct Picture {
    pub hash: String,
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl Picture {
    pub fn new(media_type: &str, bytes: &[u8]) -> Self {
        Self { hash: hash(bytes), media_type: media_type.to_owned(), bytes: bytes.to_owned() }
    }
}

impl Store {
    /// Lays a picture under a track that has no other, if its owner's pictures then fit in `most_bytes`.
    pub async fn keep_picture(
        &self,
        place: Place,
        picture: Picture,
        Frame { x, y, width, height }: Frame,
        most_bytes: usize,
    ) -> Result<(), Problem> {
        self.write(move |db| {
            if place.revisions(db)?.is_empty() {
                let message = message!("server-no-track-for-picture", id = &place.id);
                return Err(ProblemCode::NotFound.because(message).into());
            }
            if tracing(db, &place)?.is_some_and(|tracing| tracing.picture != picture.hash) {
                let message = message!("server-picture-taken");
                return Err(ProblemCode::Illegal.because(message).into());
            }
            let sql = "SELECT coalesce(sum(length(bytes)), 0), count(*) FILTER (WHERE hash = ?2)
                       FROM pictures WHERE owner = ?1";
            let (held, is_known): (usize, bool) =
                db.prepare_cached(sql)?.query_row((Sql(place.owner), &picture.hash), |row| row.try_into())?;
            if !is_known {
                if held + picture.bytes.len() > most_bytes {
                    let message = message!("server-pictures-full", megabytes = most_bytes >> 20);
                    return Err(ProblemCode::TooMany.because(message).into());
                }
                let sql = "INSERT INTO pictures (owner, hash, media_type, bytes) VALUES (?, ?, ?, ?)";
                db.execute(sql, (Sql(place.owner), &picture.hash, &picture.media_type, &picture.bytes))?;
            }
            let sql = "REPLACE INTO tracings (owner, kind, id, picture, x, y, width, height)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
            db.execute(
                sql,
                params![Sql(place.owner), Sql(place.kind), place.id, picture.hash, x, y, width, height],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn picture(&self, place: Place) -> Result<Option<Picture>, Problem> {
        self.read(move |db| {
            let sql = format!(
                "SELECT hash, media_type, bytes FROM pictures
                 WHERE owner = ?1 AND hash = (SELECT picture FROM tracings WHERE {HERE})"
            );
            let found = db.prepare_cached(&sql)?.query_row(place.key(), |row| row.try_into()).optional()?;
            Ok(found.map(|(hash, media_type, bytes)| Picture { hash, media_type, bytes }))
        })
        .await
    }

    /// Whoever knows a picture's hash has the picture, or has been shown a board that is made of it.
    pub async fn picture_by_hash(&self, hash: String) -> Result<Option<Picture>, Problem> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT media_type, bytes FROM pictures WHERE hash = ?")?;
            let found = query.query_row([&hash], |row| row.try_into()).optional()?;
            Ok(found.map(|(media_type, bytes)| Picture { hash, media_type, bytes }))
        })
        .await
    }

    pub async fn remove_picture(&self, place: Place, seen: Seen) -> Result<(), Problem> {
        self.write(move |db| {
            if tracing(db, &place)?.is_some_and(|tracing| !seen.allows(&tracing.picture)) {
                return Err(place.changed().into());
            }
            Ok(release(db, &place)?)
        })
        .await
    }
}

pub(super) fn tracing(db: &Connection, place: &Place) -> rusqlite::Result<Option<Tracing>> {
    let sql = format!("SELECT picture, x, y, width, height FROM tracings WHERE {HERE}");
    let found = db.prepare_cached(&sql)?.query_row(place.key(), |row| row.try_into()).optional()?;
    Ok(found.map(|(picture, x, y, width, height)| Tracing { picture, frame: Frame { x, y, width, height } }))
}

/// Gives a new piece the picture of another of the same owner, if that has one.
pub(super) fn share(db: &Connection, from: &Place, to: &Place) -> rusqlite::Result<()> {
    let sql = format!(
        "REPLACE INTO tracings SELECT owner, kind, ?4, picture, x, y, width, height FROM tracings WHERE {HERE}"
    );
    db.execute(&sql, (Sql(from.owner), Sql(from.kind), &from.id, &to.id)).map(drop)
}

pub(super) fn release_if_alone(db: &Connection, place: &Place) -> rusqlite::Result<()> {
    if place.revisions(db)?.is_empty() { release(db, place) } else { Ok(()) }
}

fn release(db: &Connection, place: &Place) -> rusqlite::Result<()> {
    place.remove(db, "tracings")?;
    let sql = "DELETE FROM pictures WHERE owner = ?1 AND hash NOT IN (SELECT picture FROM tracings WHERE owner = ?1)";
    db.execute(sql, [Sql(place.owner)]).map(drop)
}
