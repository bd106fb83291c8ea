//! The files that people bring: tracks, variants, item mixes, and tracks from the Board Game Arena editor.

mod document;
mod draft;
mod heat;
mod import;
mod json;
mod key;
mod lenient;
mod link;
mod load;
mod mix;
mod text;
mod track;
mod variant;
mod write;

use std::fmt;

use heatkart_messages::{Fault, Message, message};

pub use draft::{editable, import_draft};
pub use heat::import_heat;
pub use import::Import;
pub use link::{pack_variant, unpack_variant};
pub use load::{LoadError, load_heat, load_item_mix, load_track, load_variant};
pub use mix::{read_item_mix, write_item_mix};
pub use track::{MAX_LANES, MAX_NAME, backward_shortcuts, check_track, read_track};
pub use variant::read_variant;
pub use write::{write_track, write_variant};

/// The largest file that is read. A track at every limit takes about a fifth of this.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// Of tracks, variants and item mixes.
const VERSION: i64 = 1;

/// Every fault in a file, from the top down.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
pub struct FileError {
    pub faults: Vec<FileFault>,
}

/// One fault, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileFault {
    /// Counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub fault: Fault,
}

impl FileError {
    fn new(line: Option<usize>, fault: impl Into<Fault>) -> Self {
        Self { faults: vec![FileFault { line, fault: fault.into() }] }
    }

    /// A line for each fault.
    pub fn message(&self) -> Message {
        let placed = |FileFault { line, fault }: &FileFault| match *line {
            Some(line) => message!("file-at-line", line, fault = fault.message()),
            None => fault.message(),
        };
        Message::lines(&self.faults.iter().map(placed).collect::<Vec<_>>())
    }
}

impl fmt::Display for FileFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}
