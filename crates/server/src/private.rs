//! Files that only their folder's owner can read. On Windows they inherit that from the user's profile.

use std::fs::{self, DirBuilder, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Marks a folder that is meant for everyone, such as /tmp.
#[cfg(unix)]
const STICKY: u32 = 0o1000;

/// Makes a folder, and any that are missing above it.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Opens a file for writing as it is, or makes it.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    options.mode(0o600);
    match options.clone().create_new(true).open(path) {
        Ok(file) => hand_over(path).map(|()| file),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => options.open(path),
        Err(error) => Err(error),
    }
}

/// Gives what root has just made to the owner of the folder that it is in, such as a service's user.
pub(crate) fn hand_over(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        let folder = fs::metadata(std::path::absolute(path)?.with_file_name(""))?;
        if fs::symlink_metadata(path)?.uid() == 0 && folder.uid() != 0 {
            std::os::unix::fs::lchown(path, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
    Ok(())
}

/// Takes away what anyone but the owner may do with a file or a folder, if it is there.
pub(crate) fn tighten(path: &Path) {
    #[cfg(unix)]
    if let Ok(mode) = fs::metadata(path).map(|it| it.mode())
        && mode & 0o077 != 0
        && mode & STICKY == 0
        && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077))
    {
        tracing::warn!("could not make {} private: {error}", path.display());
    }
}
