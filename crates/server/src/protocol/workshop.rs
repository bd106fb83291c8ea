//! Designing tracks and item mixes.

use std::collections::BTreeMap;

use heatkart_board::{Geometry, Paper};
use heatkart_rules::{ItemMix, Options, TrackFault, TrackSpec};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// What is wrong with a track, and as much of its board as can be drawn.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Inspection {
    /// None for a track that can be saved.
    #[schema(value_type = Vec<Object>)]
    pub faults: Vec<TrackFault>,
    /// The spaces at which the shape makes no road.
    pub trouble: Vec<usize>,
    /// The board without the parts at fault. There is none if the length or the shape is at fault.
    #[schema(value_type = Option<Object>)]
    pub geometry: Option<Geometry>,
    /// By its corner's space, each Legends line on that board.
    pub legend_lines: BTreeMap<u16, u16>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PrintOrder {
    #[schema(value_type = Object)]
    pub track: TrackSpec,
    /// The kart modules to print the pieces of, with their item mix.
    #[serde(default)]
    #[schema(value_type = Object)]
    pub options: Options,
    /// `a4`, `letter`, `a3` or `single`.
    #[serde(default)]
    #[schema(value_type = String)]
    pub paper: Paper,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedMix {
    pub name: String,
    #[schema(value_type = Object)]
    pub mix: ItemMix,
}

/// A saved mix. A set-up takes its counts, as the option `item_mix`.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct MixInfo {
    pub id: String,
    pub name: String,
    #[schema(value_type = Object)]
    pub mix: ItemMix,
}
