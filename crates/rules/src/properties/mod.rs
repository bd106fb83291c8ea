//! Seeded races with random variants and options and random legal play, checked at every decision.
//!
//! `RACES=100000` makes each test run that many.

mod conservation;
mod decisions;
mod previews;
mod secrecy;

use std::sync::Arc;

use rand::prelude::*;

use crate::*;

/// Far beyond any race that is going to end.
const MOST_ROUNDS: u32 = 5_000;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("RACES").map_or(usual, |count| count.parse().unwrap())
}

fn any_track(rng: &mut SmallRng) -> Arc<Track> {
    let (_, built_in) = Track::all_built_in().choose(rng).unwrap();
    let mut spec =
        if rng.random_bool(0.4) { Track::built_in("baby-park").unwrap() } else { built_in.clone() }
            .spec()
            .clone();
    if rng.random_bool(0.3) {
        spec = spec.with_lanes(rng.random_range(1..=7));
    }
    let is_rough = rng.random_bool(0.3);
    for stretches in [&mut spec.gravel, &mut spec.flooded].into_iter().filter(|_| is_rough) {
        let first = rng.random_range(0..spec.length);
        let (last, lane) = (rng.random_range(first..spec.length), rng.random_range(0..spec.lanes));
        stretches.push(Stretch::Lanes { spaces: [first, last], lanes: vec![lane] });
    }
    Arc::new(Track::new(spec).unwrap())
}

/// The published game as often as not.
fn any_ruleset(rng: &mut SmallRng) -> Arc<Ruleset> {
    if rng.random() { Ruleset::published() } else { Variant::random(rng).ruleset().unwrap() }
}

fn any_options(track: &Track, ruleset: &Ruleset, rng: &mut SmallRng) -> Options {
    let mut options = Options::default();
    for name in Options::switches() {
        if rng.random() {
            options.switch_on(name).unwrap();
        }
    }
    options.shortcuts &= !track.spec().shortcuts.is_empty();
    options.laps = Some(rng.random_range(1..=if track.length() < 30 { 4 } else { 2 }));
    options.memory_aid = rng.random_bool(0.8);
    options.legend_bonus = rng.random_range(Options::LEGEND_BONUSES);
    options.legend_level = Options::LEGEND_LEVELS.choose(rng).filter(|_| rng.random_bool(0.7));
    options.event = RaceEvent::all().choose(rng).filter(|_| rng.random());
    if let Some(garage) = &mut options.garage {
        garage.decks = *[GarageDecks::Basic, GarageDecks::Advanced, GarageDecks::Both].choose(rng).unwrap();
        garage.deal = *[GarageDeal::Random, GarageDeal::Draft, GarageDeal::Snake, GarageDeal::Season]
            .choose(rng)
            .unwrap();
    }
    if rng.random_bool(0.3) {
        let most = *[1, 3, ItemMix::MAX_COUNT].choose(rng).unwrap();
        let count = |item| (item, ItemCount { a: rng.random_range(0..=most), b: rng.random_range(0..=most) });
        options.item_mix = Some(ItemMix(ruleset.items().iter().map(|rule| rule.id).map(count).collect()));
    }
    options
}

fn any_entrants(rng: &mut SmallRng) -> Vec<Entrant> {
    let legends = *[0.0, 0.0, 0.3, 0.7].choose(rng).unwrap();
    let count = rng.random_range(1..=MAX_CARS);
    (0..count)
        .map(|_| if rng.random_bool(legends) { Entrant::Legend { bonus: None } } else { Entrant::Driver })
        .collect()
}

/// A random race, and its record so far.
struct Run {
    race: Race,
    told: Vec<Told>,
    rng: SmallRng,
}

impl Run {
    fn new(seed: u64) -> Self {
        let (mut rng, mut told) = (SmallRng::seed_from_u64(seed), Vec::new());
        let (track, ruleset) = (any_track(&mut rng), any_ruleset(&mut rng));
        let game = ruleset.deal(track.clone(), any_options(&track, &ruleset, &mut rng), &mut rng).unwrap();
        let race = Race::start(game, &any_entrants(&mut rng), &mut rng, &mut told).unwrap();
        Self { race, told, rng }
    }

    /// Plays to the end, and calls `check` before every decision with a seat that is due.
    fn play(mut self, mut check: impl FnMut(&mut Self, Seat)) -> Self {
        while !self.race.is_over() {
            assert!(self.race.round() < MOST_ROUNDS, "the race does not end");
            let seat = self.race.due().choose(&mut self.rng).expect("a decision is due");
            check(&mut self, seat);
            let anyone = Seat::all(self.race.state.cars.len()).choose(&mut self.rng).unwrap();
            if self.rng.random_bool(0.0005) {
                self.race.retire(anyone, &mut self.rng, &mut self.told);
                continue;
            }
            // Now and then a seat that is not due takes its plan back.
            let seat = if self.rng.random_bool(0.05) && !self.race.actions(anyone).is_empty() {
                anyone
            } else {
                seat
            };
            let action = *self.race.actions(seat).choose(&mut self.rng).expect("a due seat has an action");
            self.race.apply(seat, action, &mut self.rng, &mut self.told).unwrap();
        }
        self
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        self.told.iter().filter_map(|told| if let Told::Event(event) = told { Some(*event) } else { None })
    }
}
