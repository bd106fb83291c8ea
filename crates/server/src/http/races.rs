//! Finished races: replays, their files, and reviews.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};

use super::extract::{Path, Upload};
use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Decision, Problem, RaceFile, RaceReview, Replay};
use crate::replay;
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
) -> Result<Json<Replay>, Problem> {
    Ok(Json(replay::load(&app.store, device, &id, race).await?.into()))
}

/// Download a finished race
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/export",
    params(("id" = String, Path), ("race" = u32, Path)),
    responses((status = 200, description = "A file that any server can open", body = RaceFile)))]
pub(super) async fn export(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path((id, race)): Path<(String, u32)>,
) -> Result<impl IntoResponse, Problem> {
    let file = replay::load(&app.store, device, &id, race).await?;
    Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", file.name()))], Json(file)))
}

/// Read one's own decisions in a finished race
#[utoipa::path(get, path = "/api/tables/{id}/races/{race}/seats/{seat}/decisions",
    params(("id" = String, Path), ("race" = u32, Path), ("seat" = usize, Path)),
    responses((status = 200, description = "Each with the view that the driver had", body = Vec<Decision>)))]
pub(super) async fn decisions(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path((id, race, seat)): Path<(String, u32, usize)>,
) -> Result<Json<Vec<Decision>>, Problem> {
    replay::decisions(&app, caller, &id, race, seat).await.map(Json)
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
    file: Upload,
) -> Result<Json<Replay>, Problem> {
    app.artists.run(device, move || RaceFile::read(file.bytes()).map(|file| Json(file.into()))).await?
}
