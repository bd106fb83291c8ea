//! The races that `ace` trains on: every module, every kind of field, and tracks and variants made up on the spot.

use std::str::FromStr;
use std::sync::Arc;

use heatkart_rules::{Entrant, Game, Garage, GarageDeal, Options, RaceEvent, Track, UnknownName, Variant};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};

use super::{BABY_PARK, benchmark_track};
use crate::invent;

/// Who else is in the races.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Company {
    Any,
    /// Under the base rules, as is `Legends`.
    Alone,
    /// Legends, drivers or both.
    Rivals,
    Legends,
}

impl FromStr for Company {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let named = [
            ("any", Self::Any),
            ("alone", Self::Alone),
            ("rivals", Self::Rivals),
            ("legends", Self::Legends),
        ];
        UnknownName::find("company", id, named)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    TrainingDriver,
    Club,
    Legend(i8),
}

impl Entry {
    pub fn entrant(self) -> Entrant {
        if let Self::Legend(bonus) = self { Entrant::Legend { bonus: Some(bonus) } } else { Entrant::Driver }
    }
}

pub(super) fn draw(company: Company, rng: &mut impl Rng) -> (Arc<Game>, Vec<Entry>) {
    let is_plain = matches!(company, Company::Alone | Company::Legends) || rng.random_bool(0.25);
    let is_kart = !is_plain && rng.random_bool(0.7);
    let track = if rng.random_bool(if is_plain { 0.25 } else { 0.65 }) {
        let mut spec = invent::track(is_kart && rng.random_bool(0.85), rng);
        // Racing in single file is unlike any other, and takes more than its share of races to learn.
        if spec.gravel.is_empty() && spec.flooded.is_empty() && rng.random_bool(0.15) {
            spec.lanes = 1;
        }
        Arc::new(Track::new(spec).expect("an invented track is sound"))
    } else {
        benchmark_track(if is_kart && rng.random_bool(0.8) {
            BABY_PARK
        } else {
            rng.random_range(0..=BABY_PARK)
        })
    };
    let variant = match rng.random_range(0..10) {
        0..2 if !is_plain => Variant::random(rng),
        2..5 if is_kart => invent::items(rng),
        _ => Variant::default(),
    };
    let mut options = Options::default();
    if is_kart {
        (options.items, options.spin_boost) = (rng.random_bool(0.85), rng.random_bool(0.65));
        options.shortcuts = rng.random_bool(0.85) && !track.spec().shortcuts.is_empty();
        options.one_pile = rng.random_bool(0.1);
    }
    if !is_plain && rng.random_bool(if is_kart { 0.1 } else { 0.75 }) {
        add_modules(&mut options, rng);
    }
    let ruleset = variant.ruleset().expect("an invented variant is sound");
    (ruleset.deal(track, options, rng).expect("the options suit the track"), field(company, rng))
}

fn add_modules(options: &mut Options, rng: &mut impl Rng) {
    // Dealt at random, so that every card gets tried.
    options.garage = rng.random_bool(0.9).then_some(Garage { deal: GarageDeal::Random, ..Garage::default() });
    options.weather = rng.random_bool(0.8);
    [options.heavy_rain, options.tunnel_vision, options.rocky_roads, options.rivals] = rng.random();
    options.event = RaceEvent::all().choose(rng).filter(|_| rng.random_bool(0.4));
    options.legend_level = Options::LEGEND_LEVELS.choose(rng).filter(|_| rng.random());
}

fn field(company: Company, rng: &mut impl Rng) -> Vec<Entry> {
    const ALONE: f32 = 0.05;
    const LEGENDS: f32 = 0.22;
    let cars = if rng.random_bool(0.85) { 6 } else { rng.random_range(2..=10) };
    let bonus = *[0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6].choose(rng).expect("there are some");
    let kind: f32 = rng.random_range(match company {
        Company::Any => 0.0..1.0,
        Company::Alone => 0.0..ALONE,
        Company::Rivals => ALONE..1.0,
        Company::Legends => ALONE..LEGENDS,
    });
    let rival = |seat: usize| match seat {
        _ if kind < LEGENDS => Entry::Legend(bonus),
        // A second trainee costs less than a second race.
        1 => Entry::TrainingDriver,
        _ if kind > 0.95 && seat.is_multiple_of(2) => Entry::Legend(bonus),
        _ => Entry::Club,
    };
    let rivals = (1..if kind < ALONE { 1 } else { cars }).map(rival);
    [Entry::TrainingDriver].into_iter().chain(rivals).collect()
}
