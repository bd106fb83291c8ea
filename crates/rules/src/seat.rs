//! Names for the cars of a race.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The most cars in one race.
pub const MAX_CARS: usize = 12;

/// A car and its driver: the index in the list of entrants. It indexes slices directly.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema,
)]
pub struct Seat(pub u8);

impl Seat {
    /// Its place in any list that goes by seat.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seats of a race of `count` cars.
    #[inline]
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }
}

macro_rules! index_by_seat {
    ($($list:ty),*) => {$(
        impl<T> Index<Seat> for $list {
            type Output = T;

            #[inline]
            fn index(&self, seat: Seat) -> &T {
                &self[seat.index()]
            }
        }

        impl<T> IndexMut<Seat> for $list {
            #[inline]
            fn index_mut(&mut self, seat: Seat) -> &mut T {
                &mut self[seat.index()]
            }
        }
    )*};
}

index_by_seat!([T], Vec<T>);

/// A set of seats, which iterates in seat order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Seats(u16);

impl Seats {
    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The seats whose entries pass the test.
    #[inline]
    pub(crate) fn matching<T>(by_seat: &[T], test: impl Fn(&T) -> bool) -> Self {
        Self(by_seat.iter().rev().fold(0, |set, entry| set << 1 | u16::from(test(entry))))
    }

    /// Whether `seat` is one of them.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        seat.index() < MAX_CARS && self.0 >> seat.0 & 1 == 1
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The lowest.
    #[inline]
    pub fn first(mut self) -> Option<Seat> {
        self.next()
    }

    #[inline]
    pub(crate) fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    #[inline]
    pub(crate) fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))?;
        self.remove(seat);
        Some(seat)
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | 1 << seat.0))
    }
}
