//! What there is to race with.

use heatkart_board::Outline;
use heatkart_bots::{Level, LevelInfo};
use heatkart_rules::{Catalog, TrackSpec};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct CatalogInfo {
    #[schema(value_type = Object)]
    pub catalog: Catalog,
    /// The weakest first.
    #[schema(value_type = Vec<Object>)]
    pub bots: Vec<LevelInfo>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct TrackInfo {
    pub id: String,
    /// Saved by this device, and not built in.
    pub own: bool,
    #[schema(value_type = Object)]
    pub spec: TrackSpec,
    #[schema(value_type = Object)]
    pub outline: Outline,
}

impl CatalogInfo {
    pub(crate) fn new() -> Self {
        Self { catalog: Catalog::default(), bots: Level::ALL.map(Level::info).into() }
    }
}
