//! Asks the engine whom each item would find among a few cars.

use std::sync::Arc;

use heatkart_rules::{CarPosition, ItemRule, Options, Position, Race, Ruleset, Seat, Track, TrackSpec};
use rand::prelude::*;
use serde_json::json;

use crate::protocol::SampleRoad;

const SPACES: u16 = 14;
const CORNER: u16 = 11;
const CARS: [u16; 7] = [0, 3, 5, 6, 8, 10, 13];
const USER: u8 = 2;

pub fn sample_road(ruleset: &Arc<Ruleset>) -> SampleRoad {
    // So long that no reach goes round the back of the lap.
    let spec = json!({"length": Track::MAX_LENGTH, "corners": [{"at": CORNER, "limit": 5}]});
    let spec: TrackSpec = serde_json::from_value(spec).expect("these are a track's keys");
    let track = Arc::new(Track::new(spec).expect("the track is sound"));
    let luck = &mut SmallRng::seed_from_u64(1);
    let car = |at: u16| CarPosition {
        at: at.into(),
        hand: "1 2".parse().expect("they are cards"),
        ..CarPosition::default()
    };
    let position = Position { cars: CARS.map(car).into(), ..Position::default() };
    let game = ruleset.deal(track, Options::default(), luck).expect("the base rules fit any ruleset");
    let race = Race::from_position(game, &position, luck, &mut ()).expect("the position is sound");
    let found =
        |rule: &ItemRule| (rule.id.to_string(), race.reach(Seat(USER), rule).map(Seat::index).collect());
    let found = ruleset.items().iter().map(found).collect();
    SampleRoad { spaces: SPACES, corner: CORNER, cars: CARS.into(), user: USER.into(), found }
}

#[test]
fn each_aim_finds_its_own_cars() {
    let variant =
        "items.bomb = { aim = 'all', within = 2 }\nitems.oil.aim = 'behind'\nitems.hail.aim = 'all-ahead'";
    let ruleset = toml::from_str::<heatkart_rules::Variant>(variant).unwrap().ruleset().unwrap();
    let found = sample_road(&ruleset).found;
    let expected: [(_, &[usize]); 6] = [
        ("bomb", &[1, 3]),
        ("oil", &[1]),
        ("hail", &[3, 4, 5, 6]),
        ("blue-shell", &[6]),
        ("horn", &[3]),
        ("star", &[]),
    ];
    for (item, cars) in expected {
        assert_eq!(found[item], cars, "{item}");
    }
}
