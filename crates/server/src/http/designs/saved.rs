//! Saved tracks and item mixes.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use heatkart_rules::TrackSpec;
use heatkart_table::protocol::{MixInfo, NamedMix, PieceKind};
use heatkart_table::workshop::{self, SavedTrack};
use heatkart_table::{Device, tracks};

use super::tagged;
use crate::app::App;
use crate::http::extract::{Body, LargeBody, Path};
use crate::http::refusal::Refusal;
use crate::store::{Place, Seen};

/// Read a track to edit it
///
/// Legends lines in their usual places are left out, so that they follow their corners.
#[utoipa::path(get, path = "/api/tracks/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The track", body = TrackSpec)))]
pub(super) async fn track(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<(HeaderMap, Json<TrackSpec>), Refusal> {
    // Read first, so that it is never newer than the track that it comes with.
    let revision =
        app.store.design_revision(Place { owner: device, kind: PieceKind::Track, id: id.clone() }).await?;
    let saved = app.store.design::<SavedTrack>(device, &id).await?;
    let track = tracks::find(&id, saved.map(|track| track.spec))?;
    Ok((tagged(revision.as_deref()), Json(heatkart_board::editable(track.spec().clone()))))
}

/// Save a track
///
/// The id is the device's own choice, and means nothing to any other device.
#[utoipa::path(put, path = "/api/tracks/{id}", params(("id" = String, Path), ("If-Match" = Option<String>, Header)),
    request_body(description = "A track without faults", content = TrackSpec),
    responses((status = 204, description = "Saved")))]
pub(super) async fn save_track(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
    seen: Seen,
    LargeBody(spec): LargeBody<TrackSpec>,
) -> Result<(StatusCode, HeaderMap), Refusal> {
    let check = move || workshop::check_track(&id, spec).map(|track| (id, track));
    let (id, track) = app.designers.run(device, check).await??;
    let saved = app.store.save_design(device, id, &track, seen, app.config.limits.device_designs).await;
    let revision = saved.map_err(Refusal::of_conditional)?;
    Ok((StatusCode::NO_CONTENT, tagged(Some(&revision))))
}

/// Delete a track
///
/// Tables and their races keep their own copies.
#[utoipa::path(delete, path = "/api/tracks/{id}", params(("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_track(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
    seen: Seen,
) -> Result<StatusCode, Refusal> {
    app.store
        .delete_design(Place { owner: device, kind: PieceKind::Track, id }, seen)
        .await
        .map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}

/// List this device's item mixes
#[utoipa::path(get, path = "/api/mixes",
    responses((status = 200, description = "The latest first", body = Vec<MixInfo>)))]
pub(super) async fn mixes(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
) -> Result<Json<Vec<MixInfo>>, Refusal> {
    let saved = app.store.designs(device).await?;
    Ok(Json(saved.into_iter().map(|(id, NamedMix { name, mix })| MixInfo { id, name, mix }).collect()))
}

/// Save an item mix
#[utoipa::path(put, path = "/api/mixes/{id}", params(("id" = String, Path), ("If-Match" = Option<String>, Header)),
    request_body = NamedMix,
    responses((status = 204, description = "Saved")))]
pub(super) async fn save_mix(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
    seen: Seen,
    Body(named): Body<NamedMix>,
) -> Result<(StatusCode, HeaderMap), Refusal> {
    let named = workshop::check_mix(&id, named)?;
    let saved = app.store.save_design(device, id, &named, seen, app.config.limits.device_designs).await;
    let revision = saved.map_err(Refusal::of_conditional)?;
    Ok((StatusCode::NO_CONTENT, tagged(Some(&revision))))
}

/// Delete an item mix
#[utoipa::path(delete, path = "/api/mixes/{id}", params(("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_mix(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
    seen: Seen,
) -> Result<StatusCode, Refusal> {
    app.store
        .delete_design(Place { owner: device, kind: PieceKind::Mix, id }, seen)
        .await
        .map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}
