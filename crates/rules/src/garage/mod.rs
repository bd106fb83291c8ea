//! The Garage module: upgrades in place of the starting ones, and their symbols.

mod draft;
mod heat_cost;
mod mulligan;
mod sums;
mod supply;
mod symbols;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub(crate) use draft::Draft;
pub use heat_cost::{HeatCards, Payment};
pub use sums::Sums;
pub(crate) use supply::Supply;
pub use symbols::Symbols;

/// Which upgrades are in play, and how drivers get them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Garage {
    pub decks: GarageDecks,
    pub deal: GarageDeal,
}

/// The upgrade decks that are shuffled together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GarageDecks {
    Basic,
    Advanced,
    #[default]
    Both,
}

/// How drivers get their upgrades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GarageDeal {
    /// Three each, off the deck.
    Random,
    /// Three rounds: from the back of the grid, from the front, from the back.
    #[default]
    Draft,
    /// Two rounds, back to front to back; then each driver gives one of the four up.
    Snake,
    /// One pick before each race of a season, and a swap for the first to pick.
    Season,
}
