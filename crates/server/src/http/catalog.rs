//! What there is to race with: names, options, bots and tracks.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use heatkart_board::Geometry;
use heatkart_rules::TrackSpec;

use super::extract::LargeBody;
use crate::app::App;
use crate::protocol::{CatalogInfo, Encoded, Problem, TrackInfo};
use crate::secret::Device;

/// Read the names and explanations of cards, items, events and bots
#[utoipa::path(get, path = "/api/catalog",
    responses((status = 200, description = "The catalogue", body = CatalogInfo)))]
pub(super) async fn catalog() -> Json<CatalogInfo> {
    Json(CatalogInfo::new())
}

/// List the built-in tracks, and then this device's own
#[utoipa::path(get, path = "/api/tracks",
    responses((status = 200, description = "Each with a small picture", body = Vec<TrackInfo>)))]
pub(super) async fn tracks(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
) -> Result<Json<Vec<TrackInfo>>, Problem> {
    crate::tracks::list(&app, device).await.map(Json)
}

/// Lay out a track's board
#[utoipa::path(post, path = "/api/layout", request_body(description = "A TrackSpec", content = Object),
    responses((status = 200, description = "Its Geometry", body = Object)))]
pub(super) async fn layout(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    LargeBody(spec): LargeBody<TrackSpec>,
) -> Result<Json<Encoded<Geometry>>, Problem> {
    app.pictures.layout(&app.artists, device, spec).await.map(Json)
}
