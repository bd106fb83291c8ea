//! Playtests, which belong to the device that asked for them.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Html;
use axum::{Extension, Json};
use heatkart_table::protocol::{NewPlaytest, PlaytestStatus};
use heatkart_table::{Device, workshop};

use super::extract::{LargeBody, Path};
use super::refusal::Refusal;
use crate::app::App;

/// Queue a playtest
#[utoipa::path(post, path = "/api/playtests", operation_id = "start_playtest", request_body = NewPlaytest,
    responses((status = 202, description = "It has its place in the queue", body = PlaytestStatus)))]
pub(super) async fn start(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    LargeBody(wanted): LargeBody<NewPlaytest>,
) -> Result<(StatusCode, Json<PlaytestStatus>), Refusal> {
    let playtest = app.designers.run(device, move || workshop::playtest(wanted)).await??;
    Ok((StatusCode::ACCEPTED, Json(app.playtests.start(device, playtest)?)))
}

/// See how far a playtest is
#[utoipa::path(get, path = "/api/playtests/{id}", operation_id = "playtest_status", params(("id" = String, Path)),
    responses((status = 200, description = "Its place, its progress or its findings", body = PlaytestStatus)))]
pub(super) async fn status(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<Json<PlaytestStatus>, Refusal> {
    Ok(Json(app.playtests.status(device, &id)?))
}

/// Cancel a playtest, or forget its report
#[utoipa::path(delete, path = "/api/playtests/{id}", operation_id = "delete_playtest", params(("id" = String, Path)),
    responses((status = 204, description = "Gone")))]
pub(super) async fn delete(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<StatusCode, Refusal> {
    app.playtests.delete(device, &id)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read a finished playtest's report
#[utoipa::path(get, path = "/api/playtests/{id}/report", operation_id = "playtest_report", params(("id" = String, Path)),
    responses((status = 200, description = "A page that needs no other file", content_type = "text/html", body = String)))]
pub(super) async fn report(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<Html<String>, Refusal> {
    Ok(Html(app.playtests.report(device, &id)?))
}
