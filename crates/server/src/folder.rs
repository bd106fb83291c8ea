//! The data folder, which one process holds at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::address::PublicUrl;
use crate::{private, secret};

const LOCK: &str = "lock";
/// The running server's local address, and on a second line its public one.
/// Apart from the lock, because Windows lets nobody else read a locked file.
const ADDRESS: &str = "address";
/// Whoever shows it to the server is its operator. It is kept out of the database, and so of backups.
const KEY: &str = "key";
const FILES: [&str; 6] = [LOCK, ADDRESS, KEY, "heatkart.db", "heatkart.db-wal", "heatkart.db-shm"];

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("heatkart is already running at {url}")]
    AlreadyRunning { url: String },
    #[error("another heatkart holds {0}; stop it, or name another folder with --data")]
    Busy(PathBuf),
    #[error("cannot write to the data folder {path}; name another with --data")]
    Unwritable { path: PathBuf, source: io::Error },
    #[error("cannot use {path}; move it away, and heatkart makes a new key")]
    Key { path: PathBuf, source: io::Error },
}

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("no heatkart is running on {0}; start it, or name its folder with --data")]
    NotRunning(PathBuf),
    #[error("cannot read {path}; run this as the server's user, or as root")]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("cannot read the key in {path}; restart the server, which makes one")]
    Key { path: PathBuf, source: io::Error },
}

/// Holds the folder until it is dropped, or the process ends in any way.
pub(crate) struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Makes the folder if need be. `None` if another process holds it.
    pub fn try_claim(path: &Path) -> io::Result<Option<Self>> {
        private::create_folder(path)?;
        let lock = private::open(&path.join(LOCK))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        private::open(&path.join(ADDRESS))?.set_len(0)?;
        make_private(path)?;
        Ok(Some(Self { path: path.to_owned(), _lock: lock }))
    }

    pub async fn claim(path: &Path) -> Result<Self, FolderError> {
        // The holder may be starting, and yet to write its address; or stopping, and about to let go.
        for attempt in 0..50 {
            if let Some(folder) = Self::try_claim(path).map_err(unwritable(path))? {
                return Ok(folder);
            }
            match fs::read_to_string(path.join(ADDRESS)).unwrap_or_default().lines().next() {
                Some(url) if attempt >= 5 => return Err(FolderError::AlreadyRunning { url: url.to_owned() }),
                _ => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
        Err(FolderError::Busy(path.to_owned()))
    }

    /// Makes the operator's key, unless there is one.
    pub fn cut_key(&self) -> Result<(), FolderError> {
        let path = self.path.join(KEY);
        let cut = || {
            let mut file = private::open(&path)?;
            writeln!(file, "{}", secret::token()).and_then(|()| file.sync_all())
        };
        // An empty file is what a start that was cut short leaves.
        if !fs::metadata(&path).is_ok_and(|file| file.len() > 0) {
            cut().map_err(unwritable(&self.path))?;
        }
        operator_key(&self.path).map(drop).map_err(|source| FolderError::Key { path, source })
    }

    /// Tells a second start, and `heatkart link`, where to find this server.
    pub fn announce(&self, url: &str, public: Option<&PublicUrl>) -> Result<(), FolderError> {
        let lines = public.map_or(url.to_owned(), |public| format!("{url}\n{}", public.origin()));
        fs::write(self.path.join(ADDRESS), lines).map_err(unwritable(&self.path))
    }

    /// Has a second start wait for the folder, rather than point to a server that is stopping.
    pub fn withdraw(&self) {
        fs::write(self.path.join(ADDRESS), "").ok();
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> FolderError {
    |source| FolderError::Unwritable { path: path.to_owned(), source }
}

/// A folder that holds anything else, as a home directory does, is not ours to close.
fn make_private(folder: &Path) -> io::Result<()> {
    FILES.iter().for_each(|name| private::tighten(&folder.join(name)));
    let is_ours = |name: &str| FILES.contains(&name) || name.starts_with("heatkart.");
    if fs::read_dir(folder)?.flatten().all(|entry| is_ours(&entry.file_name().to_string_lossy())) {
        private::tighten(folder);
    }
    Ok(())
}

pub(crate) fn operator_key(folder: &Path) -> io::Result<String> {
    let key = fs::read_to_string(folder.join(KEY))?.trim().to_owned();
    let is_sound = key.len() >= 26 && key.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_sound.then_some(key).ok_or_else(|| io::Error::other("it is not a key that heatkart made"))
}

/// The link that opens the operator's own races and tracks, on the server at `url`.
pub fn operator_link_at(url: &str, folder: &Path) -> Result<String, LinkError> {
    let key = operator_key(folder).map_err(|source| LinkError::Key { path: folder.to_owned(), source })?;
    // A browser never sends the fragment, so no proxy logs it.
    Ok(format!("{url}/#key={key}"))
}

/// The operator's link to the server that is running on `folder`.
pub fn operator_link(folder: &Path) -> Result<String, LinkError> {
    operator_link_at(&running_address(folder)?, folder)
}

/// The address of the server that is running on `folder`: its public one, if it has one.
pub(crate) fn running_address(folder: &Path) -> Result<String, LinkError> {
    let read = || match File::open(folder.join(LOCK))?.try_lock_shared() {
        Ok(()) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
        Err(TryLockError::WouldBlock) => {
            Ok(fs::read_to_string(folder.join(ADDRESS))?.lines().last().map(str::to_owned))
        }
    };
    match read() {
        Ok(Some(url)) => Ok(url),
        Err(source) if source.kind() != io::ErrorKind::NotFound => {
            Err(LinkError::Unreadable { path: folder.to_owned(), source })
        }
        _ => Err(LinkError::NotRunning(folder.to_owned())),
    }
}
