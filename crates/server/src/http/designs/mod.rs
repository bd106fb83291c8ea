//! A device's own tracks and item mixes, with their drafts and pictures.

mod drafts;
mod pictures;
mod saved;

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use headers::HeaderMapExt;
use heatkart_messages::message;
use heatkart_table::protocol::ProblemCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::http::refusal::Refusal;
use crate::store::{Seen, etag};

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(saved::track, saved::save_track, saved::delete_track))
        .routes(routes!(saved::mixes))
        .routes(routes!(saved::save_mix, saved::delete_mix))
        .routes(routes!(drafts::pieces))
        .routes(routes!(drafts::piece))
        .routes(routes!(drafts::keep_draft, drafts::discard_draft))
        .routes(routes!(pictures::picture, pictures::keep_picture, pictures::remove_picture))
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
