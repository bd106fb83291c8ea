//! Whole races, driven by the built-in levels through the real engine.

use std::sync::Arc;

use heatkart_bots::{Level, weigh};
use heatkart_rules::{
    Action, CarPosition, Entrant, Game, Garage, GarageDeal, Options, Plan, Position, Race, RaceEvent, Seat,
    Track, TrackSpec, Variant, View,
};
use rand::prelude::*;

/// One lap with a random mix of every option, often under a random variant: three drivers and up to three Legends.
fn any_race(rng: &mut SmallRng) -> Race {
    let track = Track::all_built_in().choose(rng).unwrap().1.clone();
    let mut options = Options { laps: Some(1), ..Options::default() };
    Options::switches().filter(|_| rng.random()).for_each(|name| options.switch_on(name).unwrap());
    options.shortcuts &= !track.spec().shortcuts.is_empty();
    let deal =
        *[GarageDeal::Random, GarageDeal::Draft, GarageDeal::Snake, GarageDeal::Season].choose(rng).unwrap();
    options.garage = options.garage.map(|garage| Garage { deal, ..garage });
    options.event = RaceEvent::all().choose(rng).filter(|_| rng.random());
    options.legend_level = Options::LEGEND_LEVELS.choose(rng).filter(|_| rng.random());
    let mut entrants = vec![Entrant::Driver; 3];
    entrants.resize(rng.random_range(3..=6), Entrant::Legend { bonus: None });
    let variant = if rng.random() { Variant::random(rng) } else { Variant::default() };
    Race::start(variant.ruleset().unwrap().deal(track, options, rng).unwrap(), &entrants, rng, &mut ())
        .unwrap()
}

fn start(track: Arc<Track>, options: Options, entrants: &[Entrant], rng: &mut SmallRng) -> Race {
    Race::start(Game::deal(track, options, rng).unwrap(), entrants, rng, &mut ()).unwrap()
}

/// Plays to the end. The engine refuses any action that is not legal.
fn drive(mut race: Race, rng: &mut SmallRng, mut choose: impl FnMut(&Race, &View, &[Action]) -> Action) {
    while let Some(seat) = race.due().first() {
        let action = choose(&race, &race.aided_view(seat), &race.actions(seat));
        race.apply(seat, action, rng, &mut ()).unwrap();
        assert!(race.round() < 400, "the race does not end");
    }
}

fn choose(level: Level, race: &Race, view: &View, legal: &[Action]) -> Action {
    level.choose(race.game(), view, legal, &mut SmallRng::seed_from_u64(race.round().into()))
}

#[test]
fn any_level_can_take_over_any_decision_under_any_rules() {
    let (rng, turns) = (&mut SmallRng::seed_from_u64(1), &mut SmallRng::seed_from_u64(2));
    for _ in 0..40 {
        drive(any_race(rng), rng, |race, view, legal| {
            Level::ALL.choose(turns).unwrap().choose(race.game(), view, legal, turns)
        });
    }
}

#[test]
fn every_level_finishes_races_under_any_variant() {
    let rng = &mut SmallRng::seed_from_u64(4);
    for _ in 0..30 {
        let mut options = Options { items: true, laps: Some(2), ..Options::default() };
        (options.shortcuts, options.spin_boost) = rng.random();
        let ruleset = Variant::random(rng).ruleset().unwrap();
        let game = ruleset.deal(Track::built_in("baby-park").unwrap(), options, rng).unwrap();
        let race = Race::start(game, &[Entrant::Driver; Level::ALL.len()], rng, &mut ()).unwrap();
        drive(race, rng, |race, view, legal| choose(Level::ALL[view.mine.seat.index()], race, view, legal));
    }
}

#[test]
fn every_level_drives_tracks_at_the_limits() {
    let rng = &mut SmallRng::seed_from_u64(3);
    let usa = Track::built_in("usa").unwrap().spec().clone();
    let corner = |at| heatkart_rules::Corner { at, limit: 6, legend_line: None, ..usa.corners[0] };
    let specs = [
        TrackSpec { length: 5, laps: 9, lanes: 1, corners: vec![], ..usa.clone() },
        TrackSpec {
            length: 400,
            laps: 1,
            lanes: 32,
            corners: (1..200).map(|n| corner(2 * n)).collect(),
            ..usa.clone()
        },
        TrackSpec { laps: 1, heat: 0, stress: 0, ..usa.clone() },
    ];
    for spec in specs {
        let options = Options { items: true, spin_boost: true, ..Options::default() };
        let race = start(Arc::new(Track::new(spec).unwrap()), options, &[Entrant::Driver; 4], rng);
        drive(race, rng, |race, view, legal| {
            choose(Level::ALL[1 + view.mine.seat.index()], race, view, legal)
        });
    }
}

#[test]
fn every_weighed_path_is_legal_and_one_view_gets_one_answer() {
    let rng = &mut SmallRng::seed_from_u64(5);
    for _ in 0..3 {
        drive(any_race(rng), rng, |race, view, legal| {
            let choices = weigh(race.game(), view);
            assert_eq!(weigh(race.game(), view), choices);
            assert!(legal.iter().all(|action| choices.iter().any(|choice| choice.path.contains(action))));
            for choice in &choices {
                assert!(choice.outlook.cost.is_finite() && (0.0..=1.001).contains(&choice.outlook.win));
                let (mut race, luck) = (race.clone(), &mut SmallRng::seed_from_u64(0));
                choice
                    .path
                    .iter()
                    .for_each(|&action| race.apply(view.mine.seat, action, luck, &mut ()).unwrap());
            }
            choices[0].path[0]
        });
    }
}

#[test]
fn champion_overrules_ace_only_in_close_calls_and_always_in_the_same_way() {
    let (rng, mut overruled) = (&mut SmallRng::seed_from_u64(8), 0);
    let race = start(Track::built_in("italy").unwrap(), Options::default(), &[Entrant::Driver], rng);
    drive(race, rng, |race, view, legal| {
        let decide =
            |level: Level, seed| level.decide(race.game(), view, legal, &mut SmallRng::seed_from_u64(seed));
        let (path, choices) = (decide(Level::Champion, 0), weigh(race.game(), view));
        assert_eq!(path, decide(Level::Champion, 1));
        if path != decide(Level::Ace, 0) {
            let chosen = choices.iter().find(|choice| choice.path == path).unwrap();
            assert!(chosen.outlook.cost < choices[0].outlook.cost + 0.25);
            overruled += 1;
        }
        path[0]
    });
    assert!(overruled > 0);
}

#[test]
fn a_rookie_never_discards_and_club_does() {
    let discards = |level| {
        let (rng, mut count) = (&mut SmallRng::seed_from_u64(6), 0);
        let race = start(Track::built_in("usa").unwrap(), Options::default(), &[Entrant::Driver], rng);
        drive(race, rng, |race, view, legal| {
            let action = choose(level, race, view, legal);
            count += u32::from(matches!(action, Action::Discard { .. }));
            action
        });
        count
    };
    assert_eq!(discards(Level::Rookie), 0);
    assert!(discards(Level::Club) > 0);
}

#[test]
fn the_search_counts_on_a_direct_card_that_its_own_cooldown_pays_for() {
    // Three 1s end four spaces short of the finish, which the card makes up.
    let finish = |hand: &str, engine| {
        let rng = &mut SmallRng::seed_from_u64(7);
        let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), rng).unwrap();
        let (at, hand) = (game.facts().finish - 7, hand.parse().unwrap());
        // The car behind has the adrenaline, whose cooldown would pay as well.
        let behind = CarPosition { legend: true, ..CarPosition::default() };
        let cars = vec![CarPosition { at, gear: 3, engine, hand, ..CarPosition::default() }, behind];
        let race =
            Race::from_position(game, &Position { cars, ..Position::default() }, rng, &mut ()).unwrap();
        let ones = Action::Plan { cards: Plan::new(["1".parse().unwrap(); 3]).unwrap() };
        let choices = weigh(race.game(), &race.aided_view(Seat(0)));
        choices.iter().find(|choice| choice.path[0] == ones).unwrap().outlook.finish
    };
    assert_eq!(finish("1 1 1 gas-d H", 0), finish("1 1 1 gas-d H", 1));
    assert!(finish("1 1 1 gas-d H", 0) < finish("1 1 1 gas-d S", 0));
}
