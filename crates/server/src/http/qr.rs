//! Links as QR codes.

use axum::http::header;
use axum::response::IntoResponse;
use heatkart_table::protocol::Problem;
use qrcode::QrCode;
use qrcode::render::svg::Color;

use super::refusal::Refusal;
use crate::fault;

pub(super) fn svg(link: &str) -> Result<String, Problem> {
    Ok(QrCode::new(link).map_err(fault::internal)?.render::<Color<'_>>().build())
}

pub(super) fn picture(link: &str) -> Result<impl IntoResponse + use<>, Refusal> {
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg(link)?))
}
