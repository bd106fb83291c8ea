//! Finished races: replays, their files, and reviews.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};

use super::download;
use super::extract::Path;
use super::upload::RaceUpload;
use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Decision, Problem, RaceFile, RaceReview, Replay};
use crate::replay::{self, Spool};
use crate::secret::Device;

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
) -> Result<Response, Problem> {
    Ok(download::json(replay::replay(&app, device, &id, race).await?, &headers))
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
) -> Result<Json<Replay>, Problem> {
    replay::report(&app, device, &id, race).await.map(Json)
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
) -> Result<impl IntoResponse, Problem> {
    let (file, name) = replay::export(&app, device, &id, race).await?;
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
) -> Result<Response, Problem> {
    Ok(download::json(replay::decisions(&app, caller, &id, race, seat).await?, &headers))
}

/// Have the coach review one's own finished race
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/seats/{seat}/review",
    params(("id" = String, Path), ("race" = u32, Path), ("seat" = usize, Path)),
    responses((status = 200, description = "The costliest decisions, and the luck", body = RaceReview)))]
pub(super) async fn review(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path((id, race, seat)): Path<(String, u32, usize)>,
) -> Result<Json<RaceReview>, Problem> {
    replay::review(&app, caller, &id, race, seat).await.map(Json)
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
) -> Result<Response, Problem> {
    let replay = file.read_with(move |file| replay::import(file, Spool::new(&app, device)?)).await?;
    Ok(download::json(replay, &headers))
}
