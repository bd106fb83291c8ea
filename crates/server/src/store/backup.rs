//! Copying the database out of its folder, and back in.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

use super::database::{self, DatabaseError, FILE, failed, unwritable};
use crate::folder::Folder;
use crate::private;

/// Where a restore prepares its copies. One that is cut short leaves it for the next to clear.
const WORKBENCH: &str = "heatkart.restoring";
const REPLACED: &str = "heatkart.replaced";

/// Copies the database in `folder` to a new file as it stands at one moment, without stopping a
/// server that uses it. Returns the number of tables copied.
pub fn backup(folder: &Path, file: &Path) -> Result<u64, DatabaseError> {
    database::existing_version(folder)?;
    if file.exists() {
        return Err(DatabaseError::Exists(file.to_owned()));
    }
    // Written under another name, so that a copy cut short is never taken for a backup.
    let beside = std::path::absolute(file).map_err(unwritable(file))?.with_file_name("");
    let partial = tempfile::NamedTempFile::new_in(beside).map_err(unwritable(file))?;
    let copy = || {
        // This copies rows, not pages, and so nothing that was deleted.
        let name = partial.path().as_os_str().as_encoded_bytes();
        Connection::open(folder.join(FILE))?.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
        count_tables(&Connection::open(&partial)?)
    };
    let tables = copy().map_err(|cause| DatabaseError::Copy { path: file.to_owned(), cause })?;
    partial.as_file().sync_all().map_err(unwritable(file))?;
    fs::rename(&partial, file).and_then(|()| sync_folder_of(file)).map_err(unwritable(file))?;
    Ok(tables)
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("cannot read {path}")]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("{0} is not a heatkart database. Nothing was changed")]
    Foreign(PathBuf),
    #[error("{0} was written by a newer heatkart. Nothing was changed: upgrade heatkart first")]
    Newer(PathBuf),
    #[error("{path} is damaged ({fault}). Nothing was changed")]
    Damaged { path: PathBuf, fault: String },
    #[error("heatkart is running on {0}. Nothing was changed: stop it first")]
    Running(PathBuf),
    #[error("another program has {0} open. Nothing was changed: close it first")]
    InUse(PathBuf),
    #[error(transparent)]
    Database(#[from] DatabaseError),
}

pub struct Restored {
    pub tables: u64,
    /// The database that was there before, which can be restored in its turn.
    pub kept: Option<PathBuf>,
}

/// Makes a copy of `file` the database in `folder`. At every moment the folder holds the whole of the
/// old database or the whole of the new.
pub fn restore(folder: &Path, file: &Path) -> Result<Restored, RestoreError> {
    let unreadable = |source| RestoreError::Unreadable { path: file.to_owned(), source };
    if !File::open(file).and_then(|file| file.metadata()).map_err(unreadable)?.is_file() {
        return Err(RestoreError::Foreign(file.to_owned()));
    }
    let claimed = Folder::try_claim(folder).map_err(unwritable(folder))?;
    let _held = claimed.ok_or_else(|| RestoreError::Running(folder.to_owned()))?;
    let workbench = folder.join(WORKBENCH);
    fs::remove_dir_all(&workbench).ok();
    let restored = replace(folder, file, &workbench);
    fs::remove_dir_all(&workbench).ok();
    restored
}

fn replace(folder: &Path, file: &Path, workbench: &Path) -> Result<Restored, RestoreError> {
    let (live, old) = (folder.join(FILE), workbench.join("old"));
    copy_with_log(file, workbench).map_err(unwritable(folder))?;
    let tables = check(workbench, file)?;

    let mut kept = None;
    if live.exists() {
        copy_with_log(&live, &old).map_err(unwritable(folder))?;
        // The old log must go before the new file comes. Only a corrupt database cannot take it in.
        if let Err(error) = fold_log(&live) {
            match error.sqlite_error_code() {
                Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {}
                Some(ErrorCode::DatabaseBusy) => return Err(RestoreError::InUse(live)),
                _ => return Err(failed(&live)(error).into()),
            }
        }
        let mut names = (1..).map(|number| folder.join(format!("{REPLACED}-{number}")));
        let name = names.find(|name| !name.exists()).expect("the numbers never end");
        fs::rename(&old, &name).and_then(|()| sync_folder_of(&name)).map_err(unwritable(folder))?;
        kept = Some(name.join(FILE));
    }
    let swap = || {
        for stale in ["-wal", "-shm", "-journal"].map(|suffix| beside(&live, suffix)) {
            if stale.exists() {
                fs::remove_file(stale)?;
            }
        }
        sync_folder_of(&live)?;
        fs::rename(workbench.join(FILE), &live)?;
        sync_folder_of(&live)
    };
    swap().map_err(unwritable(folder))?;
    Ok(Restored { tables, kept })
}

/// Checks the copy of `file` that is in `folder`, leaves it in one file, and counts its tables.
fn check(folder: &Path, file: &Path) -> Result<u64, RestoreError> {
    let copy = folder.join(FILE);
    let examine = || {
        let version = database::existing_version(folder)?;
        fold_log(&copy).map_err(failed(&copy))?;
        let db = database::reader(folder)?;
        let verdict = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
        Ok((version, verdict.map_err(failed(&copy))?, count_tables(&db)))
    };
    let damaged = |fault| RestoreError::Damaged { path: file.to_owned(), fault };
    match examine() {
        Ok((0, ..)) | Err(DatabaseError::Foreign(_)) => Err(RestoreError::Foreign(file.to_owned())),
        Ok((_, verdict, tables)) if verdict == "ok" => tables.map_err(|cause| damaged(cause.to_string())),
        Ok((_, verdict, _)) => Err(damaged(verdict.replace('\n', " "))),
        Err(DatabaseError::Newer { .. }) => Err(RestoreError::Newer(file.to_owned())),
        Err(DatabaseError::Corrupt { cause, .. }) => Err(damaged(cause.to_string())),
        Err(error) => Err(error.into()),
    }
}

/// Copies a database into a new folder byte for byte, with the log that a crash may have left beside it.
fn copy_with_log(database: &Path, folder: &Path) -> io::Result<()> {
    private::create_folder(folder)?;
    private::hand_over(folder)?;
    for suffix in ["", "-wal"] {
        let (from, to) = (beside(database, suffix), beside(&folder.join(FILE), suffix));
        if from.exists() {
            let mut copy = private::open(&to)?;
            io::copy(&mut File::open(from)?, &mut copy)?;
            copy.sync_all()?;
        }
    }
    sync_folder_of(&folder.join(FILE))
}

/// Moves the log into the database's own file, and deletes it. Fails if another program has it open.
fn fold_log(database: &Path) -> rusqlite::Result<()> {
    let db = Connection::open(database)?;
    db.busy_timeout(Duration::ZERO)?;
    db.execute_batch("PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE")
}

fn count_tables(db: &Connection) -> rusqlite::Result<u64> {
    db.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))
}

fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes a new name outlast a power cut. Windows cannot open a folder as a file.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(std::path::absolute(path)?.with_file_name(""))?.sync_all() } else { Ok(()) }
}
