//! The routes. Each topic has a file, and a line in [`api`], which also puts it in the OpenAPI description.

mod catalog;
mod client_files;
mod description;
mod designs;
mod download;
mod extract;
mod guard;
mod links;
mod playtests;
mod qr;
mod races;
mod refusal;
mod socket;
mod tables;
mod upload;
mod variants;
mod wire;
mod workshop;

use std::sync::Arc;

use axum::http::{StatusCode, header};
use axum::routing::get;
use axum::{Json, Router, middleware};
use heatkart_messages::message;
use heatkart_table::protocol::{ProblemCode, encode};
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

fn api() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(description::frame()).merge(tools()).merge(belongings())
}

/// The routes that keep nothing, and so need no token.
fn tools() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(catalog::catalog))
        .routes(routes!(catalog::layout))
        .routes(routes!(workshop::check))
        .routes(routes!(workshop::import))
        .routes(routes!(workshop::export))
        .routes(routes!(workshop::print))
        .routes(routes!(variants::examples))
        .routes(routes!(variants::check_variant))
        .routes(routes!(variants::describe_variant))
        .routes(routes!(variants::import_variant))
        .routes(routes!(variants::export_variant))
        .routes(routes!(variants::link_variant))
        .routes(routes!(variants::open_variant_link))
        .routes(routes!(variants::import_mix))
        .routes(routes!(variants::export_mix))
        .routes(routes!(races::import))
}

/// The routes to what devices own.
fn belongings() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(catalog::tracks))
        .merge(designs::routes())
        .routes(routes!(links::present_key))
        .routes(routes!(links::issue_link))
        .routes(routes!(links::preview_link))
        .routes(routes!(links::accept_link))
        .routes(routes!(playtests::start, playtests::list))
        .routes(routes!(playtests::status, playtests::delete))
        .routes(routes!(playtests::report))
        .routes(routes!(tables::create, tables::list))
        .routes(routes!(tables::create_lesson))
        .routes(routes!(tables::look, tables::delete))
        .routes(routes!(tables::log))
        .routes(routes!(tables::command))
        .routes(routes!(tables::invitation))
        .routes(routes!(tables::seat_link))
        .routes(routes!(socket::connect))
        .routes(routes!(races::watch))
        .routes(routes!(races::report))
        .routes(routes!(races::export))
        .routes(routes!(races::decisions))
        .routes(routes!(races::review))
        .route_layer(middleware::from_fn(guard::require_token))
}

pub(crate) fn router(app: Arc<App>) -> Router {
    let (routes, description) = api().split_for_parts();
    let description =
        ([(header::CONTENT_TYPE, "application/json")], encode(&description::finish(description)));
    routes
        .route("/api/openapi.json", get(description))
        .fallback(client_files::serve)
        .method_not_allowed_fallback(async || {
            (
                StatusCode::METHOD_NOT_ALLOWED,
                Json(ProblemCode::Invalid.because(message!("server-wrong-method"))),
            )
        })
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(CompressionLayer::new())
        .with_state(app)
}
