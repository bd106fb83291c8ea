//! Opening the database file, and copying it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::folder::Folder;
use crate::private;

const FILE: &str = "heatkart.db";
/// "HKRT", which tells our files from other SQLite databases.
const APPLICATION_ID: u32 = 0x484b_5254;
/// How long a write waits for another program that is writing.
const LOCK_PATIENCE: Duration = Duration::from_secs(30);
/// Step N takes the schema from version N to N + 1.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1-release.sql"),
    include_str!("migrations/2-drafts.sql"),
    include_str!("migrations/3-devices.sql"),
];

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(
        "{path} was written by a newer heatkart (schema {found}; this one knows {known}). \
         It has not been touched: upgrade heatkart, or use another --data folder",
        known = MIGRATIONS.len()
    )]
    Newer { path: PathBuf, found: usize },
    #[error("an older heatkart is running on {0}; restart the server with this one, then try again")]
    Older(PathBuf),
    #[error("{0} is not a heatkart database. It has not been touched: move it, or use another --data folder")]
    Foreign(PathBuf),
    #[error("there is no database at {0}; name the server's folder with --data")]
    Missing(PathBuf),
    #[error("{0} already exists; choose another name, or delete it first")]
    Exists(PathBuf),
    #[error("cannot write {path}")]
    Write { path: PathBuf, source: io::Error },
    #[error("cannot use {path}: {cause}")]
    Sqlite { path: PathBuf, cause: rusqlite::Error },
}

fn failed(path: &Path) -> impl Fn(rusqlite::Error) -> DatabaseError {
    |cause| match cause.sqlite_error_code() {
        Some(rusqlite::ErrorCode::NotADatabase) => DatabaseError::Foreign(path.to_owned()),
        _ => DatabaseError::Sqlite { path: path.to_owned(), cause },
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> DatabaseError {
    |source| DatabaseError::Write { path: path.to_owned(), source }
}

/// The server's one connection that writes. Creates the database, or brings its schema up to date.
pub(super) fn writer(folder: &Path, max_bytes: u64) -> Result<Connection, DatabaseError> {
    let path = folder.join(FILE);
    if !path.exists() {
        // SQLite gives its other files the owner and the mode of this one.
        private::open(&path).map_err(unwritable(&path))?;
    }
    // A read-only look first: closing a writer would checkpoint a file that is not ours to change.
    let version = schema_version(&reader(folder)?, &path)?;
    let open = || {
        let db = connect(&path, version)?;
        let page: u64 = db.pragma_query_value(None, "page_size", |row| row.get(0))?;
        db.pragma_update(None, "max_page_count", max_bytes / page)?;
        Ok(db)
    };
    open().map_err(failed(&path))
}

/// A connection that writes, for a command-line tool, whether or not a server is running.
#[expect(dead_code)]
pub(super) fn operator(folder: &Path) -> Result<Connection, DatabaseError> {
    let path = folder.join(FILE);
    if !path.try_exists().map_err(unwritable(&path))? {
        return Err(DatabaseError::Missing(path));
    }
    if schema_version(&reader(folder)?, &path)? == MIGRATIONS.len() {
        return connect(&path, MIGRATIONS.len()).map_err(failed(&path));
    }
    let claimed = Folder::try_claim(folder).map_err(unwritable(folder))?;
    let _held = claimed.ok_or_else(|| DatabaseError::Older(path.clone()))?;
    connect(&path, schema_version(&reader(folder)?, &path)?).map_err(failed(&path))
}

/// Opens the file for writing, and brings its schema up to date from `version`.
fn connect(path: &Path, version: usize) -> rusqlite::Result<Connection> {
    let mut db = Connection::open(path)?;
    // A transaction that began by reading could not wait for another process's write.
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.busy_timeout(LOCK_PATIENCE)?;
    // FULL syncs the log at every commit, so that an answer outlasts a power cut.
    // On macOS only fullfsync gets past the drive's own cache.
    db.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
         PRAGMA cache_size = -32768; PRAGMA wal_autocheckpoint = 1000",
    )?;
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let step = db.transaction()?;
        step.execute_batch(migration)?;
        step.pragma_update(None, "application_id", APPLICATION_ID)?;
        step.pragma_update(None, "user_version", from + 1)?;
        step.commit()?;
    }
    Ok(db)
}

pub(super) fn reader(folder: &Path) -> Result<Connection, DatabaseError> {
    let path = folder.join(FILE);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(&path, flags).map_err(failed(&path))?;
    db.busy_timeout(Duration::from_secs(5)).map_err(failed(&path))?;
    Ok(db)
}

fn schema_version(db: &Connection, path: &Path) -> Result<usize, DatabaseError> {
    let sql = "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header = db.query_row(sql, [], |row| <(i64, usize, bool)>::try_from(row)).map_err(failed(path))?;
    match header {
        (0, 0, false) => Ok(0),
        (id, ..) if id != i64::from(APPLICATION_ID) => Err(DatabaseError::Foreign(path.to_owned())),
        (_, found, _) if found > MIGRATIONS.len() => {
            Err(DatabaseError::Newer { path: path.to_owned(), found })
        }
        (_, found, _) => Ok(found),
    }
}

/// Copies the database in `folder` to a new file as it stands at one moment, without stopping a
/// server that uses it. Returns the number of tables copied.
pub fn backup(folder: &Path, file: &Path) -> Result<u64, DatabaseError> {
    let source = folder.join(FILE);
    if !source.exists() {
        return Err(DatabaseError::Missing(source));
    }
    if file.exists() {
        return Err(DatabaseError::Exists(file.to_owned()));
    }
    let db = reader(folder)?;
    schema_version(&db, &source)?;

    // Written under another name, so that a copy cut short is never taken for a backup.
    let unwritable = |source| DatabaseError::Write { path: file.to_owned(), source };
    let beside = std::path::absolute(file).map_err(unwritable)?.with_file_name("");
    let partial = tempfile::NamedTempFile::new_in(beside).map_err(unwritable)?.into_temp_path();
    let copy = || {
        let mut target = Connection::open(&partial)?;
        // One step, because a write between two steps would start the copy again.
        rusqlite::backup::Backup::new(&db, &mut target)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
        target.pragma_update(None, "journal_mode", "DELETE")?;
        target.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))
    };
    let tables = copy().map_err(failed(file))?;
    fs::rename(&partial, file).map_err(unwritable)?;
    Ok(tables)
}
