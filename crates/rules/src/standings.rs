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

    /// By seat, the place in the standings, from 1.
    #[inline]
    pub(crate) fn places(&self) -> impl Iterator<Item = u8> {
        let mut keys = [u128::MAX; MAX_CARS];
        for (key, (seat, car)) in keys.iter_mut().zip(self.seated()) {
            *key = standing(car) << u8::BITS | u128::from(seat.0);
        }
        let cars = self.cars.len();
        (0..cars)
            .map(move |car| 1 + keys[..cars].iter().map(|&other| u8::from(other < keys[car])).sum::<u8>())
    }

    /// How many cars are ahead of `seat` in race order, finished ones counted.
    pub(crate) fn cars_ahead(&self, seat: Seat) -> usize {
        let in_race = |car: &&Car| !matches!(car.status, Status::Out { .. });
        self.cars.iter().filter(in_race).filter(|car| car.race_order() < self.cars[seat].race_order()).count()
    }
}

/// By laps covered, then the round of finishing, then race order. Cars that are out come last.
#[inline]
fn standing(car: &Car) -> u128 {
    let (laps, round) = match car.status {
        Status::Finished { round } => (-car.finish, round),
        Status::Racing => (-car.finish, u32::MAX),
        Status::Out { round } => (i32::MAX, u32::MAX - round),
    };
    // As one number, which compares without a branch.
    let unsigned = |number: i32| u128::from(number.abs_diff(i32::MIN));
    unsigned(laps) << 64 | u128::from(round) << 32 | unsigned(car.race_order())
}
