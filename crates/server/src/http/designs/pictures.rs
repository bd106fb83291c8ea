//! The picture that a track is traced over.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use heatkart_messages::message;
use heatkart_table::protocol::{Frame, PieceKind, ProblemCode, Tracing};
use heatkart_table::{Device, workshop};

use super::tagged;
use crate::app::App;
use crate::http::extract::{Path, Query, Upload};
use crate::http::refusal::Refusal;
use crate::store::{Picture, Place, Seen};

/// Read a track's picture
#[utoipa::path(get, path = "/api/tracks/{id}/picture", params(("id" = String, Path)),
    responses((status = 200, description = "The file", content_type = "image/*", body = String)))]
pub(super) async fn picture(
    State(app): State<Arc<App>>,
    Extension(owner): Extension<Device>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    let found = app.store.picture(Place { owner, kind: PieceKind::Track, id }).await?;
    let picture = found.ok_or_else(|| ProblemCode::NotFound.because(message!("server-no-picture")))?;
    Ok((tagged(Some(&picture.hash)), [(CONTENT_TYPE, picture.media_type)], picture.bytes))
}

/// Read the picture that a track's `art` names
#[utoipa::path(get, path = "/api/pictures/{hash}", params(("hash" = String, Path)),
    responses((status = 200, description = "The file", content_type = "image/*", body = String)))]
pub(super) async fn board_picture(
    State(app): State<Arc<App>>,
    Path(hash): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    let found = app.store.picture_by_hash(hash).await?;
    let picture = found.ok_or_else(|| ProblemCode::NotFound.because(message!("server-no-picture")))?;
    Ok(([(CACHE_CONTROL, "private, max-age=86400")], [(CONTENT_TYPE, picture.media_type)], picture.bytes))
}

/// Lay a picture under a track or its draft
#[utoipa::path(put, path = "/api/tracks/{id}/picture", params(("id" = String, Path), Frame),
    request_body(description = "A PNG, JPEG, GIF or WebP", content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "Kept", body = Tracing)))]
pub(super) async fn keep_picture(
    State(app): State<Arc<App>>,
    Extension(owner): Extension<Device>,
    Path(id): Path<String>,
    Query(frame): Query<Frame>,
    file: Upload,
) -> Result<Json<Tracing>, Refusal> {
    workshop::check_frame(frame)?;
    let limits = &app.config.limits;
    let most = limits.picture_bytes;
    let recognise = move |file: &[u8]| workshop::media_type(file, most).map(|kind| Picture::new(kind, file));
    // The upload comes back, so that it counts against the limit until its picture is written.
    let (picture, _file) = app.designers.run(owner, move || (recognise(file.bytes()), file)).await?;
    let (picture, place) = (picture?, Place { owner, kind: PieceKind::Track, id });
    let tracing = Tracing { picture: picture.hash.clone(), frame };
    app.store.keep_picture(place, picture, frame, limits.device_picture_bytes).await?;
    Ok(Json(tracing))
}

/// Remove a track's picture
#[utoipa::path(delete, path = "/api/tracks/{id}/picture",
    params(("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "There is none now")))]
pub(super) async fn remove_picture(
    State(app): State<Arc<App>>,
    Extension(owner): Extension<Device>,
    Path(id): Path<String>,
    seen: Seen,
) -> Result<StatusCode, Refusal> {
    app.store
        .remove_picture(Place { owner, kind: PieceKind::Track, id }, seen)
        .await
        .map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}
