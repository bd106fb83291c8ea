//! JSON that may be too long to hold, written a piece at a time and compressed.

use std::io::{self, BufWriter, Read, Seek, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use tempfile::SpooledTempFile;

use crate::app::App;
use crate::protocol::{Problem, ProblemCode};
use crate::secret::Device;
use crate::shares::Slot;

/// An ordinary race stays under this, and so needs no room on the disk.
const IN_MEMORY: usize = 256 << 10;

pub(crate) struct Spool {
    out: BufWriter<GzEncoder<SpooledTempFile>>,
    /// Whether the next field or item is the first of its object or list.
    is_first: bool,
    place: Slot,
}

/// A finished [`Spool`], which reads as gzip.
pub(crate) struct Spooled {
    file: SpooledTempFile,
    _place: Slot,
}

impl Spool {
    pub fn new(app: &App, device: Device) -> Result<Self, Problem> {
        let place = app.downloads.try_take(device).map_err(|full| {
            ProblemCode::TooMany.because(format!("{full} downloads at a time. Try again in a moment."))
        })?;
        // Not the system's temporary folder, which is often memory.
        let file = tempfile::spooled_tempfile_in(IN_MEMORY, &app.config.data);
        let out = BufWriter::with_capacity(64 << 10, GzEncoder::new(file, Compression::fast()));
        Ok(Self { out, is_first: true, place })
    }

    /// Begins an object or a list, with `{` or `[`.
    pub(super) fn open(&mut self, bracket: char) -> Result<(), Problem> {
        self.separate()?;
        self.is_first = true;
        write!(self.out, "{bracket}").map_err(failed)
    }

    pub(super) fn close(&mut self, bracket: char) -> Result<(), Problem> {
        self.is_first = false;
        write!(self.out, "{bracket}").map_err(failed)
    }

    pub(super) fn key(&mut self, name: &str) -> Result<&mut Self, Problem> {
        self.value(&name)?;
        self.is_first = true;
        self.out.write_all(b":").map_err(failed).map(|()| self)
    }

    pub(super) fn value(&mut self, value: &impl Serialize) -> Result<(), Problem> {
        self.separate()?;
        serde_json::to_writer(&mut self.out, value).map_err(|error| failed(error.into()))
    }

    pub(super) fn finish(self) -> Result<Spooled, Problem> {
        let encoder = self.out.into_inner().map_err(|error| failed(error.into_error()))?;
        let mut file = encoder.finish().map_err(failed)?;
        file.rewind().map_err(failed)?;
        Ok(Spooled { file, _place: self.place })
    }

    fn separate(&mut self) -> Result<(), Problem> {
        if std::mem::take(&mut self.is_first) { Ok(()) } else { self.out.write_all(b",").map_err(failed) }
    }
}

impl Read for Spooled {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

fn failed(error: io::Error) -> Problem {
    ProblemCode::Storage.because(format!("The server could not write that race to its disk: {error}."))
}
