//! The boxes that add to the base game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The expansion that a track, a card or an event comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Expansion {
    HeavyRain,
    TunnelVision,
    RockyRoads,
    Legends,
}
