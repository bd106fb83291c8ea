//! Trying a track or a variant that need not be saved: on paper, or with bots.

use std::ops::ControlFlow;
use std::sync::Arc;

use heatkart_board::{Order, Part};
use heatkart_lab::playtest::{Balancing, EarlyFindings, Playtest, Proposal, Verdict, Version};
use heatkart_messages::message;
use heatkart_rules::{Options, Ruleset, Track, TrackSpec, VariantTrack};
use serde::{Deserialize, Serialize};

use super::ruleset_of;
use super::saving::check_plain;
use crate::protocol::ProblemCode::Invalid;
use crate::protocol::{NewPlaytest, PlaytestVersion, PrintOrder, Problem};

/// The same for every playtest, so that a change in a report comes from a change in what is raced.
const SEED: u64 = 1;

/// Races that are ready to be run.
pub enum Trial {
    Playtest(Playtest),
    Balancing(Box<Balancing>),
}

/// What a trial comes to.
#[derive(Serialize, Deserialize)]
pub enum TrialOutcome {
    Verdict(Verdict),
    Proposal(Proposal),
}

impl Trial {
    /// Runs the races. `progress` hears the share that is done, and can cancel.
    pub fn run(
        &self,
        progress: impl Fn(f64) -> ControlFlow<()> + Sync,
        early: impl FnMut(EarlyFindings),
    ) -> Result<TrialOutcome, Problem> {
        Ok(match self {
            Self::Playtest(playtest) => TrialOutcome::Verdict(playtest.run_aloud(progress, early)?),
            Self::Balancing(balancing) => TrialOutcome::Proposal(balancing.run(progress)?),
        })
    }
}

fn checked(
    PlaytestVersion { track, variant, options }: PlaytestVersion,
) -> Result<(Arc<Ruleset>, Arc<Track>, Options), Problem> {
    let ruleset = ruleset_of(variant.as_ref())?;
    let variant = variant.unwrap_or_default();
    let options = options.unwrap_or_else(|| variant.options_over(&Options::default()));
    options.item_mix.iter().try_for_each(|mix| mix.check(&ruleset))?;
    let track = match track.map(|spec| VariantTrack::Own(spec.into())).or(variant.track) {
        Some(VariantTrack::Own(spec)) => Arc::new(heatkart_board::check_track(*spec)?),
        Some(built_in) => built_in.build()?,
        None => return Invalid.refuse(message!("variant-without-track")),
    };
    Ok((ruleset, track, options))
}

/// The hash of the picture that [`print`] should be given.
pub fn picture_of(order: &PrintOrder) -> Option<String> {
    let of_variant = || match order.variant.as_ref()?.track.as_ref()? {
        VariantTrack::Own(spec) => Some(&**spec),
        VariantTrack::BuiltIn(_) => None,
    };
    let track: &TrackSpec = order.track.as_ref().or_else(of_variant)?;
    Some(track.art.as_ref()?.picture.clone())
}

/// A PDF of the parts that are asked for.
pub fn print(order: PrintOrder, picture: Option<&[u8]>) -> Result<Vec<u8>, Problem> {
    let PrintOrder { track, variant, options, parts, low_ink, paper, language } = order;
    let (ruleset, track, options) = checked(PlaytestVersion { track, variant, options })?;
    let order = Order { paper, parts: parts.as_deref().unwrap_or(&Part::KIT), language, low_ink, picture };
    Ok(heatkart_board::print(&track, &ruleset, &options, order)?.pdf)
}

/// Checks what was asked for, and runs no race yet. It may lay out a shape, which takes a while.
pub fn playtest(wanted: &NewPlaytest) -> Result<Trial, Problem> {
    let version = |version| {
        let (ruleset, track, options) = checked(version)?;
        Version::of(ruleset, track, options, wanted.cars.unwrap_or(Version::USUAL_CARS))
            .map_err(Problem::from)
    };
    wanted.subject.iter().try_for_each(|subject| check_plain("id", subject))?;
    let races = wanted.races.map_or(Playtest::USUAL_RACES, u64::from);
    if !(*Playtest::RACES.start()..=Playtest::USUAL_RACES).contains(&races) {
        let (fewest, most) = (*Playtest::RACES.start(), Playtest::USUAL_RACES);
        return Invalid.refuse(message!("trial-races", fewest, most, races));
    }
    let mut first = version(wanted.version())?;
    let mut second = wanted.against.clone().map(version).transpose()?;
    if let Some(second) = &mut second {
        Version::tell_apart([&mut first, second], []);
    }
    let races = second.iter().chain([&first]).map(Version::usual_races).fold(races, u64::min);
    Ok(match wanted.goal {
        None => Trial::Playtest(Playtest::new(first, second, races, SEED)?),
        Some(_) if second.is_some() => return Invalid.refuse(message!("trial-goal-and-against")),
        Some(goal) => Trial::Balancing(Balancing::new(first, goal, races, SEED)?.into()),
    })
}
