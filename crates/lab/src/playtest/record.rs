//! What is kept of one race.

use heatkart_rules::{Item, ItemSet, MAX_CARS, Seat};

/// The parts of a race within which draws are compared.
pub const STAGES: usize = 5;

/// One race. Places count from 0.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// By seat.
    pub cars: Vec<Car>,
    /// None if the race was cut off before anyone finished.
    pub flag: Option<Flag>,
    pub cut_off: bool,
    pub lead_changes: u32,
    /// By the car's place as its turn began.
    pub turns: [u32; MAX_CARS],
    pub hits: [u32; MAX_CARS],
    pub total: Space,
    pub corners: Vec<Crossings>,
    pub shortcuts: Vec<Takings>,
    pub draws: Vec<Draw>,
    pub used: Vec<Item>,
    /// Those that were aimed, and found nobody.
    pub missed: Vec<Item>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Car {
    pub grid: usize,
    /// Its place after the round in which the leader passed half distance.
    pub halfway: usize,
    pub place: usize,
    /// The round in which it finished.
    pub rounds: Option<u32>,
}

/// The end of the round in which the winner finished.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    pub round: u32,
    /// Spaces from the winner back to the second car, and to the last.
    pub margin: u32,
    pub spread: u32,
}

/// What happened on one space, or on all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Space {
    pub stops: u32,
    /// Turns in which traffic held a car up.
    pub queues: u32,
    pub heat: u32,
    pub spins: u32,
}

impl Space {
    pub fn add_all(spaces: &mut [Self], later: Vec<Self>) {
        for (own, later) in spaces.iter_mut().zip(later) {
            own.stops += later.stops;
            own.queues += later.queues;
            own.heat += later.heat;
            own.spins += later.spins;
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Crossings {
    pub all: u32,
    /// At the limit or over it.
    pub bitten: u32,
    pub heat: u32,
    pub spins: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Takings {
    pub all: u32,
    /// What the corners that it skips would have cost at the same speeds.
    pub heat_spared: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub seat: Seat,
    pub item: Item,
    /// None for a lapped car's Bullet Bill, which is no matter of luck.
    pub set: Option<ItemSet>,
    pub place: usize,
    pub stage: usize,
}

impl Record {
    /// The car that won, if one finished.
    pub fn winner(&self) -> Option<&Car> {
        self.cars.iter().find(|car| car.place == 0 && car.rounds.is_some())
    }

    /// The round in which a car finished, on average.
    pub fn mean_rounds(&self) -> Option<f64> {
        let rounds: Vec<u32> = self.cars.iter().filter_map(|car| car.rounds).collect();
        (!rounds.is_empty()).then(|| f64::from(rounds.iter().sum::<u32>()) / rounds.len() as f64)
    }

    /// The places that the car which was in this place at half distance gained from there on.
    pub fn gained_from(&self, halfway: usize) -> Option<f64> {
        let car = self.cars.iter().find(|car| car.halfway == halfway)?;
        self.flag.map(|_| halfway as f64 - car.place as f64)
    }

    /// The places that the trailing half of the field at half distance gained, each.
    pub fn comeback(&self) -> Option<f64> {
        let trailing = self.cars.len().div_ceil(2)..self.cars.len();
        Some(
            trailing.clone().map(|place| self.gained_from(place)).sum::<Option<f64>>()?
                / trailing.len() as f64,
        )
    }
}
