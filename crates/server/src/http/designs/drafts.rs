//! Work in progress.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use heatkart_rules::Variant;
use heatkart_table::Device;
use heatkart_table::protocol::{NewDraft, Piece, PieceKind, PieceSummary};
use heatkart_table::workshop::{self, SavedTrack};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::app::App;
use crate::http::extract::{LargeBody, Path};
use crate::http::refusal::Refusal;
use crate::store::{Place, Seen};

/// List this device's tracks and variants, saved or not
#[utoipa::path(get, path = "/api/pieces",
    responses((status = 200, description = "The latest first", body = Vec<PieceSummary>)))]
pub(super) async fn pieces(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
) -> Result<Json<Vec<PieceSummary>>, Refusal> {
    Ok(Json(app.store.pieces(device).await?))
}

/// Read a track or a variant with its draft
#[utoipa::path(get, path = "/api/pieces/{kind}/{id}", params(("kind" = PieceKind, Path), ("id" = String, Path)),
    responses((status = 200, description = "All that is under the id, which may be nothing", body = Piece)))]
pub(super) async fn piece(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path((kind, id)): Path<(PieceKind, String)>,
) -> Result<Json<Piece>, Refusal> {
    fn raw(work: impl Serialize) -> Box<RawValue> {
        to_raw_value(&work).expect("designs are plain data")
    }
    let editable = |track: SavedTrack| raw(heatkart_board::editable(track.spec));
    Ok(Json(match kind {
        PieceKind::Track => app.store.piece(device, id, editable).await?,
        PieceKind::Variant => app.store.piece::<Variant>(device, id, raw).await?,
    }))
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
    workshop::check_draft(kind, &id, &draft)?;
    let (place, most) = (Place { owner, kind, id }, app.config.limits.device_drafts);
    app.store.keep_draft(place, draft, seen, most).await.map_err(Refusal::of_conditional)?;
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
    app.store.discard_draft(Place { owner, kind, id }, seen).await.map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}
