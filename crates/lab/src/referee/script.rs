//! Luck as a case writes it down.

use std::collections::VecDeque;
use std::fmt::Display;

use heatkart_rules::{Card, Chance, Draw, Item, MAX_CARS, Pile, Seat, SetupError};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::case::{Cards, fault};
use super::{Case, CaseError};

/// Deals what the case lists, and at random once a list runs out.
///
/// The engine cannot be refused an answer, so an impossible draw is noted and another is dealt.
pub(super) struct Script {
    cars: Vec<Luck>,
    rng: SmallRng,
    impossible: Option<String>,
}

#[derive(Default)]
struct Luck {
    name: String,
    cards: VecDeque<Card>,
    sponsors: VecDeque<Card>,
    items: VecDeque<Item>,
    legend_speed: Option<u8>,
    victim: Option<Seat>,
}

impl Script {
    pub fn new(case: &Case) -> Result<Self, CaseError> {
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
                let not_a_speed =
                    |_| fault(format!("{} is a Legend, so `draws` is one speed from 10 to 19", car.name));
                luck.legend_speed = Some(car.draws.trim().parse().map_err(not_a_speed)?);
            }
            cars.push(luck);
        }
        Ok(Self { cars, rng: SmallRng::seed_from_u64(0), impossible: None })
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
        let listed = self.cars[seat].legend_speed.take();
        let speed = self.allow(seat, listed, |speed| from.contains(speed), "a Legend's speed is 10 to 19");
        speed.unwrap_or_else(|| self.rng.legend_speed(seat, from))
    }

    fn victim(&mut self, seat: Seat, from: &[Seat]) -> Seat {
        let named = self.cars[seat].victim.take_if(|victim| from.contains(victim));
        named.unwrap_or_else(|| self.rng.victim(seat, from))
    }
}
