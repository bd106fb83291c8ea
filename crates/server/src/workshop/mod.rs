//! Tracks and item mixes that people make: checking them as they are edited, and keeping them.

mod inspect;
mod shelf;

pub(crate) use inspect::inspect;
pub(crate) use shelf::{SavedTrack, save_mix, save_track};
