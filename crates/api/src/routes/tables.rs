//! Making, listing, reading, commanding and deleting tables.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use heatkart_table::protocol::{Command, Created, LogPage, NewTable, Receipt, TableSummary, Update};
use heatkart_table::{Caller, Change, Device, Table};

use super::extract::{Body, Path, Query, Since};
use super::refusal::Refusal;
use crate::state::Api;
use crate::stored::Stretch;
use crate::tables::context;

/// Make a table
///
/// It starts at once unless it is online.
#[utoipa::path(post, path = "/api/tables", request_body = NewTable,
    responses((status = 201, description = "The table", body = Created)))]
pub(super) async fn create(
    State(api): State<Arc<Api>>,
    Extension(device): Extension<Device>,
    Body(new): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    let Api { host, tables, designs, .. } = &*api;
    let context = context(&*designs.shelves, device, Some(&new.setup), tables.limits()).await?;
    add(&api, Table::create(host.new_id(), device, new, host.now(), host.seed(), &context)?).await
}

/// Start the guided race
#[utoipa::path(post, path = "/api/lessons", responses((status = 201, description = "Its table", body = Created)))]
pub(super) async fn create_lesson(
    State(api): State<Arc<Api>>,
    Extension(device): Extension<Device>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    add(&api, Table::create_lesson(api.host.new_id(), device, api.host.now(), api.host.seed())?).await
}

pub(super) async fn add(api: &Api, change: Change) -> Result<(StatusCode, Json<Created>), Refusal> {
    let (id, start) = (change.table.id().to_owned(), Stretch::of(&change));
    api.tables.add(change.table, vec![start]).await?;
    Ok((StatusCode::CREATED, Json(Created { id })))
}

/// List this device's tables
#[utoipa::path(get, path = "/api/tables",
    responses((status = 200, description = "The latest first", body = Vec<TableSummary>)))]
pub(super) async fn list(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
) -> Result<Json<Vec<TableSummary>>, Refusal> {
    Ok(Json(api.tables.list(caller).await?))
}

/// Read a table
#[utoipa::path(get, path = "/api/tables/{id}", params(("id" = String, Path), Since),
    responses((status = 200, description = "All that this device may see", body = Update)))]
pub(super) async fn look(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Query(Since { since }): Query<Since>,
) -> Result<Json<Update>, Refusal> {
    Ok(Json(api.tables.look(&id, caller, since).await?))
}

/// Read a table's log, a page at a time
///
/// For whatever an update has `skipped`.
#[utoipa::path(get, path = "/api/tables/{id}/log", params(("id" = String, Path), Since),
    responses((status = 200, description = "The next entries that this device may see", body = LogPage)))]
pub(super) async fn log(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Query(Since { since }): Query<Since>,
) -> Result<Json<LogPage>, Refusal> {
    Ok(Json(api.replays.log_page(caller, &id, since.unwrap_or(0)).await?))
}

/// Delete a table and its races
///
/// Only its owner may.
#[utoipa::path(delete, path = "/api/tables/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete(
    State(api): State<Arc<Api>>,
    Extension(device): Extension<Device>,
    Path(id): Path<String>,
) -> Result<StatusCode, Refusal> {
    api.tables.delete(&id, device).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Send a command without a WebSocket
#[utoipa::path(post, path = "/api/tables/{id}/commands", params(("id" = String, Path)), request_body = Command,
    responses((status = 200, description = "Done, and on the disk", body = Receipt)))]
pub(super) async fn command(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    Body(command): Body<Command>,
) -> Result<Json<Receipt>, Refusal> {
    Ok(Json(api.tables.command(&id, caller, command).await?))
}
