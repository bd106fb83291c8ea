//! A download that may be too long to hold, compressed as it is written.
//! It waits on the disk, so that a client that does not read holds no memory.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use futures_util::stream;
use heatkart_api::host::Spool;
use heatkart_api::shares::Slot;
use heatkart_table::protocol::Problem;
use heatkart_table::replay::write_failed;
use tempfile::SpooledTempFile;

/// An ordinary race stays under this, and so needs no room on the disk.
const IN_MEMORY: usize = 256 << 10;
const CHUNK: u64 = 64 << 10;

pub(super) struct SpooledDownload {
    out: BufWriter<GzEncoder<SpooledTempFile>>,
    place: Slot,
}

/// A finished download, which reads as gzip.
struct Spooled {
    file: SpooledTempFile,
    _place: Slot,
}

impl SpooledDownload {
    /// `folder` is not the system's temporary one, which is often memory.
    pub fn new(folder: &Path, place: Slot) -> Self {
        let file = tempfile::spooled_tempfile_in(IN_MEMORY, folder);
        Self { out: BufWriter::with_capacity(64 << 10, GzEncoder::new(file, Compression::fast())), place }
    }
}

impl Spool for SpooledDownload {
    fn into_response(self: Box<Self>, request: &HeaderMap) -> Result<Response, Problem> {
        let encoder = self.out.into_inner().map_err(|error| write_failed(error.into_error()))?;
        let mut file = encoder.finish().map_err(write_failed)?;
        file.rewind().map_err(write_failed)?;
        Ok(json(Spooled { file, _place: self.place }, request))
    }
}

impl Write for SpooledDownload {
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

fn json(spooled: Spooled, request: &HeaderMap) -> Response {
    let kind = [(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-encoding")];
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    // With a weight, the choice is left to the compression layer.
    if accepted.is_some_and(|list| list.split(',').any(|coding| coding.trim() == "gzip")) {
        (kind, [(header::CONTENT_ENCODING, "gzip")], body(spooled)).into_response()
    } else {
        (kind, body(GzDecoder::new(spooled))).into_response()
    }
}

fn body(source: impl Read + Send + 'static) -> Body {
    Body::from_stream(stream::try_unfold(source, |mut source| async {
        let read = move || {
            let mut chunk = Vec::with_capacity(CHUNK as usize);
            source.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
            io::Result::Ok((!chunk.is_empty()).then(|| (Bytes::from(chunk), source)))
        };
        tokio::task::spawn_blocking(read).await?
    }))
}
