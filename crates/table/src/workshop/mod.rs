//! Tracks, variants and item mixes that people make: checking them as they are edited, saved, printed and playtested.

mod inspect;
mod pictures;
mod saving;
mod trials;
mod variants;

pub use inspect::inspect;
pub use pictures::{check_frame, media_type};
pub use saving::{SavedTrack, check_draft, check_mix, check_track};
pub use trials::{playtest, print};
pub(crate) use variants::ruleset_of;
pub use variants::{describe_variant, read_variant};
