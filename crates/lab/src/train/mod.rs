//! Where the drivers' numbers come from.

mod ace;
mod checkpoint;
mod club;
mod syllabus;

use std::sync::Arc;

use heatkart_rules::Track;

pub use ace::{Progress, Training};
pub use checkpoint::Checkpoint;
pub use club::tune_club;
pub use syllabus::Company;

/// The only built-in tracks that training uses. The others show how well it carries over.
const BENCHMARK_TRACKS: [&str; 5] = ["usa", "france", "great-britain", "italy", "baby-park"];
const BABY_PARK: usize = 4;

fn benchmark_track(number: usize) -> Arc<Track> {
    Track::built_in(BENCHMARK_TRACKS[number % BENCHMARK_TRACKS.len()]).expect("it is built in")
}
