//! What there is to race with.

use heatkart_board::Outline;
use heatkart_bots::{Level, LevelInfo};
use heatkart_rules::{Catalog, ItemMix, MAX_CARS, Options, Season, Track, TrackSpec};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct CatalogInfo {
    pub catalog: Catalog,
    /// The weakest first.
    pub bots: Vec<LevelInfo>,
    pub limits: FormLimits,
}

/// The most that may be asked for, or the least and the most, so that a form can keep within them.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct FormLimits {
    pub cars: usize,
    pub laps: u8,
    /// In a season.
    pub races: usize,
    /// Of one item, in one pile.
    pub item_count: u8,
    pub legend_bonus: [i8; 2],
    pub legend_level: u8,
    pub track_length: [u16; 2],
    pub lanes: u8,
    /// In characters, as are the two below.
    pub driver_name: usize,
    pub design_name: usize,
    pub chat: usize,
}

impl FormLimits {
    pub const ALL: Self = Self {
        cars: MAX_CARS,
        laps: Track::MAX_LAPS,
        races: Season::MAX_RACES,
        item_count: ItemMix::MAX_COUNT,
        legend_bonus: [*Options::LEGEND_BONUSES.start(), *Options::LEGEND_BONUSES.end()],
        legend_level: *Options::LEGEND_LEVELS.end(),
        track_length: [Track::MIN_LENGTH, Track::MAX_LENGTH],
        lanes: heatkart_board::MAX_LANES,
        driver_name: 40,
        design_name: heatkart_board::MAX_NAME,
        chat: 1000,
    };
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct TrackInfo {
    pub id: String,
    /// Saved by this device, and not built in.
    pub own: bool,
    pub spec: TrackSpec,
    pub outline: Outline,
}

impl Default for CatalogInfo {
    fn default() -> Self {
        Self {
            catalog: Catalog::default(),
            bots: Level::ALL.map(Level::info).into(),
            limits: FormLimits::ALL,
        }
    }
}
