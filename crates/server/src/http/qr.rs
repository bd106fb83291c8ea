//! Links as QR codes.

use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg::Color;

use crate::protocol::Problem;

pub(super) fn svg(link: &str) -> Result<String, Problem> {
    Ok(QrCode::new(link).map_err(Problem::internal)?.render::<Color<'_>>().build())
}

pub(super) fn picture(link: &str) -> Result<impl IntoResponse + use<>, Problem> {
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg(link)?))
}
