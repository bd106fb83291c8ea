//! Work in progress.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use heatkart_rules::Variant;
use heatkart_table::Device;
use heatkart_table::protocol::{NewDraft, Piece, PieceKind, PieceSummary};
use heatkart_table::workshop::{self, SavedTrack};

use crate::routes::extract::{LargeBody, Path};
use crate::routes::refusal::Refusal;
use crate::shelf::{PieceId, Seen};
use crate::state::Api;
use crate::stored::raw;

/// List this device's tracks and variants, saved or not
#[utoipa::path(get, path = "/api/pieces",
    responses((status = 200, description = "The latest first", body = Vec<PieceSummary>)))]
pub(crate) async fn pieces(
    State(api): State<Arc<Api>>,
    Extension(device): Extension<Device>,
) -> Result<Json<Vec<PieceSummary>>, Refusal> {
    Ok(Json(api.designs.pieces(device).await?))
}

/// Read a track or a variant with its draft
#[utoipa::path(get, path = "/api/pieces/{kind}/{id}", params(("kind" = PieceKind, Path), ("id" = String, Path)),
    responses((status = 200, description = "All that is under the id, which may be nothing", body = Piece)))]
pub(crate) async fn piece(
    State(api): State<Arc<Api>>,
    Extension(device): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
) -> Result<Json<Piece>, Refusal> {
    let editable = |track: SavedTrack| raw(&heatkart_board::editable(track.spec));
    Ok(Json(match kind {
        PieceKind::Track => api.designs.piece(device, &id, editable).await?,
        PieceKind::Variant => api.designs.piece(device, &id, |variant: Variant| raw(&variant)).await?,
    }))
}

/// Keep a draft, faults and all
#[utoipa::path(put, path = "/api/pieces/{kind}/{id}/draft", request_body = NewDraft,
    params(("kind" = PieceKind, Path), ("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "Kept")))]
pub(crate) async fn keep_draft(
    State(api): State<Arc<Api>>,
    Extension(owner): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
    seen: Seen,
    LargeBody(draft): LargeBody<NewDraft>,
) -> Result<StatusCode, Refusal> {
    workshop::check_draft(kind, &id, &draft)?;
    api.designs
        .keep_draft(owner, PieceId { kind, id }, draft, seen)
        .await
        .map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Discard a draft
#[utoipa::path(delete, path = "/api/pieces/{kind}/{id}/draft",
    params(("kind" = PieceKind, Path), ("id" = String, Path), ("If-Match" = Option<String>, Header)),
    responses((status = 204, description = "There is none now")))]
pub(crate) async fn discard_draft(
    State(api): State<Arc<Api>>,
    Extension(owner): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
    seen: Seen,
) -> Result<StatusCode, Refusal> {
    api.designs.discard_draft(owner, PieceId { kind, id }, seen).await.map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}
