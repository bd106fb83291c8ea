//! Work in progress.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};

use super::Refusal;
use crate::app::App;
use crate::http::extract::{LargeBody, Path};
use crate::protocol::{NewDraft, Piece, PieceKind, PieceSummary, Problem};
use crate::secret::Device;
use crate::store::{Place, Seen};
use crate::workshop;

/// List this device's tracks and mixes, saved or not
#[utoipa::path(get, path = "/api/pieces",
    responses((status = 200, description = "The latest first", body = Vec<PieceSummary>)))]
pub(super) async fn pieces(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
) -> Result<Json<Vec<PieceSummary>>, Problem> {
    app.store.pieces(device).await.map(Json)
}

/// Read a track or a mix with its draft
#[utoipa::path(get, path = "/api/pieces/{kind}/{id}", params(("kind" = PieceKind, Path), ("id" = String, Path)),
    responses((status = 200, description = "All that is under the id, which may be nothing", body = Piece)))]
pub(super) async fn piece(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
) -> Result<Json<Piece>, Problem> {
    workshop::piece(&app, device, kind, id).await.map(Json)
}

/// Keep a draft, faults and all
#[utoipa::path(put, path = "/api/pieces/{kind}/{id}/draft", request_body = NewDraft,
    params(("kind" = PieceKind, Path), ("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "Kept")))]
pub(super) async fn keep_draft(
    State(app): State<Arc<App>>,
    Extension(owner): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
    seen: Seen,
    LargeBody(draft): LargeBody<NewDraft>,
) -> Result<StatusCode, Refusal> {
    workshop::keep_draft(&app, Place { owner, kind, id }, draft, seen).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Discard a draft
#[utoipa::path(delete, path = "/api/pieces/{kind}/{id}/draft",
    params(("kind" = PieceKind, Path), ("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "There is none now")))]
pub(super) async fn discard_draft(
    State(app): State<Arc<App>>,
    Extension(owner): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
    seen: Seen,
) -> Result<StatusCode, Refusal> {
    app.store.discard_draft(Place { owner, kind, id }, seen).await?;
    Ok(StatusCode::NO_CONTENT)
}
