//! Filling seats, each with a name and a colour of its own.

use heatkart_messages::message;
use rand::CryptoRng;

use super::roster::Roster;
use super::seat::{Occupant, Person, Seat};
use crate::caller::Device;
use crate::protocol::ProblemCode::{Illegal, Invalid};
use crate::protocol::{NewSeat, Problem};
use crate::text;

/// One for each colour.
pub(super) const MAX_SEATS: usize = heatkart_rules::MAX_CARS;

/// What is stored as the name of a lone person who has given none. A screen shows it in its own language.
pub(super) const UNNAMED: &str = "You";

const BOT_NAMES: [&str; MAX_SEATS] = [
    "Piston", "Gasket", "Sprocket", "Dynamo", "Camber", "Turbo", "Rivet", "Spanner", "Clutch", "Axle",
    "Diesel", "Nitro",
];

impl Roster {
    pub(super) fn new(
        maker: Device,
        online: bool,
        seats: Vec<NewSeat>,
        dice: &mut impl CryptoRng,
    ) -> Result<Self, Problem> {
        check_size(seats.len())?;
        let open = Seat { name: String::new(), colour: 0, character: None, occupant: Occupant::Open };
        let (tv, latecomers, removed) = Default::default();
        let mut roster = Self {
            owner: maker,
            host: maker,
            online,
            tv,
            seats: vec![open; seats.len()],
            latecomers,
            removed,
        };
        // Those who ask for a colour, then those who bring a name, choose before the rest are given one.
        let mut seats: Vec<_> = seats.into_iter().enumerate().collect();
        seats.sort_by_key(|(_, seat)| (seat.colour().is_none(), !matches!(seat, NewSeat::Person { .. })));
        for (index, seat) in seats {
            roster.fill(index, seat, maker, dice)?;
        }
        Ok(roster)
    }

    /// Puts a newcomer in seat `index`, or in a new seat just past the last.
    pub(super) fn fill(
        &mut self,
        index: usize,
        new: NewSeat,
        device: Device,
        dice: &mut impl CryptoRng,
    ) -> Result<(), Problem> {
        let colour = self.colour_for(index, new.colour())?;
        let character = new.character();
        let spare_name = |names: &mut dyn Iterator<Item = String>| {
            names.filter_map(|name| self.name_for(index, &name).ok()).next().unwrap_or_default()
        };
        let (name, occupant) = match new {
            NewSeat::Open if self.online => (String::new(), Occupant::Open),
            NewSeat::Open => return Invalid.refuse(message!("table-open-seat")),
            NewSeat::Legend => (spare_name(&mut (1..).map(|n| format!("Legend {n}"))), Occupant::Legend),
            NewSeat::Bot { level, name, .. } => {
                let name = name.map(|name| self.name_for(index, &name)).transpose()?;
                let name = name.unwrap_or_else(|| spare_name(&mut BOT_NAMES.into_iter().map(String::from)));
                (name, Occupant::Bot(level))
            }
            NewSeat::Person { name, help, .. } => {
                let person = Person::new(device, help, dice)?;
                (self.name_for(index, &name)?, Occupant::Person(person))
            }
        };
        let seat = Seat { name, colour, character, occupant };
        if index == self.seats.len() {
            check_size(index + 1)?;
            self.seats.push(seat);
        } else {
            self.seat(index)?;
            self.seats[index] = seat;
        }
        Ok(())
    }

    fn others(&self, index: usize) -> impl Iterator<Item = &Seat> {
        let seats = self.seats.iter().enumerate();
        seats
            .filter(move |(other, seat)| *other != index && seat.occupant != Occupant::Open)
            .map(|(_, seat)| seat)
    }

    pub(super) fn name_for(&self, index: usize, wish: &str) -> Result<String, Problem> {
        let name = text::name(wish)?;
        // Every screen would address this driver as its own reader. "Ty" or "Tu" is shown as any other name is.
        if self.online && text::looks_like(&name, UNNAMED) {
            return Invalid.refuse(message!("table-name-you"));
        }
        match self.others(index).find(|other| text::looks_like(&other.name, &name)) {
            Some(other) => Illegal.refuse(message!("table-name-taken", name = &other.name)),
            None => Ok(name),
        }
    }

    pub(super) fn colour_for(&self, index: usize, wish: Option<u8>) -> Result<u8, Problem> {
        let user = |colour| self.others(index).find(|other| other.colour == colour);
        let colours = 0..MAX_SEATS as u8;
        match wish {
            None => Ok(colours.into_iter().find(|&colour| user(colour).is_none()).unwrap_or_default()),
            Some(colour) if !colours.contains(&colour) => {
                Invalid.refuse(message!("table-no-colour", most = MAX_SEATS - 1))
            }
            Some(colour) => user(colour).map_or(Ok(colour), |other| {
                Illegal.refuse(message!("table-colour-taken", name = &other.name))
            }),
        }
    }
}

fn check_size(seats: usize) -> Result<(), Problem> {
    if seats > MAX_SEATS {
        Invalid.refuse(message!("table-too-many-seats", most = MAX_SEATS))
    } else {
        Ok(())
    }
}
