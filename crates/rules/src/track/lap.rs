//! Positions modulo a track's length. A turn asks a dozen times, and a division is slow.

/// Finds a remainder by two multiplications (Lemire, Kaser and Kurz, 2019).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lap {
    length: u64,
    reciprocal: u64,
    /// Whole laps, enough to make any position positive.
    offset: i64,
}

impl Lap {
    pub fn new(length: u16) -> Self {
        let length = u64::from(length);
        Self { length, reciprocal: u64::MAX / length + 1, offset: (length << i32::BITS) as i64 }
    }

    #[inline]
    pub fn space(self, at: i32) -> u16 {
        let fraction = self.reciprocal.wrapping_mul((i64::from(at) + self.offset) as u64);
        ((u128::from(fraction) * u128::from(self.length)) >> u64::BITS) as u16
    }
}

#[test]
fn a_space_is_the_remainder_on_every_length() {
    use crate::Track;

    for length in Track::MIN_LENGTH..=Track::MAX_LENGTH {
        let lap = Lap::new(length);
        for at in (-1100..1100).chain(i32::MIN..i32::MIN + 1100).chain(i32::MAX - 1100..=i32::MAX) {
            assert_eq!(i32::from(lap.space(at)), at.rem_euclid(length.into()), "{at} on {length}");
        }
    }
}
