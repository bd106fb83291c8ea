//! The editor's tools. They work on what they are sent, and keep nothing of it.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use heatkart_board::Import;
use heatkart_rules::{ItemMix, Ruleset, TrackSpec, Variant};
use heatkart_table::protocol::{Inspection, PrintOrder, Problem, VariantFile, VariantInfo};
use heatkart_table::{Device, workshop};

use super::extract::{Body, LargeBody, Upload};
use super::refusal::Refusal;
use crate::app::App;

const TOML: &str = "application/toml; charset=utf-8";

/// Check a track, and draw what is sound of it
#[utoipa::path(post, path = "/api/workshop/check",
    request_body(description = "A track, finished or not", content = TrackSpec),
    responses((status = 200, description = "Its faults and its board", body = Inspection)))]
pub(super) async fn check(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    LargeBody(spec): LargeBody<TrackSpec>,
) -> Result<Json<Inspection>, Refusal> {
    Ok(Json(app.designers.run(device, move || workshop::inspect(spec)).await?))
}

/// Read a track file or a `.heat` file, finished or not
#[utoipa::path(post, path = "/api/workshop/import",
    request_body(description = "The file", content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "The track, what was left out and what is missing", body = Import)))]
pub(super) async fn import(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    file: Upload,
) -> Result<Json<Import>, Refusal> {
    let read = app.designers.run(device, move || heatkart_board::import_draft(file.bytes())).await?;
    Ok(Json(read.map_err(Problem::from)?))
}

/// Write a track as a file
#[utoipa::path(post, path = "/api/workshop/export",
    request_body(description = "A track, finished or not", content = TrackSpec),
    responses((status = 200, description = "The file", content_type = "application/toml", body = String)))]
pub(super) async fn export(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    LargeBody(spec): LargeBody<TrackSpec>,
) -> Result<impl IntoResponse, Refusal> {
    Ok(([(CONTENT_TYPE, TOML)], app.designers.run(device, move || heatkart_board::write_track(&spec)).await?))
}

/// Make a track's PDF
#[utoipa::path(post, path = "/api/workshop/print", request_body = PrintOrder,
    responses((status = 200, description = "The board at true size", content_type = "application/pdf", body = String)))]
pub(super) async fn print(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    LargeBody(order): LargeBody<PrintOrder>,
) -> Result<impl IntoResponse, Refusal> {
    Ok((
        [(CONTENT_TYPE, "application/pdf")],
        app.printers.run(device, move || workshop::print(order)).await??,
    ))
}

/// Read a variant file
#[utoipa::path(post, path = "/api/workshop/import-variant",
    request_body(description = "The file", content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "The variant, or its faults", body = VariantFile)))]
pub(super) async fn import_variant(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    file: Upload,
) -> Result<Json<VariantFile>, Refusal> {
    Ok(Json(app.designers.run(device, move || workshop::read_variant(file.bytes())).await??))
}

/// Spell out a set-up's variant
#[utoipa::path(post, path = "/api/workshop/describe-variant",
    request_body = Variant,
    responses((status = 200, description = "Its options, numbers and items", body = VariantInfo)))]
pub(super) async fn describe_variant(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    LargeBody(variant): LargeBody<Variant>,
) -> Result<Json<VariantInfo>, Refusal> {
    Ok(Json(app.designers.run(device, move || workshop::describe_variant(variant)).await??))
}

/// Read an item mix's file
#[utoipa::path(post, path = "/api/workshop/import-mix",
    request_body(description = "The file", content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "The mix", body = ItemMix)))]
pub(super) async fn import_mix(
    State(app): State<Arc<App>>,
    Extension(device): Extension<Device>,
    file: Upload,
) -> Result<Json<ItemMix>, Refusal> {
    let read = app
        .designers
        .run(device, move || heatkart_board::read_item_mix(file.bytes(), &Ruleset::published()))
        .await?;
    Ok(Json(read.map_err(Problem::from)?))
}

/// Write an item mix as a file
#[utoipa::path(post, path = "/api/workshop/export-mix", request_body = ItemMix,
    responses((status = 200, description = "The file", content_type = "application/toml", body = String)))]
pub(super) async fn export_mix(Body(mix): Body<ItemMix>) -> impl IntoResponse {
    ([(CONTENT_TYPE, TOML)], heatkart_board::write_item_mix(&mix))
}
