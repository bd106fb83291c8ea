//! The position after a case's round.

use std::collections::BTreeMap;

use heatkart_rules::{CarView, Item, Mine, Piles, Race, Seat, Status};
use serde::Serialize;

use super::Case;

/// The referee's line for one case.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Verdict {
    Played(Answer),
    Refused {
        error: String,
        /// Its name, unless the case was only miswritten.
        #[serde(skip_serializing_if = "Option::is_none")]
        refusal: Option<&'static str>,
    },
}

/// Every car by its name, and the bananas.
#[derive(Debug, Serialize)]
pub struct Answer {
    cars: BTreeMap<String, CarAnswer>,
    bananas: Vec<u16>,
}

#[derive(Debug, Serialize)]
struct CarAnswer {
    at: i32,
    lane: i8,
    /// Among the cars that have finished so far.
    place: Option<usize>,
    out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    impeding: Option<bool>,
    #[serde(flatten)]
    driver: Option<DriverAnswer>,
}

#[derive(Debug, Serialize)]
struct DriverAnswer {
    gear: u8,
    engine: u16,
    hand: String,
    deck: String,
    top: String,
    discard: String,
    item: String,
    used: u8,
    coins: u8,
    incoming: Vec<Item>,
    ink: String,
    shortcuts: u8,
}

impl Answer {
    pub(super) fn of(case: &Case, race: &Race) -> Self {
        let mut public = race.public();
        let mut finishers = race.standings();
        finishers.retain(|seat| matches!(race.status(*seat), Status::Finished { .. }));
        let answer = |seat: Seat| {
            let car = &public.cars[seat];
            let answer = CarAnswer {
                at: car.at,
                lane: car.lane,
                place: finishers.iter().position(|&finisher| finisher == seat).map(|index| index + 1),
                out: matches!(car.status, Status::Out { .. }),
                impeding: car.legend.as_ref().map(|legend| legend.impeding),
                driver: car.legend.is_none().then(|| DriverAnswer::of(car, &race.mine(seat, true))).flatten(),
            };
            (case.cars[seat].name.clone(), answer)
        };
        let cars = Seat::all(case.cars.len()).map(answer).collect();
        public.bananas.sort_unstable();
        Self { cars, bananas: public.bananas }
    }
}

impl DriverAnswer {
    fn of(car: &CarView, mine: &Mine) -> Option<Self> {
        let Piles::Counted { deck, discard } = mine.piles else { return None };
        let top: Vec<String> = car.top.iter().rev().map(ToString::to_string).collect();
        Some(Self {
            gear: car.gear,
            engine: car.engine,
            hand: mine.hand.to_string(),
            deck: deck.to_string(),
            top: top.join(" "),
            discard: discard.to_string(),
            item: mine.item.map(|item| item.to_string()).unwrap_or_default(),
            used: car.used,
            coins: car.coins,
            incoming: car.incoming.clone(),
            ink: car.ink.map(|card| card.to_string()).unwrap_or_default(),
            shortcuts: car.shortcuts,
        })
    }
}
