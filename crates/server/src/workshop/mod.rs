//! Tracks and item mixes that people make: checking them as they are edited, and keeping them.

mod inspect;
mod pictures;
mod shelf;

pub(crate) use inspect::inspect;
pub(crate) use pictures::{check_frame, recognise};
pub(crate) use shelf::{SavedTrack, keep_draft, piece, save_mix, save_track};
