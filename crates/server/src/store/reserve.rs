//! Room on the disk, held back because SQLite must write before it can delete, open or close.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use fs4::FileExt;
use rusqlite::{Connection, ErrorCode};

use super::{Failure, database};
use crate::private;

const FILE: &str = "heatkart.reserve";
const BYTES: u64 = 32 << 20;
/// How long a full disk waits for readers to finish with the log, whose room it needs.
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) fn release(folder: &Path) {
    fs::remove_file(folder.join(FILE)).ok();
}

/// Takes back as much of the reserve as there is room for, before anything else can grow into it.
pub(super) fn refill(folder: &Path) {
    let path = folder.join(FILE);
    let refill = || -> io::Result<()> {
        let held = fs::metadata(&path).map_or(0, |file| file.len());
        let disk = fs4::statvfs(folder)?;
        let wanted = BYTES.min(disk.total_space() / 4).min(held + disk.available_space());
        if held < wanted { File::allocate(&private::open(&path)?, wanted) } else { Ok(()) }
    };
    // Some file systems cannot set room aside, and that stops nothing until they are full.
    refill().ok();
}

pub(super) fn borrow<T>(folder: &Path, work: impl FnOnce() -> T) -> T {
    release(folder);
    let outcome = work();
    refill(folder);
    outcome
}

/// A quota, or no room for the log's index, is reported as a failure of the disk.
pub(super) fn may_be_full(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, SystemIoFailure};
    matches!(error.sqlite_error_code(), Some(DiskFull | SystemIoFailure | CannotOpen))
}

/// Makes one change. On a full disk it may borrow the reserve, if it leaves the database no larger.
pub(super) fn commit<T>(
    db: &mut Connection,
    folder: &Path,
    change: impl Fn(&Connection) -> Result<T, Failure>,
) -> Result<T, Failure> {
    match database::commit(db, &change) {
        Err(Failure::Sqlite(error)) if may_be_full(&error) => {}
        outcome => return outcome,
    }
    if grows(db, &change)? {
        // Emptying the log gives back more room than it takes.
        if database::empty_log(db, Duration::ZERO).is_err() {
            borrow(folder, || database::empty_log(db, Duration::ZERO)).ok();
        }
        return database::commit(db, &change);
    }
    borrow(folder, || {
        database::empty_log(db, PATIENCE).ok();
        let outcome = database::commit(db, &change);
        database::empty_log(db, PATIENCE).ok();
        outcome
    })
}

/// Tries the change in memory.
fn grows<T>(
    db: &mut Connection,
    change: impl Fn(&Connection) -> Result<T, Failure>,
) -> Result<bool, Failure> {
    let trial = db.transaction()?;
    let before = pages_in_use(&trial)?;
    change(&trial)?;
    Ok(pages_in_use(&trial)? > before)
}

pub(super) fn pages_in_use(db: &Connection) -> rusqlite::Result<u64> {
    let sql = "SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count";
    db.prepare_cached(sql)?.query_row([], |row| row.get(0))
}
