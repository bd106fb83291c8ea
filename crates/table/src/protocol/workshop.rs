//! Designing tracks, printing, and keeping work.

use std::collections::BTreeMap;

use heatkart_board::{Geometry, Paper, Part};
use heatkart_messages::Language;
use heatkart_rules::{Options, TrackFault, TrackSpec, Variant};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

/// What is wrong with a track, and as much of its board as can be drawn.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Inspection {
    /// None for a track that can be saved.
    pub faults: Vec<TrackFault>,
    /// The spaces at which the shape makes no road.
    pub trouble: Vec<usize>,
    /// The board without the parts at fault. There is none if the length or the shape is at fault.
    pub geometry: Option<Geometry>,
    /// By its corner's space, each Legends line on that board.
    #[schema(value_type = BTreeMap<String, u16>)]
    pub legend_lines: BTreeMap<u16, u16>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PrintOrder {
    /// It may be left out for the variant's.
    #[ts(optional)]
    pub track: Option<TrackSpec>,
    #[ts(optional)]
    pub variant: Option<Variant>,
    /// The kart modules to print the pieces of, with their item mix. They replace the variant's.
    #[ts(optional)]
    pub options: Option<Options>,
    /// Without it: the board, the tokens and the guide.
    #[ts(optional)]
    pub parts: Option<Vec<Part>>,
    #[serde(default)]
    #[ts(optional, as = "Option<bool>")]
    pub low_ink: bool,
    /// `a4`, `letter`, `a3` or `single`.
    #[serde(default)]
    pub paper: Paper,
    /// Without it: `en`.
    #[serde(default)]
    #[ts(optional, as = "Option<Language>")]
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PieceKind {
    Track,
    Variant,
}

impl PieceKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Track => "track",
            Self::Variant => "variant",
        }
    }
}

/// All that a device has under one id.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Piece {
    /// The draft's, or else the saved work's, or else `empty`. A write names it in `If-Match`.
    pub revision: String,
    pub saved: Option<SavedWork>,
    /// Unsaved work, as it was sent.
    #[ts(type = "unknown")]
    #[schema(value_type = Option<DraftWork>)]
    pub draft: Option<Box<RawValue>>,
    pub tracing: Option<Tracing>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct SavedWork {
    pub revision: String,
    /// A `TrackSpec` or a `Variant`.
    #[ts(type = "unknown")]
    #[schema(value_type = SavedDesign)]
    pub work: Box<RawValue>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct PieceSummary {
    pub kind: PieceKind,
    pub id: String,
    pub revision: String,
    pub drafted: bool,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDraft {
    /// New for each change. The writer chooses it, and so can name it even if the answer never comes.
    pub revision: String,
    /// An object with a `spec` for a track, or a `variant` for a variant. Nothing else about it is checked.
    #[ts(type = "unknown")]
    #[schema(value_type = DraftWork)]
    pub work: Box<RawValue>,
    /// The id of a track whose picture a new draft shares.
    #[ts(optional)]
    pub copy_of: Option<String>,
}

/// A picture under a track.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tracing {
    /// The picture's revision.
    pub picture: String,
    pub frame: Frame,
}

/// Where a picture lies, in the units of the track's shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// What became of one line of a file of saved work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Imported {
    Added,
    /// The device has it already.
    Known,
}

/// A saved track or variant.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum SavedDesign {
    Track(Box<TrackSpec>),
    Variant(Box<Variant>),
}

/// What an editor holds. It may be unfinished and have keys of the editor's own, and is kept as it is sent.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum DraftWork {
    Track { spec: Box<TrackSpec> },
    Variant { variant: Box<Variant> },
}
