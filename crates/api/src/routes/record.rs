//! A driver's record, and the daily race.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use heatkart_table::protocol::{Created, DailyDriver, DailyRace, DriverRecord, Problem, TableSummary};
use heatkart_table::{Caller, Daily, Table};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Body, Query};
use super::refusal::Refusal;
use super::tables::add;
use crate::state::Api;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// False to answer without waiting for any review that is still to be made.
    reviews: Option<bool>,
}

/// Read this device's record
#[utoipa::path(get, path = "/api/record", params(Wanted),
    responses((status = 200, description = "From the finished races of its tables", body = DriverRecord)))]
pub(super) async fn record(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
    Query(Wanted { reviews }): Query<Wanted>,
) -> Result<Json<DriverRecord>, Refusal> {
    Ok(Json(api.replays.record(caller, reviews.unwrap_or(true)).await?))
}

/// Read today's daily race
#[utoipa::path(get, path = "/api/daily", responses((status = 200, description = "The race", body = DailyRace)))]
pub(super) async fn daily(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
) -> Result<Json<DailyRace>, Refusal> {
    let Daily { day, setup, rivals, .. } = Daily::at(api.host.now());
    Ok(Json(DailyRace { day, setup, rivals, table: table_of(&api, &caller, day).await? }))
}

/// Start today's daily race
///
/// A device has one table for each day. Its first race counts, and its rematches are practice.
#[utoipa::path(post, path = "/api/daily", request_body = DailyDriver, responses(
    (status = 201, description = "Its table", body = Created),
    (status = 200, description = "The table that it had", body = Created)))]
pub(super) async fn start_daily(
    State(api): State<Arc<Api>>,
    Extension(caller): Extension<Caller>,
    Body(driver): Body<DailyDriver>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    // Two requests at once must not both find that there is no table.
    let _turn = api.starting_daily.take(caller.device).await;
    let now = api.host.now();
    let day = Daily::at(now).day;
    if let Some(TableSummary { id, .. }) = table_of(&api, &caller, day).await? {
        return Ok((StatusCode::OK, Json(Created { id })));
    }
    add(&api, Table::create_daily(api.host.new_id(), caller.device, driver, now, api.host.seed())?).await
}

/// Linked devices may bring one each. The choice between them goes by id, which playing does not change.
async fn table_of(api: &Api, caller: &Caller, day: u32) -> Result<Option<TableSummary>, Problem> {
    let tables = api.tables.list(caller.clone()).await?;
    Ok(tables.into_iter().filter(|table| table.daily == Some(day)).min_by(|a, b| a.id.cmp(&b.id)))
}
