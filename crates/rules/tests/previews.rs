//! What a screen is offered in positions whose answers can be worked out on paper.

use heatkart_rules::*;
use rand::prelude::*;

const ME: Seat = Seat(0);

fn pile(ids: &str) -> Pile {
    ids.parse().unwrap()
}

fn plan(ids: &str) -> Action {
    Action::Plan { cards: Plan::new(pile(ids).iter()).unwrap() }
}

fn race(track: &str, switches: &[&str], cars: Vec<CarPosition>) -> Race {
    let (mut rng, mut options) = (SmallRng::seed_from_u64(0), Options::default());
    switches.iter().for_each(|name| options.switch_on(name).unwrap());
    let game = Game::deal(Track::built_in(track).unwrap(), options, &mut rng).unwrap();
    Race::from_position(game, &Position { cars, ..Position::default() }, &mut rng, &mut ()).unwrap()
}

fn act(race: &mut Race, seat: Seat, action: Action) {
    race.apply(seat, action, &mut SmallRng::seed_from_u64(0), &mut ()).unwrap();
}

fn prompt(race: &Race) -> Prompt {
    Prompt::new(race.game(), &race.view(ME)).unwrap()
}

fn offer(race: &Race, action: Action) -> Offer {
    prompt(race).offers.into_iter().find(|offer| offer.action == action).unwrap()
}

#[test]
fn stress_is_previewed_with_the_odds_of_the_deck() {
    let me =
        CarPosition { at: 29, engine: 1, hand: pile("2 S"), deck: pile("1 1 2 4 H 5"), ..Default::default() };
    let outcomes = offer(&race("usa", &[], vec![me]), plan("2 S")).outcomes;
    let seen: Vec<_> = outcomes.iter().map(|o| (o.at, o.odds.unwrap(), o.heat, o.spin_out)).collect();
    assert_eq!(seen, [(32, 0.5, 0, None), (33, 0.25, 1, None), (35, 0.25, 1, Some(32))]);
}

#[test]
fn gravel_is_in_the_cost_of_a_plan_by_the_lane_that_the_car_would_get() {
    let cost = |cars, ids| {
        let outcomes = offer(&race("south-africa", &[], cars), plan(ids)).outcomes;
        outcomes.iter().map(|o| (o.at, o.heat, o.gravel)).collect::<Vec<_>>()
    };
    let me = CarPosition { at: 12, hand: pile("0 2 4"), ..Default::default() };
    assert_eq!(cost(vec![me.clone()], "2"), [(14, 1, true)]);
    assert_eq!(cost(vec![me.clone()], "4"), [(16, 0, false)]);
    assert_eq!(cost(vec![CarPosition { engine: 0, ..me.clone() }], "2"), [(14, 0, false)]);
    let lapped = CarPosition { at: 16, hand: pile("1"), ..Default::default() };
    assert_eq!(cost(vec![CarPosition { at: 83, ..me }, lapped], "4"), [(87, 1, true)]);
}

#[test]
fn a_second_flip_comes_from_the_reshuffled_discard_pile() {
    let me =
        CarPosition { hand: pile("S S"), deck: pile("4 H"), discard: pile("1 1 1 3"), ..Default::default() };
    let outcomes = offer(&race("usa", &[], vec![me]), plan("S S")).outcomes;
    assert_eq!(outcomes.iter().map(|o| (o.at, o.odds.unwrap())).collect::<Vec<_>>(), [(5, 0.75), (7, 0.25)]);
}

#[test]
fn heat_that_a_flip_may_turn_over_may_be_supercooled_to_pay_for_a_card() {
    let (hand, deck) = (pile("S body-d intake-d"), pile("1 1 H"));
    let race =
        race("usa", &[], vec![CarPosition { at: 13, gear: 3, engine: 0, hand, deck, ..Default::default() }]);
    let seen = |ids| -> Vec<_> {
        offer(&race, plan(ids)).outcomes.iter().map(|o| (o.speed, o.unpaid, o.odds)).collect()
    };
    assert_eq!(seen("S body-d intake-d"), [(5, true, None), (10, false, None)]);
    assert_eq!(seen("body-d intake-d"), [(4, true, Some(1.0))]);
}

#[test]
fn without_the_memory_aid_heat_may_be_in_the_discard_pile_to_pay_for_a_card() {
    let rng = &mut SmallRng::seed_from_u64(0);
    let options = Options { memory_aid: false, ..Options::default() };
    let game = Game::deal(Track::built_in("usa").unwrap(), options, rng).unwrap();
    let (hand, deck, discard) = (pile("body-d intake-d"), pile("1"), pile("H"));
    let cars = vec![CarPosition { at: 13, engine: 0, hand, deck, discard, ..Default::default() }];
    let race = Race::from_position(game, &Position { cars, ..Position::default() }, rng, &mut ()).unwrap();
    let outcomes = offer(&race, plan("body-d intake-d")).outcomes;
    assert_eq!(outcomes.iter().map(|o| (o.speed, o.unpaid)).collect::<Vec<_>>(), [(4, true), (9, false)]);
}

#[test]
fn a_plan_counts_the_hit_and_the_inked_card_and_previews_the_item() {
    let me = CarPosition {
        at: 8,
        hand: pile("3"),
        ink: "2".parse().ok(),
        incoming: vec!["red-shell".parse().unwrap()],
        item: "mushroom".parse().ok(),
        ..Default::default()
    };
    let offer = offer(&race("baby-park", &["items"], vec![me]), plan("3"));
    assert_eq!((offer.outcomes[0].at, offer.outcomes[0].hit), (11, true));
    let [variant] = &offer.variants[..] else { panic!("{:?}", offer.variants) };
    assert_eq!(
        (variant.item, variant.outcomes[0].at),
        (Ruleset::published().find("mushroom").unwrap().ways(None).next(), 13)
    );
}

#[test]
fn a_plan_previews_each_speed_and_counts_the_symbols() {
    let me = CarPosition { at: 31, hand: pile("brakes-d tires-b"), ..Default::default() };
    let offer = offer(&race("usa", &[], vec![me]), plan("brakes-d tires-b"));
    assert_eq!((offer.outcomes[0].at, offer.outcomes[0].heat), (33, 0));
    let fast = &offer.variants[0];
    assert_eq!((fast.speed, fast.outcomes[0].at, fast.outcomes[0].heat), (Some(6), 37, 2));
}

#[test]
fn one_click_cools_slipstreams_and_reaches_the_discards() {
    let me = CarPosition { at: 5, hand: pile("1 2 S H H"), ..Default::default() };
    let lapped = CarPosition { at: 7 - 69, hand: pile("1"), ..Default::default() };
    let mut race = race("usa", &[], vec![me, lapped]);
    act(&mut race, ME, plan("1"));
    act(&mut race, Seat(1), plan("1"));
    let offer = offer(&race, Action::Slipstream { distance: 2 });
    assert_eq!(offer.path, [Action::Cool { count: 2 }, Action::Pass, Action::Slipstream { distance: 2 }]);
    assert_eq!(offer.discards.unwrap().cards, pile("2").iter().collect::<Vec<_>>());
}

/// On the front of Baby Park's first metal grid, with a shell and no Heat to pay for the corner.
fn on_the_grid(hand: &str, deck: &str) -> Race {
    let at = Track::built_in("baby-park").unwrap().spec().shortcuts[0].entry.last().copied().unwrap().into();
    let (hand, deck, item) = (pile(hand), pile(deck), "red-shell".parse().ok());
    let me = CarPosition { at, gear: 2, engine: 0, hand, deck, item, ..Default::default() };
    race("baby-park", &["items", "shortcuts"], vec![me])
}

#[test]
fn a_preview_takes_the_shortcut_where_the_road_means_a_spin_out() {
    let mut race = on_the_grid("4 S", "4");
    let ends = |offer: Offer| -> Vec<_> { offer.outcomes.iter().map(|o| (o.shortcut, o.spin_out)).collect() };
    assert_eq!(ends(offer(&race, plan("4 S"))), [(true, None)]);
    act(&mut race, ME, plan("4 S"));
    assert_eq!(ends(offer(&race, Action::Pass)), [(true, None)]);
    assert_eq!(prompt(&race).sequel, None, "the flip comes first");
}

#[test]
fn a_plan_previews_an_item_that_leaves_the_move_as_it_is() {
    let offer = offer(&on_the_grid("1 2", "4"), plan("1"));
    assert_eq!(offer.variants.iter().filter(|it| it.item.is_some() && !it.shortcut).count(), 1);
}

#[test]
fn without_a_flip_one_click_keeps_the_item_passes_the_shortcut_and_ends_the_turn() {
    let mut race = on_the_grid("1 2 3", "4");
    act(&mut race, ME, plan("1 2"));
    let last = prompt(&race).sequel.unwrap().sequel.unwrap();
    let end = last.offers.iter().find(|offer| offer.action == Action::Pass).unwrap();
    assert_eq!(end.path, [Action::Pass, Action::Drive { speed: 3, shortcut: false }, Action::Pass]);
    assert_eq!(end.discards.as_ref().unwrap().cards, pile("3").iter().collect::<Vec<_>>());
}

#[test]
fn a_chore_is_not_offered_before_the_move_nor_passed_by() {
    let scraps = Card::all().find(|card| card.face().scrap > 0).unwrap().to_string();
    let me = CarPosition { at: 9, hand: pile(&scraps), item: "mushroom".parse().ok(), ..Default::default() };
    let mut race = race("baby-park", &["items"], vec![me]);
    act(&mut race, ME, plan(&scraps));
    let Prompt { step, sequel, endings, .. } = prompt(&race);
    assert_eq!((step, sequel, endings), (Step::Item, None, vec![]));
}

#[test]
fn an_ending_takes_a_whole_chain_of_spin_boosts_and_spends_an_item_only_where_it_must() {
    let me = CarPosition { at: 9, hand: pile("1"), item: "mushroom".parse().ok(), ..Default::default() };
    let lapped = |at| CarPosition { at: at - 28, hand: pile("1"), ..Default::default() };
    let mut race = race("baby-park", &["items", "spin_boost"], vec![me, lapped(10), lapped(13)]);
    (0..3).for_each(|seat| act(&mut race, Seat(seat), plan("1")));
    let endings = prompt(&race).endings;
    let moves = |offer: &Offer| offer.path.iter().filter(|&&action| action != Action::Pass).count();
    let seen: Vec<_> = endings.iter().map(|offer| (offer.outcomes[0].at, moves(offer))).collect();
    assert_eq!(seen, [(10, 0), (12, 1), (15, 2)]);
    assert!(endings.iter().all(|offer| offer.path[0] == Action::Pass), "the mushroom is kept");
}

#[test]
fn a_missing_choice_says_why() {
    let mut race =
        race("usa", &[], vec![CarPosition { engine: 0, hand: pile("1 2 3"), ..Default::default() }]);
    let reasons: Vec<_> = prompt(&race).gears.into_iter().filter_map(|gear| gear.barred).collect();
    assert_eq!(reasons, ["the engine holds no Heat", "a car shifts two gears at most"]);
    act(&mut race, ME, plan("1"));
    assert_eq!(
        prompt(&race).barred,
        [Barred {
            action: Action::Boost,
            reason: Refusal::NoHeat.message(),
            why: "the engine holds no Heat".into()
        }]
    );
}

#[test]
fn a_direct_card_is_offered_where_its_own_cooldown_pays_for_it() {
    let direct = Action::Direct { card: "gas-d".parse().unwrap() };
    let reacting = |hand| {
        let me = CarPosition { at: 13, gear: 3, engine: 0, hand: pile(hand), ..Default::default() };
        let mut race = race("usa", &[], vec![me, CarPosition { legend: true, ..Default::default() }]);
        act(&mut race, ME, plan("1 1 1"));
        assert_eq!(prompt(&race).cooling, None);
        race
    };
    let outcomes = offer(&reacting("1 1 1 gas-d H"), direct).outcomes;
    assert_eq!(outcomes.iter().map(|o| (o.at, o.heat)).collect::<Vec<_>>(), [(20, 1)]);
    assert!(prompt(&reacting("1 1 1 gas-d")).barred.iter().any(|barred| barred.action == direct));
}
