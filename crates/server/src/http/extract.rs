//! Reading requests, so that every refusal is a [`Problem`] that names its cause.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header;
use axum::http::request::Parts;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;

use crate::app::App;
use crate::protocol::Problem;
use crate::protocol::ProblemCode::{Invalid, TooLarge, TooMany};

const SLOWEST_BODY: Duration = Duration::from_secs(120);
/// How long the rest of a refused body is read and thrown away.
const LINGER: Duration = Duration::from_secs(10);

/// A JSON body of ordinary size.
pub(super) struct Body<T>(pub T);

/// A JSON body that holds a track, and so may be as large as a track's file.
pub(super) struct LargeBody<T>(pub T);

/// A file, as it was sent. It counts against the limit on uploads for as long as it is in memory.
pub(super) struct Upload {
    bytes: Bytes,
    _place: OwnedSemaphorePermit,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

pub(super) struct Path<T>(pub T);

pub(super) struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        parse_json(&read(request, app.config.limits.message_bytes).await?).map(Self)
    }
}

impl<T: DeserializeOwned> FromRequest<Arc<App>> for LargeBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &Arc<App>) -> Result<Self, Problem> {
        parse_json(&read(request, heatkart_board::MAX_FILE_BYTES).await?).map(Self)
    }
}

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let Ok(place) = app.uploads.clone().try_acquire_owned() else {
            drain(request.into_body());
            let limit = app.config.limits.uploads;
            return TooMany
                .refuse(format!("The server reads {limit} files at a time. Try again in a moment."));
        };
        Ok(Self { bytes: read(request, app.config.limits.upload_bytes).await?, _place: place })
    }
}

/// Closing on a client that is still sending resets its connection, and it never sees the refusal.
fn drain(mut rest: axum::body::Body) {
    tokio::spawn(tokio::time::timeout(LINGER, async move { while let Some(Ok(_)) = rest.frame().await {} }));
}

async fn read(request: Request, limit: usize) -> Result<Bytes, Problem> {
    let too_large = |rest| {
        drain(rest);
        TooLarge.because(format!("That is too large: the limit is {} kB.", limit >> 10))
    };
    let declared =
        request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    let mut body = request.into_body();
    if declared.is_some_and(|length: u64| length > limit as u64) {
        return Err(too_large(body));
    }
    match tokio::time::timeout(SLOWEST_BODY, Limited::new(&mut body, limit).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large(body)),
        _ => Invalid.refuse("The request was cut short."),
    }
}

pub(super) fn parse_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Problem> {
    let unreadable =
        |error: &dyn std::fmt::Display| Invalid.because(format!("That could not be read: {error}."));
    let mut reader = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| unreadable(&error))?;
    reader.end().map_err(|error| unreadable(&error))?;
    Ok(value)
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|refusal| Invalid.because(refusal.body_text()))
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|refusal| Invalid.because(refusal.body_text()))
    }
}
