//! Adding to a table's history, and keeping it small.
//!
//! A commit adds a row of plain JSON. Once a run of such rows is long enough, or ends a race, it is
//! compressed into its last row. So the rows of a finished race never move under a reader.

use std::io::{self, Write};

use heatkart_api::fault;
use heatkart_api::history::List;
use heatkart_api::stored::{HistoryRow, Stretch};
use heatkart_table::protocol::Problem;
use rusqlite::{Connection, OptionalExtension, params};

use super::{Commit, Failure};

const RUN_BYTES: usize = 256 << 10;
const RECENT_CHAT: u32 = 100;

/// A pack weighs at least this fraction of its text, so that a table's limit bounds its exports too.
pub(crate) const TEXT_PER_WEIGHT: u64 = 16;

pub(super) fn append(db: &Connection, commit: &Commit) -> Result<(), Failure> {
    let id = &commit.id;
    commit.history.iter().try_for_each(|stretch| add_stretch(db, commit, stretch))?;
    if let Some((number, line)) = &commit.chat {
        db.prepare_cached("INSERT INTO recent_chat VALUES (?, ?, ?)")?.execute(params![id, number, line])?;
        db.prepare_cached(
            "DELETE FROM recent_chat WHERE table_id = ?1
             AND n <= (SELECT n FROM recent_chat WHERE table_id = ?1 ORDER BY n DESC LIMIT 1 OFFSET ?2)",
        )?
        .execute(params![id, RECENT_CHAT])?;
    }
    Ok(())
}

fn add_stretch(db: &Connection, commit: &Commit, stretch: &Stretch) -> Result<(), Failure> {
    let (id, race) = (&commit.id, stretch.race);
    stretch.rows.iter().try_for_each(|row| add_row(db, commit, race, row))?;
    if let Some(record) = stretch.finished.as_ref().map(|record| record.get()) {
        db.prepare_cached("INSERT INTO races VALUES (?, ?, ?)")?.execute(params![id, race, record])?;
        add_weight(db, id, record.len() as u64)?;
        // This run holds the result, so it is kept whatever the table weighs.
        pack_run(db, id, u64::MAX)?;
    }
    Ok(())
}

fn add_row(db: &Connection, commit: &Commit, race: u32, row: &HistoryRow) -> Result<(), Failure> {
    let (id, lists) = (&commit.id, [List::Entries, List::Rounds, List::Decisions].map(|list| row.list(list)));
    let sql = "SELECT race, loose FROM history WHERE table_id = ? ORDER BY id DESC LIMIT 1";
    let run = db.prepare_cached(sql)?.query_row([id], |row| <(u32, Option<usize>)>::try_from(row));
    let mut loose: usize = lists.iter().map(|list| list.len()).sum();
    match run.optional()? {
        Some((of_race, Some(bytes))) if of_race == race && bytes < RUN_BYTES => loose += bytes,
        Some((_, Some(_))) => pack_run(db, id, commit.heaviest)?,
        _ => {}
    }
    db.prepare_cached(
        "INSERT INTO history (table_id, race, last, entries, rounds, decisions, loose) VALUES (?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![id, race, row.last, lists[0], lists[1], lists[2], loose])?;
    Ok(())
}

/// Packs the table's latest rows. A table that has reached `heaviest` plays on, and forgets them.
fn pack_run(db: &Connection, id: &str, heaviest: u64) -> Result<(), Failure> {
    let mut run = Vec::new();
    let mut query = db.prepare_cached("SELECT id, loose FROM history WHERE table_id = ? ORDER BY id DESC")?;
    let mut rows = query.query([id])?;
    while let Some((row, Some(_))) = rows.next()?.map(<(i64, Option<usize>)>::try_from).transpose()? {
        run.push(row);
    }
    drop(rows);
    let (Some(&last), Some(&first)) = (run.first(), run.last()) else { return Ok(()) };
    let mut delete = db.prepare_cached("DELETE FROM history WHERE table_id = ? AND id BETWEEN ? AND ?")?;
    if weight(db, id)? >= heaviest {
        return Ok(delete.execute(params![id, first, last]).map(drop)?);
    }

    let sql = "SELECT group_concat(entries || char(10), '' ORDER BY id), group_concat(rounds || char(10), '' ORDER BY id),
                      group_concat(decisions || char(10), '' ORDER BY id)
               FROM history WHERE table_id = ? AND id >= ?";
    let (entries, rounds, decisions): (String, String, String) =
        db.prepare_cached(sql)?.query_row(params![id, first], |row| row.try_into())?;
    let packs = [pack(&entries)?, pack(&rounds)?, pack(&decisions)?];
    delete.execute(params![id, first, last - 1])?;
    db.prepare_cached(
        "UPDATE history SET entries = '[]', rounds = '[]', decisions = '[]', loose = NULL,
         packed_entries = ?, packed_rounds = ?, packed_decisions = ? WHERE id = ?",
    )?
    .execute(params![packs[0], packs[1], packs[2], last])?;
    let stored = packs.iter().map(Vec::len).sum::<usize>() as u64;
    Ok(add_weight(db, id, stored.max((entries.len() + rounds.len()) as u64 / TEXT_PER_WEIGHT))?)
}

pub(super) fn weight(db: &Connection, id: &str) -> rusqlite::Result<u64> {
    db.prepare_cached("SELECT weight FROM tables WHERE id = ?")?.query_row([id], |row| row.get(0))
}

fn add_weight(db: &Connection, id: &str, bytes: u64) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE tables SET weight = weight + ? WHERE id = ?")?
        .execute(params![bytes, id])
        .map(drop)
}

fn pack(text: &str) -> Result<Vec<u8>, Problem> {
    let compress = || {
        let mut encoder = zstd::Encoder::new(Vec::new(), zstd::DEFAULT_COMPRESSION_LEVEL)?;
        encoder.include_checksum(true)?;
        encoder.set_pledged_src_size(Some(text.len() as u64))?;
        encoder.write_all(text.as_bytes())?;
        encoder.finish()
    };
    compress().map_err(fault::internal)
}

pub(super) fn unpack(pack: &[u8]) -> io::Result<String> {
    io::read_to_string(zstd::Decoder::with_buffer(pack)?)
}
