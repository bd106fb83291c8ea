//! A device's own tracks and item mixes.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use heatkart_rules::TrackSpec;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, LargeBody, Path};
use crate::app::App;
use crate::protocol::{MixInfo, NamedMix, Problem};
use crate::secret::Device;
use crate::tracks;
use crate::workshop::{self, SavedTrack};

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(track, save_track, delete_track))
        .routes(routes!(mixes))
        .routes(routes!(save_mix, delete_mix))
}

/// Read a track to edit it
///
/// Legends lines in their usual places are left out, so that they follow their corners.
#[utoipa::path(get, path = "/api/tracks/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "Its TrackSpec", body = Object)))]
pub(super) async fn track(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<Json<TrackSpec>, Problem> {
    let track = tracks::find(&app, device, &id).await?;
    Ok(Json(heatkart_board::editable(track.spec().clone())))
}

/// Save a track
///
/// The id is the device's own choice, and means nothing to any other device.
#[utoipa::path(put, path = "/api/tracks/{id}", params(("id" = String, Path)),
    request_body(description = "A TrackSpec without faults", content = Object),
    responses((status = 204, description = "Saved")))]
pub(super) async fn save_track(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
    LargeBody(spec): LargeBody<TrackSpec>,
) -> Result<StatusCode, Problem> {
    workshop::save_track(&app, device, id, spec).await.map(|()| StatusCode::NO_CONTENT)
}

/// Delete a track
///
/// Tables and their races keep their own copies.
#[utoipa::path(delete, path = "/api/tracks/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_track(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    app.store.delete_design::<SavedTrack>(device, id).await.map(|()| StatusCode::NO_CONTENT)
}

/// List this device's item mixes
#[utoipa::path(get, path = "/api/mixes",
    responses((status = 200, description = "The latest first", body = Vec<MixInfo>)))]
pub(super) async fn mixes(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
) -> Result<Json<Vec<MixInfo>>, Problem> {
    let saved = app.store.designs(device).await?;
    Ok(Json(saved.into_iter().map(|(id, NamedMix { name, mix })| MixInfo { id, name, mix }).collect()))
}

/// Save an item mix
#[utoipa::path(put, path = "/api/mixes/{id}", params(("id" = String, Path)), request_body = NamedMix,
    responses((status = 204, description = "Saved")))]
pub(super) async fn save_mix(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
    Body(named): Body<NamedMix>,
) -> Result<StatusCode, Problem> {
    workshop::save_mix(&app, device, id, named).await.map(|()| StatusCode::NO_CONTENT)
}

/// Delete an item mix
#[utoipa::path(delete, path = "/api/mixes/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_mix(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    app.store.delete_design::<NamedMix>(device, id).await.map(|()| StatusCode::NO_CONTENT)
}
