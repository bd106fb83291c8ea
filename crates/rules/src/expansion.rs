//! The boxes that add to the base game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The expansion that a track, a card or an event comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Expansion {
    HeavyRain,
    TunnelVision,
}
