//! Luck as a case writes it down.

use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::RangeInclusive;

use heatkart_rules::{Card, Chance, Dealt, Draw, Game, Item, MAX_CARS, Pile, PowerUp, Seat, SetupError};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::case::Cards;
use super::{Case, CaseError, fault};

/// Deals what the case lists, and at random once a list runs out.
///
/// The engine cannot be refused an answer, so an impossible draw is noted and another is dealt.
pub(super) struct Script {
    cars: Vec<Luck>,
    power_up: Option<PowerUp>,
    /// Those that a Legend can be dealt.
    speeds: RangeInclusive<u8>,
    rng: SmallRng,
    impossible: Option<String>,
}

#[derive(Default)]
struct Luck {
    name: String,
    cards: VecDeque<Card>,
    sponsors: VecDeque<Card>,
    items: VecDeque<Item>,
    dealt: Option<Dealt>,
    victim: Option<Seat>,
}

impl Script {
    pub fn new(case: &Case, game: &Game) -> Result<Self, CaseError> {
        if case.cars.len() > MAX_CARS {
            return Err(fault(SetupError::Cars(case.cars.len())));
        }
        let mut cars: Vec<Luck> = Vec::new();
        for car in &case.cars {
            if cars.iter().any(|other| other.name == car.name) {
                return Err(fault(format!("two cars are called {}", car.name)));
            }
            let mut luck = Luck {
                name: car.name.clone(),
                sponsors: car.sponsor_draws.0.clone().into(),
                items: car.item_draws.clone().into(),
                ..Luck::default()
            };
            if !car.legend {
                luck.cards = Cards::try_from(car.draws.clone()).map_err(fault)?.0.into();
            } else if !car.draws.is_empty() {
                let (least, most) = game.legend_speeds().into_inner();
                let not_a_speed = |_| {
                    fault(format!("{} is a Legend, so `draws` is one speed from {least} to {most}", car.name))
                };
                luck.dealt = Some(game.dealt(car.draws.trim().parse().map_err(not_a_speed)?, car.star));
            }
            if car.star && luck.dealt.is_none() {
                return Err(fault(format!(
                    "{} has a `star`, so it must be a Legend that `draws` a speed",
                    car.name
                )));
            }
            cars.push(luck);
        }
        let power_up = case.power_up.map(|[star, rival]| PowerUp { star, rival });
        if power_up.is_some_and(|card| !card.is_printed()) {
            return Err(fault(
                "`power_up` is a star's ability and then a Rival's, and no card has that pair",
            ));
        }
        Ok(Self {
            cars,
            power_up,
            speeds: game.legend_speeds(),
            rng: SmallRng::seed_from_u64(0),
            impossible: None,
        })
    }

    pub fn set_victim(&mut self, seat: Seat, victim: Seat) {
        self.cars[seat].victim = Some(victim);
    }

    /// Fails if a listed draw could not happen.
    pub fn check(&mut self) -> Result<(), CaseError> {
        self.impossible
            .take()
            .map_or(Ok(()), |why| Err(CaseError { text: why, refusal: Some("impossible-draw") }))
    }

    /// The same at the end, when the named victim of a random theft must have been robbed too.
    pub fn check_all_used(&mut self) -> Result<(), CaseError> {
        for seat in Seat::all(self.cars.len()) {
            if self.cars[seat].victim.is_some() {
                self.object(seat, "that car's item", "it holds none");
            }
        }
        self.check()
    }

    fn object(&mut self, seat: Seat, what: impl Display, why: &str) {
        self.impossible.get_or_insert_with(|| format!("{} cannot draw {what}: {why}", self.cars[seat].name));
    }

    fn listed_speed(&mut self, seat: Seat) -> Option<Dealt> {
        let (dealt, speeds) = (self.cars[seat].dealt.take()?, self.speeds.clone());
        let why = format!("a Legend's speed is {} to {}", speeds.start(), speeds.end());
        self.allow(seat, Some(dealt.speed), |speed| speeds.contains(speed), &why).and(Some(dealt))
    }

    /// `listed`, if there is one and it is `possible`.
    fn allow<T: Display>(
        &mut self,
        seat: Seat,
        listed: Option<T>,
        possible: impl Fn(&T) -> bool,
        why: &str,
    ) -> Option<T> {
        let listed = listed?;
        if !possible(&listed) {
            self.object(seat, format!("`{listed}`"), why);
            return None;
        }
        Some(listed)
    }
}

impl Chance for Script {
    fn below(&mut self, count: u32) -> u32 {
        self.rng.below(count)
    }

    fn card(&mut self, seat: Seat, why: Draw, from: &Pile) -> Card {
        let luck = &mut self.cars[seat];
        let listed = if why == Draw::Sponsor { luck.sponsors.pop_front() } else { luck.cards.pop_front() };
        let card =
            self.allow(seat, listed, |&card| from.contains(card), "it is not in the deck at that moment");
        card.unwrap_or_else(|| self.rng.card(seat, why, from))
    }

    fn known_card(&mut self, seat: Seat, card: Card) {
        let listed = self.cars[seat].cards.pop_front();
        self.allow(seat, listed, |&listed| listed == card, "another card is known to be on top");
    }

    fn item(&mut self, seat: Seat, from: &[(Item, u8)]) -> Item {
        let listed = self.cars[seat].items.pop_front();
        let held = |listed: &Item| from.iter().any(|(item, count)| item == listed && *count > 0);
        let item = self.allow(seat, listed, held, "the pile that it draws from holds none");
        item.unwrap_or_else(|| self.rng.item(seat, from))
    }

    fn legend_speed(&mut self, seat: Seat, from: &[u8]) -> u8 {
        self.listed_speed(seat).map_or_else(|| self.rng.legend_speed(seat, from), |dealt| dealt.speed)
    }

    fn legend_dealt(&mut self, seat: Seat, turned: Dealt) -> Dealt {
        self.listed_speed(seat).unwrap_or(turned)
    }

    fn power_up(&mut self, turned: PowerUp) -> PowerUp {
        self.power_up.unwrap_or(turned)
    }

    fn victim(&mut self, seat: Seat, from: &[Seat]) -> Seat {
        let named = self.cars[seat].victim.take_if(|victim| from.contains(victim));
        named.unwrap_or_else(|| self.rng.victim(seat, from))
    }
}
