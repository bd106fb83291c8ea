//! A device's own tracks and variants, with their drafts and pictures.

mod drafts;
mod pictures;
mod tracks;
mod variants;

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use headers::HeaderMapExt;
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::ProblemCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::http::refusal::Refusal;
use crate::store::{Design, Place, Seen, etag};

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(tracks::track, tracks::save_track, tracks::delete_track))
        .routes(routes!(variants::variants))
        .routes(routes!(variants::save_variant, variants::delete_variant))
        .routes(routes!(variants::mixes))
        .routes(routes!(variants::save_mix, variants::delete_mix))
        .routes(routes!(drafts::pieces))
        .routes(routes!(drafts::piece))
        .routes(routes!(drafts::keep_draft, drafts::discard_draft))
        .routes(routes!(pictures::picture, pictures::keep_picture, pictures::remove_picture))
        .routes(routes!(pictures::board_picture))
}

async fn save(
    app: &App,
    device: Device,
    id: String,
    design: &impl Design,
    seen: Seen,
) -> Result<(StatusCode, HeaderMap), Refusal> {
    let saved = app.store.save_design(device, id, design, seen, app.config.limits.device_designs).await;
    Ok((StatusCode::NO_CONTENT, tagged(Some(&saved.map_err(Refusal::of_conditional)?))))
}

async fn delete(app: &App, place: Place, seen: Seen) -> Result<StatusCode, Refusal> {
    app.store.delete_design(place, seen).await.map_err(Refusal::of_conditional)?;
    Ok(StatusCode::NO_CONTENT)
}

impl<S: Sync> FromRequestParts<S> for Seen {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let condition = parts.headers.typed_try_get();
        condition.map(Self).map_err(|_| ProblemCode::Invalid.because(message!("server-if-match")).into())
    }
}

fn tagged(revision: Option<&str>) -> HeaderMap {
    let mut headers = HeaderMap::new();
    if let Some(tag) = revision.and_then(etag) {
        headers.typed_insert(tag);
    }
    headers
}
