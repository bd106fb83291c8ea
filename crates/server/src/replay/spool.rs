//! A download that may be too long to hold, compressed as it is written.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use heatkart_table::protocol::Problem;
use heatkart_table::replay::write_failed;
use tempfile::SpooledTempFile;

use crate::shares::Slot;

/// An ordinary race stays under this, and so needs no room on the disk.
const IN_MEMORY: usize = 256 << 10;

pub(super) struct Spool {
    out: BufWriter<GzEncoder<SpooledTempFile>>,
    place: Slot,
}

/// A finished [`Spool`], which reads as gzip.
pub(crate) struct Spooled {
    file: SpooledTempFile,
    _place: Slot,
}

impl Spool {
    /// `folder` is not the system's temporary one, which is often memory.
    pub fn new(folder: &Path, place: Slot) -> Self {
        let file = tempfile::spooled_tempfile_in(IN_MEMORY, folder);
        Self { out: BufWriter::with_capacity(64 << 10, GzEncoder::new(file, Compression::fast())), place }
    }

    pub fn finish(self) -> Result<Spooled, Problem> {
        let encoder = self.out.into_inner().map_err(|error| write_failed(error.into_error()))?;
        let mut file = encoder.finish().map_err(write_failed)?;
        file.rewind().map_err(write_failed)?;
        Ok(Spooled { file, _place: self.place })
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Read for Spooled {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}
