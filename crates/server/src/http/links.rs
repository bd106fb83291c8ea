//! Linking devices. Keys and codes travel in bodies, since a proxy logs paths.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};

use super::extract::Body;
use super::qr;
use crate::app::App;
use crate::caller::Caller;
use crate::devices;
use crate::protocol::{DeviceLink, LinkCode, LinkPreview, OperatorKey, Problem};
use crate::store::Link;

/// Present the operator's key
///
/// This device then shares the operator's work, and what it has joins that.
#[utoipa::path(post, path = "/api/key", request_body = OperatorKey, responses((status = 204, description = "Linked")))]
pub(super) async fn present_key(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Body(OperatorKey { key }): Body<OperatorKey>,
) -> Result<StatusCode, Problem> {
    devices::present_key(app, caller.token()?, &key).await.map(|()| StatusCode::NO_CONTENT)
}

/// Make a link for another device
///
/// It voids the last one.
#[utoipa::path(post, path = "/api/links", responses((status = 201, description = "The link", body = DeviceLink)))]
pub(super) async fn issue_link(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
) -> Result<(StatusCode, Json<DeviceLink>), Problem> {
    let link = Caller::device_link(&caller.base, &app.store.issue_link(caller.device).await?);
    let minutes = (Link::life(false).as_secs() / 60) as u32;
    Ok((
        StatusCode::CREATED,
        Json(DeviceLink { qr: qr::svg(&link)?, link, minutes, reachable: caller.reachable }),
    ))
}

/// See what accepting a link would do
#[utoipa::path(post, path = "/api/links/preview", request_body = LinkCode,
    responses((status = 200, description = "What each side has", body = LinkPreview)))]
pub(super) async fn preview_link(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Body(LinkCode { code }): Body<LinkCode>,
) -> Result<Json<LinkPreview>, Problem> {
    devices::preview(&app, caller.device, &code).await.map(Json)
}

/// Accept a link
///
/// Both devices then share all that either has.
#[utoipa::path(post, path = "/api/links/accept", request_body = LinkCode,
    responses((status = 204, description = "Linked")))]
pub(super) async fn accept_link(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Body(LinkCode { code }): Body<LinkCode>,
) -> Result<StatusCode, Problem> {
    devices::accept(app, caller.token()?, &code).await.map(|()| StatusCode::NO_CONTENT)
}
