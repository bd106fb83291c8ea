//! What a track looks like: its road, its picture, its files and its printed board.

mod art;
mod geometry;
mod layout;
mod road;
mod site;
mod svg;

pub use geometry::{Geometry, Outline, draw, layout, outline};
pub use layout::LayoutError;
