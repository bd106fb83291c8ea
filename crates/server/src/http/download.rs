//! Sending an answer that waits on the disk, so that a client that does not read holds no memory.

use std::io::{self, Read};

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::read::GzDecoder;
use futures_util::stream;

use crate::replay::Spooled;

const CHUNK: u64 = 64 << 10;

pub(super) fn json(spooled: Spooled, request: &HeaderMap) -> Response {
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
