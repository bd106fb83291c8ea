//! Finished races: replays, their files, and reviews.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use heatkart_table::protocol::{Decision, RaceFile, RaceReview, Replay};
use heatkart_table::{Caller, Device};

use super::download;
use super::extract::Path;
use super::refusal::Refusal;
use super::upload::RaceUpload;
use crate::app::App;

/// Read a finished race
///
/// It holds only what was public.
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}", params(("id" = String, Path), ("race" = u32, Path)),
    responses((status = 200, description = "The race", body = Replay)))]
pub(super) async fn watch(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path((id, race)): Path<(String, u32)>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    Ok(download::json(app.replays.replay(device, &id, race).await?, &headers))
}

/// Read a finished race's result
///
/// A replay without its log, and with 200 of its rounds at most.
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/report", params(("id" = String, Path), ("race" = u32, Path)),
    responses((status = 200, description = "The race in brief", body = Replay)))]
pub(super) async fn report(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path((id, race)): Path<(String, u32)>,
) -> Result<Json<Replay>, Refusal> {
    Ok(Json(app.replays.report(device, &id, race).await?))
}

/// Download a finished race
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/export",
    params(("id" = String, Path), ("race" = u32, Path)),
    responses((status = 200, description = "A file that any server can open", body = RaceFile)))]
pub(super) async fn export(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path((id, race)): Path<(String, u32)>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let (file, name) = app.replays.export(device, &id, race).await?;
    let attachment = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    Ok((attachment, download::json(file, &headers)))
}

/// Read one's own decisions in a finished race
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/seats/{seat}/decisions",
    params(("id" = String, Path), ("race" = u32, Path), ("seat" = usize, Path)),
    responses((status = 200, description = "Each with the view that the driver had", body = Vec<Decision>)))]
pub(super) async fn decisions(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path((id, race, seat)): Path<(String, u32, usize)>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    Ok(download::json(app.replays.decisions(caller, &id, race, seat).await?, &headers))
}

/// Have the coach review one's own finished race
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/seats/{seat}/review",
    params(("id" = String, Path), ("race" = u32, Path), ("seat" = usize, Path)),
    responses((status = 200, description = "The costliest decisions, and the luck", body = RaceReview)))]
pub(super) async fn review(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path((id, race, seat)): Path<(String, u32, usize)>,
) -> Result<Json<RaceReview>, Refusal> {
    Ok(Json(app.replays.review(caller, &id, race, seat).await?))
}

/// Open an exported race
///
/// The server checks the file, and keeps nothing of it.
#[utoipa::path(post, path = "/api/replays", request_body = RaceFile,
    responses((status = 200, description = "The race", body = Replay)))]
pub(super) async fn import(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    headers: HeaderMap,
    file: RaceUpload,
) -> Result<Response, Refusal> {
    let replay = file.read_with(move |file| app.replays.import(device, file)).await?;
    Ok(download::json(replay, &headers))
}
