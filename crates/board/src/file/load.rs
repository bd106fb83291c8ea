//! Files on disk, for the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use heatkart_rules::{ItemMix, Ruleset, Track, TrackSpec, UnknownName, Variant};

use super::{
    FileError, Import, MAX_FILE_BYTES, MAX_NAME, import_heat, read_item_mix, read_track, read_variant,
};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0} Or give the path of a track file.")]
    Unknown(UnknownName),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} has {}\n{}", .0.display(), if .1.faults.len() == 1 { "a fault" } else { "faults" }, .1)]
    Faulty(PathBuf, FileError),
}

/// The built-in track with this id, or else the track in the file at this path.
/// A file without a `name` is named after itself.
pub fn load_track(id_or_path: impl AsRef<Path>) -> Result<Arc<Track>, LoadError> {
    let path = id_or_path.as_ref();
    let id = path.to_string_lossy();
    match UnknownName::find("track", &id, Track::all_built_in()) {
        Ok(track) => return Ok(track.clone()),
        Err(unknown) if !path.exists() && !id.contains(['.', '/', '\\']) => {
            return Err(LoadError::Unknown(unknown));
        }
        Err(_) => {}
    }
    let mut spec = TrackSpec::from(load(path, read_track)?);
    if spec.name.is_empty() {
        spec.name = path.file_stem().unwrap_or_default().to_string_lossy().chars().take(MAX_NAME).collect();
    }
    Ok(Arc::new(Track::new(spec).expect("a name changes no number")))
}

pub fn load_variant(path: impl AsRef<Path>) -> Result<Variant, LoadError> {
    load(path.as_ref(), read_variant)
}

pub fn load_item_mix(path: impl AsRef<Path>, ruleset: &Ruleset) -> Result<ItemMix, LoadError> {
    load(path.as_ref(), |bytes| read_item_mix(bytes, ruleset))
}

pub fn load_heat(path: impl AsRef<Path>) -> Result<Import, LoadError> {
    load(path.as_ref(), import_heat)
}

fn load<T>(path: &Path, read: impl Fn(&[u8]) -> Result<T, FileError>) -> Result<T, LoadError> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| LoadError::Unreadable(path.into(), error))?;
    read(&bytes).map_err(|error| LoadError::Faulty(path.into(), error))
}
