//! The data folder, which one server owns at a time.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::StartError;

const LOCK: &str = "lock";
/// Apart from the lock, because Windows lets nobody else read a locked file.
const ADDRESS: &str = "address";

/// Holds the folder until it is dropped, or the process ends in any way.
pub(crate) struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub async fn claim(path: &Path) -> Result<Self, StartError> {
        let unwritable = |source| StartError::Folder { path: path.to_owned(), source };
        fs::create_dir_all(path).map_err(unwritable)?;
        let lock = File::options().create(true).write(true).truncate(false).open(path.join(LOCK));
        let lock = lock.map_err(unwritable)?;
        // The owner may be starting, and yet to write its address; or dying, and about to let go.
        for attempt in 0..50 {
            match lock.try_lock() {
                Ok(()) => {
                    fs::write(path.join(ADDRESS), "").map_err(unwritable)?;
                    return Ok(Self { path: path.to_owned(), _lock: lock });
                }
                Err(TryLockError::Error(error)) => return Err(unwritable(error)),
                Err(TryLockError::WouldBlock) => match fs::read_to_string(path.join(ADDRESS)) {
                    Ok(url) if attempt >= 5 && !url.is_empty() => {
                        return Err(StartError::AlreadyRunning { url });
                    }
                    _ => tokio::time::sleep(Duration::from_millis(100)).await,
                },
            }
        }
        Err(StartError::FolderBusy(path.to_owned()))
    }

    /// Tells a second start where to find this one.
    pub fn announce(&self, url: &str) -> Result<(), StartError> {
        fs::write(self.path.join(ADDRESS), url)
            .map_err(|source| StartError::Folder { path: self.path.clone(), source })
    }
}
