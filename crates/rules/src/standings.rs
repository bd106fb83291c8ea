//! Who is ahead of whom.

use arrayvec::ArrayVec;

use crate::car::Car;
use crate::{MAX_CARS, Race, Seat, State, Status};

impl Race {
    /// Every seat, first place first. Once the race is over, this is its result.
    pub fn standings(&self) -> ArrayVec<Seat, MAX_CARS> {
        self.state.standings()
    }
}

impl State {
    pub(crate) fn standings(&self) -> ArrayVec<Seat, MAX_CARS> {
        let mut seats: ArrayVec<Seat, MAX_CARS> = Seat::all(self.cars.len()).collect();
        seats.sort_by_key(|&seat| standing(&self.cars[seat]));
        seats
    }

    /// How many cars are ahead of `seat` in race order, finished ones counted.
    pub(crate) fn cars_ahead(&self, seat: Seat) -> usize {
        let in_race = |car: &&Car| !matches!(car.status, Status::Out { .. });
        self.cars.iter().filter(in_race).filter(|car| car.race_order() < self.cars[seat].race_order()).count()
    }
}

/// By laps covered, then the round of finishing, then race order. Cars that are out come last.
fn standing(car: &Car) -> (i32, u32, i32) {
    match car.status {
        Status::Finished { round } => (-car.finish, round, car.race_order()),
        Status::Racing => (-car.finish, u32::MAX, car.race_order()),
        Status::Out { round } => (i32::MAX, u32::MAX - round, car.race_order()),
    }
}
