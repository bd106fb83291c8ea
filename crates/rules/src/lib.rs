//! The rules of Heat and Super Kart Mode.

mod data;
mod expansion;
mod track;

pub use expansion::Expansion;
pub use track::{
    Corner, FaultPlace, Line, Route, Scenery, ShapePoint, Shortcut, Side, Track, TrackError, TrackFault,
    TrackSpec,
};
