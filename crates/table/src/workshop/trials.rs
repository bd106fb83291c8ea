//! Trying a track that need not be saved: on paper, or with bots.

use std::sync::Arc;

use heatkart_lab::playtest::{Playtest, Version};
use heatkart_messages::message;
use heatkart_rules::{Options, Ruleset, TrackSpec};

use crate::protocol::ProblemCode::Invalid;
use crate::protocol::{NewPlaytest, PrintOrder, Problem};

/// The same for every playtest, so that a change in a report comes from a change in the track.
const SEED: u64 = 1;

/// A PDF of the board and its pieces.
pub fn print(PrintOrder { track, options, paper }: PrintOrder) -> Result<Vec<u8>, Problem> {
    let track = heatkart_board::check_track(track)?;
    let ruleset = Ruleset::published();
    options.item_mix.iter().try_for_each(|mix| mix.check(&ruleset))?;
    Ok(heatkart_board::print(&track, &ruleset, &options, paper)?.pdf)
}

/// Checks what was asked for, and runs no race yet. It may lay out a shape, which takes a while.
pub fn playtest(wanted: NewPlaytest) -> Result<Playtest, Problem> {
    let version = |track: TrackSpec, options: Options| {
        let track = heatkart_board::check_track(track)?;
        Version::new(Arc::new(track), options).map_err(Problem::from)
    };
    let races = wanted.races.map_or(Playtest::USUAL_RACES, u64::from);
    if !(*Playtest::RACES.start()..=Playtest::USUAL_RACES).contains(&races) {
        let (fewest, most) = (*Playtest::RACES.start(), Playtest::USUAL_RACES);
        return Invalid.refuse(message!("trial-races", fewest, most, races));
    }
    let mut first = version(wanted.track, wanted.options)?;
    let mut second = wanted.against.map(|other| version(other.track, other.options)).transpose()?;
    if let Some(second) = &mut second {
        Version::tell_apart([&mut first, second], []);
    }
    let races = second.iter().chain([&first]).map(Version::usual_races).fold(races, u64::min);
    Playtest::new(first, second, races, SEED).map_err(Problem::from)
}
