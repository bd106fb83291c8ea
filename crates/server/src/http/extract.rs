//! Reading requests, so that every refusal is a [`Problem`] that names its cause.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use heatkart_messages::{Message, message};
use heatkart_table::protocol::Problem;
use heatkart_table::protocol::ProblemCode::{Invalid, TooLarge};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;

use super::refusal::Refusal;
use crate::app::App;

pub(super) use super::upload::Upload;

pub(super) const SLOWEST_BODY: Duration = Duration::from_secs(120);
/// How long the rest of a refused body is read and thrown away.
const LINGER: Duration = Duration::from_secs(10);

/// A JSON body of ordinary size.
pub(super) struct Body<T>(pub T);

/// A JSON body that holds a track, and so may be as large as a track's file.
pub(super) struct LargeBody<T>(pub T);

pub(super) struct Path<T>(pub T);

pub(super) struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Refusal> {
        Ok(Self(parse_json(&read(request, app.config.limits.message_bytes).await?)?))
    }
}

impl<T: DeserializeOwned> FromRequest<Arc<App>> for LargeBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &Arc<App>) -> Result<Self, Refusal> {
        Ok(Self(parse_json(&read(request, heatkart_board::MAX_FILE_BYTES).await?)?))
    }
}

/// Closing on a client that is still sending resets its connection, and it never sees the refusal.
pub(super) fn drain(mut rest: axum::body::Body) {
    tokio::spawn(tokio::time::timeout(LINGER, async move { while let Some(Ok(_)) = rest.frame().await {} }));
}

pub(super) async fn read(request: Request, limit: usize) -> Result<Bytes, Problem> {
    let too_large = |rest| {
        drain(rest);
        TooLarge.because(message!("server-too-many-kilobytes", most = limit >> 10))
    };
    let mut body = request.into_body();
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large(body));
    }
    match tokio::time::timeout(SLOWEST_BODY, Limited::new(&mut body, limit).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large(body)),
        _ => Invalid.refuse(message!("server-cut-short")),
    }
}

pub(super) fn parse_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Problem> {
    let unreadable = |error: &dyn std::fmt::Display| {
        Invalid.because(message!("server-unreadable", cause = error.to_string()))
    };
    let mut reader = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| unreadable(&error))?;
    reader.end().map_err(|error| unreadable(&error))?;
    Ok(value)
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0))
            .map_err(|refusal| Invalid.because(Message::verbatim(refusal.body_text())).into())
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|refusal| Invalid.because(Message::verbatim(refusal.body_text())).into())
    }
}
