//! Saved tracks.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use heatkart_rules::TrackSpec;
use heatkart_table::protocol::PieceKind;
use heatkart_table::workshop::{self, SavedTrack};
use heatkart_table::{Device, tracks};

use super::{delete, save, tagged};
use crate::app::App;
use crate::http::extract::{LargeBody, Path};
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
    save(&app, device, id, &track, seen).await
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
    delete(&app, Place { owner: device, kind: PieceKind::Track, id }, seen).await
}
