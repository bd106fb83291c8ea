//! The Legends expansion's decks, Rivals and seasons. Rule cases cover the moves.

use std::collections::{BTreeMap, BTreeSet};

use heatkart_rules::*;
use rand::prelude::*;

const LEGEND: Entrant = Entrant::Legend { bonus: None };

fn at_level(level: u8) -> Options {
    Options { legend_level: Some(level), rivals: true, ..Options::default() }
}

/// The cards of a long race between twelve Legends, while all of them are in it.
fn cards_turned(level: u8) -> Vec<LegendCard> {
    let (rng, mut told) = (&mut SmallRng::seed_from_u64(level.into()), Vec::new());
    let options = Options { laps: Some(20), ..at_level(level) };
    let game = Game::deal(Track::built_in("usa").unwrap(), options, rng).unwrap();
    Race::start(game, &[LEGEND; MAX_CARS], rng, &mut told).unwrap();
    let card =
        |told: Told| if let Told::Event(Event::LegendCardTurned { card }) = told { Some(card) } else { None };
    told.into_iter().filter_map(card).take(72).collect()
}

fn rivals(race: &Race) -> BTreeSet<Seat> {
    let cars = race.public().cars;
    Seat::all(cars.len())
        .filter(|&seat| cars[seat].legend.as_ref().is_some_and(|legend| legend.rival))
        .collect()
}

#[test]
fn each_deck_of_a_level_gives_every_car_every_speed_once_with_its_stars_and_diamonds() {
    use LegendDeck::*;
    let (green, yellow, red) = (&[11, 17][..], &[9, 13, 15, 19][..], &[9, 11, 13, 15, 17, 19][..]);
    let levels = [
        vec![(Green, &[][..])],
        vec![(Green, green)],
        vec![(Green, green), (Yellow, yellow)],
        vec![(Yellow, yellow)],
        vec![(Yellow, yellow), (Red, red)],
        vec![(Red, red)],
    ];
    for (level, decks) in (1..).zip(levels) {
        for shuffle in cards_turned(level).chunks(12 * decks.len()) {
            for (seat, &(deck, stars)) in
                Seat::all(MAX_CARS).flat_map(|seat| decks.iter().map(move |it| (seat, it)))
            {
                let of_deck = shuffle.iter().filter(|card| card.deck == Some(deck));
                let mut dealt: Vec<_> = of_deck.map(|card| card.speeds[seat].unwrap()).collect();
                dealt.sort_by_key(|dealt| dealt.speed);
                let printed = (9..).zip([0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3]);
                let printed =
                    printed.map(|(speed, diamond)| Dealt { speed, diamond, star: stars.contains(&speed) });
                assert_eq!(dealt, printed.collect::<Vec<_>>(), "level {level}");
            }
        }
    }
}

#[test]
fn no_two_cars_share_a_speed_on_a_card() {
    for card in [3, 6].into_iter().flat_map(cards_turned) {
        assert_eq!(
            card.speeds.iter().flatten().map(|dealt| dealt.speed).collect::<BTreeSet<_>>().len(),
            MAX_CARS
        );
    }
}

#[test]
fn from_level_two_the_power_ups_are_two_of_each_pair() {
    assert!(cards_turned(1).iter().all(|card| card.power_up.is_none()));
    let cards = cards_turned(2);
    assert_eq!(cards.len(), 72);
    for shuffle in cards.chunks(36) {
        let mut counts = BTreeMap::new();
        for power_up in shuffle.iter().map(|card| card.power_up.unwrap()) {
            assert!(power_up.is_printed());
            *counts.entry(format!("{power_up:?}")).or_insert(0) += 1;
        }
        assert_eq!(counts.into_values().collect::<Vec<_>>(), [2; 18]);
    }
}

#[test]
fn in_a_single_race_the_rivals_are_the_two_legends_furthest_forward() {
    for seed in 0..10 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut start = |options| {
            let game = Game::deal(Track::built_in("usa").unwrap(), options, rng).unwrap();
            Race::start(game, &[Entrant::Driver, LEGEND, LEGEND, LEGEND, LEGEND], rng, &mut ()).unwrap()
        };
        let race = start(at_level(2));
        let front = race.public().order.into_iter().filter(|&seat| seat != Seat(0)).take(2);
        assert_eq!(rivals(&race), front.collect());
        assert!(rivals(&start(at_level(1))).is_empty());
        assert!(rivals(&start(Options { rivals: false, ..at_level(6) })).is_empty());
    }
}

#[test]
fn a_season_raises_the_level_and_takes_its_rivals_from_the_points() {
    let rng = &mut SmallRng::seed_from_u64(3);
    let options = Options { rising_level: true, ..at_level(4) };
    let mut season = Season::new(Fixture::of_season("1966").unwrap(), options, &[LEGEND; 6]).unwrap();
    for level in [4, 5, 6, 6] {
        let count = if season.races_run() == 0 { 0 } else { 2 };
        let leaders = season.standings().iter().take(count).map(|line| line.seat).collect();
        let race = season.start_race(rng, &mut ()).unwrap();
        assert_eq!((race.game().options().legend_level, rivals(&race)), (Some(level), leaders));
        season.record(&race);
    }
    assert!(season.is_over());
}

#[test]
fn a_level_that_does_not_exist_is_refused() {
    for level in [0, 7] {
        let race =
            Game::deal(Track::built_in("usa").unwrap(), at_level(level), &mut SmallRng::seed_from_u64(0));
        let season = Season::new(Fixture::of_season("1961").unwrap(), at_level(level), &[LEGEND]);
        assert_eq!([race.unwrap_err(), season.unwrap_err()], [0; 2].map(|_| SetupError::LegendLevel(level)));
    }
}
