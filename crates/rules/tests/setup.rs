//! What happens before and between races: grids, decks, drafts, weather and seasons.

use std::collections::HashSet;
use std::sync::Arc;

use heatkart_rules::*;
use rand::prelude::*;

fn rng() -> SmallRng {
    SmallRng::seed_from_u64(7)
}

fn game(track: &str, options: Options) -> Arc<Game> {
    Game::deal(Track::built_in(track).unwrap(), options, &mut rng()).unwrap()
}

fn start(options: Options, drivers: usize) -> Race {
    Race::start(game("usa", options), &vec![Entrant::Driver; drivers], &mut rng(), &mut ()).unwrap()
}

fn garage(deal: GarageDeal) -> Options {
    Options { garage: Some(Garage { deal, ..Garage::default() }), ..Options::default() }
}

/// Plays the draft, and gives each decision's grid place, step and market size.
fn draft(race: &mut Race) -> Vec<(usize, Step, usize)> {
    let mut decisions = Vec::new();
    while let Stage::Draft { seat, .. } = race.public().stage {
        let public = race.public();
        let place = public.order.iter().position(|&other| other == seat).unwrap();
        decisions.push((place, race.step(seat).unwrap(), public.market.len()));
        race.apply(seat, race.actions(seat)[0], &mut rng(), &mut ()).unwrap();
    }
    decisions
}

fn finish(race: &mut Race, rng: &mut SmallRng) {
    while let Some(seat) = race.due().first() {
        race.apply(seat, *race.actions(seat).choose(rng).unwrap(), rng, &mut ()).unwrap();
    }
}

#[test]
fn the_grid_fills_each_row_from_the_race_line() {
    let public = start(Options::default(), 5).public();
    let spots: Vec<_> =
        public.order.iter().map(|&seat| (public.cars[seat].at, public.cars[seat].lane)).collect();
    assert_eq!(spots, [(-1, 0), (-1, 1), (-2, 0), (-2, 1), (-3, 0)]);
    assert!(public.cars.iter().all(|car| (car.hand, car.deck, car.engine, car.gear) == (7, 11, 6, 1)));
}

#[test]
fn the_catalog_has_every_card_item_and_event() {
    let catalog = Catalog::default();
    let count = |deck| catalog.cards.iter().filter(|face| face.deck == Some(deck)).count();
    assert_eq!((count(CardDeck::Basic) + count(CardDeck::Advanced), count(CardDeck::Sponsor)), (64, 11));
    assert_eq!(
        catalog.items.iter().fold((0, 0), |(a, b), item| (a + item.rule.a, b + item.rule.b)),
        (24, 46)
    );
    assert_eq!((catalog.items.len(), catalog.events.len(), catalog.seasons.len()), (12, 22, 6));
    let plain = [Card::ZERO].into_iter().chain(Card::SPEEDS).chain([Card::FIVE, Card::STRESS, Card::HEAT]);
    assert_eq!(plain.collect::<Pile>().to_string(), "0 1 2 3 4 5 S H");
    for season in catalog.seasons {
        assert_eq!(Fixture::of_season(&season.id).unwrap().len(), season.races.len());
    }
}

#[test]
fn a_smooth_start_has_the_stress_in_the_discard_pile() {
    let race = start(Options { event: Some(RaceEvent::SmoothStart), ..Options::default() }, 1);
    let Piles::Counted { deck, discard } = race.view(Seat(0)).mine.piles else {
        panic!("the memory aid is on")
    };
    assert_eq!((discard.to_string().as_str(), deck.count(Card::STRESS)), ("S S S", 0));
}

#[test]
fn after_the_draft_each_driver_consults_the_mechanics_in_grid_order() {
    let mut race =
        start(Options { event: Some(RaceEvent::ConsultingTheMechanics), ..garage(GarageDeal::Season) }, 2);
    while race.step(race.due().first().unwrap()) != Some(Step::Consult) {
        let seat = race.due().first().unwrap();
        race.apply(seat, race.actions(seat)[0], &mut rng(), &mut ()).unwrap();
    }
    let grid = race.public().order;
    for (&seat, more) in grid.iter().zip([true, false]) {
        assert_eq!(
            (race.public().stage, race.public().cars[seat].hand),
            (Stage::Draft { seat, round: 0 }, 0)
        );
        race.apply(seat, Action::Consult { more }, &mut rng(), &mut ()).unwrap();
    }
    let heat_and_stress = |&seat: &Seat| {
        let View { public, mine } = race.view(seat);
        let Piles::Counted { deck, .. } = mine.piles else { panic!("the memory aid is on") };
        (public.cars[seat].engine, deck.count(Card::STRESS) + mine.hand.count(Card::STRESS))
    };
    assert_eq!(grid.iter().map(heat_and_stress).collect::<Vec<_>>(), [(7, 4), (5, 2)]);
}

#[test]
fn a_track_without_item_boxes_gets_one_in_each_long_sector() {
    assert_eq!(Track::built_in("usa").unwrap().item_boxes(), [0, 22, 41]);
    let short = "length = 12\ncorners = [{ at = 2, limit = 3 }, { at = 7, limit = 3 }]";
    assert_eq!(Track::new(toml::from_str(short).unwrap()).unwrap().item_boxes(), [10]);
}

#[test]
fn impossible_tables_are_refused_with_the_reason() {
    let deal = |options| Game::deal(Track::built_in("usa").unwrap(), options, &mut rng()).unwrap_err();
    assert_eq!(deal(Options { shortcuts: true, ..Options::default() }), SetupError::NoShortcuts);
    assert_eq!(deal(Options { laps: Some(0), ..Options::default() }), SetupError::Laps(0));
    assert_eq!(deal(Options { legend_bonus: 7, ..Options::default() }), SetupError::LegendBonus(7));
    for count in [0, 13] {
        let race =
            Race::start(game("usa", Options::default()), &vec![Entrant::Driver; count], &mut rng(), &mut ());
        assert_eq!(race.unwrap_err(), SetupError::Cars(count));
    }
}

#[test]
fn a_draft_goes_from_the_back_then_the_front_then_the_back() {
    let mut race = start(garage(GarageDeal::Draft), 2);
    let picks: Vec<_> = draft(&mut race).iter().map(|&(place, _, market)| (place, market)).collect();
    assert_eq!(picks, [(1, 5), (0, 4), (0, 5), (1, 4), (1, 5), (0, 4)]);
    assert!(race.public().cars.iter().all(|car| car.upgrades.len() == 3 && car.hand + car.deck == 18));
}

#[test]
fn a_snake_draft_gives_four_and_takes_one_back() {
    let mut race = start(garage(GarageDeal::Snake), 2);
    let round = [(1, Step::Pick, 7), (0, Step::Pick, 6), (0, Step::Pick, 5), (1, Step::Pick, 4)];
    assert_eq!(
        draft(&mut race),
        [&round[..], &round, &[(1, Step::GiveUp, 0), (0, Step::GiveUp, 0)]].concat()
    );
    assert!(race.public().cars.iter().all(|car| car.upgrades.len() == 3));
}

#[test]
fn a_random_deal_keeps_to_the_chosen_deck_and_boxes() {
    let garage = Some(Garage { decks: GarageDecks::Advanced, deal: GarageDeal::Random });
    let public = start(Options { garage, ..Options::default() }, 12).public();
    let upgrades: Vec<_> = public.cars.iter().flat_map(|car| car.upgrades.clone()).collect();
    assert_eq!((upgrades.len(), public.stage), (36, Stage::Planning));
    assert!(
        upgrades
            .iter()
            .all(|card| card.face().deck != Some(CardDeck::Basic) && card.face().expansion.is_none())
    );
}

#[test]
fn a_mulligan_costs_a_heat_and_comes_once() {
    let mut race = start(Options { mulligan: true, ..Options::default() }, 1);
    race.apply(Seat(0), Action::Mulligan, &mut rng(), &mut ()).unwrap();
    let car = &race.public().cars[0];
    assert_eq!((car.engine, car.hand, car.deck, car.discard), (5, 7, 11, 1));
    assert_eq!(race.check(Seat(0), Action::Mulligan), Err(Refusal::Spent));
}

#[test]
fn each_weather_changes_the_set_up() {
    let expected = [(6, 10, 0), (7, 11, 0), (6, 12, 0), (5, 11, 0), (3, 14, 0), (3, 11, 3)];
    for (weather, expected) in Weather::ALL.into_iter().zip(expected) {
        let spec = GameSpec { weather: Some(weather), ..game("usa", Options::default()).spec().clone() };
        let race =
            Race::start(Arc::new(spec.try_into().unwrap()), &[Entrant::Driver], &mut rng(), &mut ()).unwrap();
        let car = &race.public().cars[0];
        assert_eq!((car.engine, car.deck, car.discard), expected, "{weather:?}");
    }
}

#[test]
fn a_chicane_shares_a_corner_token_and_has_a_sector_token_after_its_second_line() {
    let (mut rng, mut seen) = (rng(), HashSet::new());
    for _ in 0..100 {
        let options = Options { weather: true, ..Options::default() };
        let game = Game::deal(Track::built_in("japan").unwrap(), options, &mut rng).unwrap();
        let second = game.token(1).unwrap();
        assert_eq!(game.token(0), (!second.is_for_sector()).then_some(second));
        assert!((1..5).filter(|&corner| game.token(corner) == Some(second)).count() <= 2);
        seen.insert(format!("{second:?}"));
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn an_event_changes_the_set_up_and_its_sponsors_count_towards_the_hand() {
    let with = |event| Options { event: Some(event), ..Options::default() };
    let car = &start(with(RaceEvent::SafetyRules), 1).public().cars[0];
    assert_eq!((car.engine, car.hand, car.deck), (4, 6, 12));
    assert_eq!(game("usa", with(RaceEvent::RecordCrowds)).spec().laps, 3);
    assert_eq!(game("spain", with(RaceEvent::Strike)).spec().laps, 1);
    assert_eq!(
        game("japan", with(RaceEvent::Inauguration)).facts().press,
        [false, true, false, false, false]
    );
}

#[test]
fn a_legend_has_each_speed_once_in_ten_rounds() {
    let (mut told, game) = (Vec::new(), game("usa", Options { laps: Some(4), ..Options::default() }));
    assert!(
        Race::start(game, &[Entrant::Legend { bonus: Some(2) }], &mut rng(), &mut told).unwrap().is_over()
    );
    let paced = |told| {
        if let Told::Event(Event::LegendPaced { top_speed, .. }) = told { Some(top_speed) } else { None }
    };
    let speeds: Vec<u8> = told.into_iter().filter_map(paced).collect();
    assert!(speeds.len() >= 20);
    for ten in speeds.chunks_exact(10) {
        assert_eq!(ten.iter().copied().collect::<HashSet<_>>(), (12..=21).collect());
    }
}

#[test]
fn a_season_scores_its_races_and_puts_the_leader_on_pole() {
    let mut rng = rng();
    let mut season =
        Season::new(Fixture::of_season("1961").unwrap(), Options::default(), &[Entrant::Driver; 3]).unwrap();
    for number in 1..=3 {
        let mut race = season.start_race(&mut rng, &mut ()).unwrap();
        if number > 1 {
            assert_eq!(
                race.public().order[..],
                season.standings().iter().map(|line| line.seat).collect::<Vec<_>>()
            );
        }
        assert_eq!(
            draft(&mut race),
            [(2, Step::Pick, 6), (1, Step::Pick, 5), (0, Step::Pick, 4), (2, Step::Swap, 3)]
        );
        assert!(race.public().cars.iter().all(|car| car.upgrades.len() == number));
        finish(&mut race, &mut rng);
        season.record(&race);
        let points = |seat| {
            season.standings().iter().find(|line| line.seat == seat).unwrap().scores[number - 1].points
        };
        // The third race is the strike, with 2 more points for the winner.
        let expected = if number == 3 { [11, 6, 4] } else { [9, 6, 4] };
        assert_eq!(race.standings().into_iter().map(points).collect::<Vec<_>>(), expected);
    }
    assert!(season.is_over());
}
