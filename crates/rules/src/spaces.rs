//! Who stands on which space. Every move asks, so all the cars are compared at once.

use serde::{Deserialize, Serialize};
use wide::i16x16;

use crate::{Seat, Seats};

const OFF_TRACK: i16 = -1;

/// By seat, the space of each car that is on the track. A finished car stays, and blocks, until its round ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spaces([i16; 16]);

impl Default for Spaces {
    fn default() -> Self {
        Self([OFF_TRACK; _])
    }
}

impl Spaces {
    #[inline]
    pub fn of(&self, seat: Seat) -> Option<u16> {
        self.0[seat.index()].try_into().ok()
    }

    #[inline]
    pub fn put(&mut self, seat: Seat, space: u16) {
        self.0[seat.index()] = space as i16;
    }

    #[inline]
    pub fn lift(&mut self, seat: Seat) {
        self.0[seat.index()] = OFF_TRACK;
    }

    #[inline]
    pub fn cars_on(&self, space: u16) -> Seats {
        Seats::from_bits(i16x16::from_array(self.0).simd_eq(i16x16::splat(space as i16)).to_bitmask() as u16)
    }
}
