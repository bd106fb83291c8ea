//! Making, listing, reading, commanding and deleting tables.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use heatkart_table::protocol::{Command, Created, LogPage, NewTable, Receipt, TableSummary, Update};
use heatkart_table::{Caller, Device};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Body, Path, Query};
use super::qr;
use super::refusal::Refusal;
use crate::app::App;
use crate::store::StoredSnapshot;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Since {
    /// The `last` of the latest update seen. Left out, the log holds the present race from its start.
    pub since: Option<u32>,
}

/// Make a table
///
/// It starts at once unless it is online.
#[utoipa::path(post, path = "/api/tables", request_body = NewTable,
    responses((status = 201, description = "The table", body = Created)))]
pub(super) async fn create(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Body(new): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    Ok((StatusCode::CREATED, Json(Created { id: app.tables.create(device, new).await? })))
}

/// Start the guided race
#[utoipa::path(post, path = "/api/lessons", responses((status = 201, description = "Its table", body = Created)))]
pub(super) async fn create_lesson(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    Ok((StatusCode::CREATED, Json(Created { id: app.tables.create_lesson(device).await? })))
}

/// List this device's tables
#[utoipa::path(get, path = "/api/tables",
    responses((status = 200, description = "The latest first", body = Vec<TableSummary>)))]
pub(super) async fn list(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
) -> Result<Json<Vec<TableSummary>>, Refusal> {
    let device = caller.device;
    let describe = move |id, owner, snapshot: StoredSnapshot| snapshot.summary(id, &caller, owner);
    Ok(Json(app.store.tables_of(device, describe).await?))
}

/// Read a table
#[utoipa::path(get, path = "/api/tables/{id}", params(("id" = String, Path), Since),
    responses((status = 200, description = "All that this device may see", body = Update)))]
pub(super) async fn look(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Query(Since { since }): Query<Since>,
) -> Result<Json<Update>, Refusal> {
    Ok(Json(app.tables.open(&id).look(caller, since).await?))
}

/// Read a table's log, a page at a time
///
/// For whatever an update has `skipped`.
#[utoipa::path(get, path = "/api/tables/{id}/log", params(("id" = String, Path), Since),
    responses((status = 200, description = "The next entries that this device may see", body = LogPage)))]
pub(super) async fn log(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Query(Since { since }): Query<Since>,
) -> Result<Json<LogPage>, Refusal> {
    Ok(Json(app.replays.log_page(caller, &id, since.unwrap_or(0)).await?))
}

/// Delete a table and its races
///
/// Only its owner may.
#[utoipa::path(delete, path = "/api/tables/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<StatusCode, Refusal> {
    app.tables.open(&id).delete(device).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Send a command without a WebSocket
#[utoipa::path(post, path = "/api/tables/{id}/commands", params(("id" = String, Path)), request_body = Command,
    responses((status = 200, description = "Done, and on the disk", body = Receipt)))]
pub(super) async fn command(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Body(command): Body<Command>,
) -> Result<Json<Receipt>, Refusal> {
    Ok(Json(app.tables.open(&id).command(caller, command).await?))
}

/// Draw the invitation as a QR code
#[utoipa::path(get, path = "/api/tables/{id}/invite.svg", params(("id" = String, Path)),
    responses((status = 200, description = "Black on white", content_type = "image/svg+xml", body = String)))]
pub(super) async fn invitation(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    app.store.admit(&id, caller.device).await?;
    qr::picture(&caller.table_link(&id))
}

/// Draw one's own seat's private link as a QR code
#[utoipa::path(get, path = "/api/tables/{id}/seats/{seat}/link.svg",
    params(("id" = String, Path), ("seat" = usize, Path)),
    responses((status = 200, description = "Black on white", content_type = "image/svg+xml", body = String)))]
pub(super) async fn seat_link(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path((id, seat)): Path<(String, usize)>,
) -> Result<impl IntoResponse, Refusal> {
    qr::picture(&app.tables.open(&id).own_seat(caller, seat).await?.link.unwrap_or_default())
}
