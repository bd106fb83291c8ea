//! What a playtest tries.

use std::ops::RangeInclusive;
use std::sync::Arc;

use heatkart_rules::{Entrant, MAX_CARS, Options, Race, Ruleset, Track};

use super::{Playtest, PlaytestError, words};
use crate::simulate::race_rng;

/// A track with its rules, checked to be fit for a playtest.
#[derive(Clone, Debug)]
pub struct Version {
    /// What the report calls it.
    pub(super) label: String,
    pub(super) track: Arc<Track>,
    pub(super) ruleset: Arc<Ruleset>,
    pub(super) options: Options,
    /// In every race.
    pub(super) cars: usize,
    /// Spaces from the start to the finish.
    pub(super) distance: u64,
}

impl Version {
    pub const MAX_DISTANCE: u64 = 5000;
    pub const CARS: RangeInclusive<usize> = 2..=MAX_CARS;
    pub const USUAL_CARS: usize = 6;
    /// Longer races than this come in smaller numbers.
    const USUAL_DISTANCE: u64 = 250;

    /// [`Version::of`] the published game, with the usual cars.
    pub fn new(track: Arc<Track>, options: Options) -> Result<Self, PlaytestError> {
        Self::of(Ruleset::published(), track, options, Self::USUAL_CARS)
    }

    pub fn of(
        ruleset: Arc<Ruleset>,
        track: Arc<Track>,
        options: Options,
        cars: usize,
    ) -> Result<Self, PlaytestError> {
        if !Self::CARS.contains(&cars) {
            return Err(PlaytestError::Cars(cars));
        }
        let luck = &mut race_rng(0, 0);
        let game = ruleset.deal(track.clone(), options.clone(), luck)?;
        let distance = game.facts().finish.unsigned_abs().into();
        if distance > Self::MAX_DISTANCE {
            return Err(PlaytestError::TooLong(distance));
        }
        Race::start(game, &vec![Entrant::Driver; cars], luck, &mut ())?;
        let name = track.spec().name.trim();
        let label = if name.is_empty() { "Unnamed track" } else { name }.to_owned();
        Ok(Self { label, track, ruleset, options, cars, distance })
    }

    /// 2,000, or as many as take the same time.
    pub fn usual_races(&self) -> u64 {
        let usual = Self::USUAL_DISTANCE * Self::USUAL_CARS as u64;
        Playtest::USUAL_RACES * usual / usual.max(self.distance * self.cars as u64)
    }

    /// Labels two versions by the first thing in which they differ: their names, their rules, or one of the
    /// caller's own `names` for them.
    pub fn tell_apart(versions: [&mut Self; 2], names: impl IntoIterator<Item = [String; 2]>) {
        let by = |label: fn(&Self) -> String| [label(versions[0]), label(versions[1])];
        let is_one_track = versions[0].track == versions[1].track;
        let by_rules = is_one_track.then(|| by(words::rules_in_short));
        let labels = [by(|version| version.label.clone())].into_iter().chain(by_rules).chain(names);
        let mut labels = labels.filter(|[first, second]| first != second);
        let labels = labels.next().unwrap_or(["Now", "Before"].map(String::from));
        versions.into_iter().zip(labels).for_each(|(version, label)| version.label = label);
    }

    /// The mean place, counted from 1, of a driver who is as good as the rest.
    pub(super) fn even_place(&self) -> f64 {
        (self.cars as f64 + 1.0) / 2.0
    }

    /// That driver's share of the wins.
    pub(super) fn even_share(&self) -> f64 {
        1.0 / self.cars as f64
    }
}
