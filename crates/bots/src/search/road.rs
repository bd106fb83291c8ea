//! The stretch of road that one turn can reach, as sets of spaces.

use heatkart_rules::Track;

/// Some of the 64 positions from just behind a car onwards. The road beyond counts as bare.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    first: i32,
    bits: u64,
}

impl Stretch {
    /// The given spaces, on every lap, as a car at `at` meets them.
    #[inline]
    pub fn of(track: &Track, at: i32, spaces: impl IntoIterator<Item = i32>) -> Self {
        let (first, mut bits) = (at - 1, 0);
        for space in spaces {
            let offsets = (u32::from(track.space(space - first))..u64::BITS).step_by(track.length() as usize);
            bits = offsets.fold(bits, |bits, offset| bits | 1 << offset);
        }
        Self { first, bits }
    }

    /// Bit 0 stands for `at`, bit 1 for the position after it, and so on.
    #[inline]
    pub fn from(self, at: i32) -> u64 {
        self.bits.checked_shr((at - self.first) as u32).unwrap_or(0)
    }

    #[inline]
    pub fn has(self, at: i32) -> bool {
        self.from(at) & 1 == 1
    }

    /// Whether it has a position after `start`, up to `end`.
    #[inline]
    pub fn has_between(self, start: i32, end: i32) -> bool {
        let ahead = self.from(start + 1);
        ahead != 0 && (ahead.trailing_zeros() as i32) < end - start
    }

    pub fn remove(&mut self, at: i32) {
        self.bits &= !1u64.checked_shl((at - self.first) as u32).unwrap_or(0);
    }
}

/// Where the other cars stand during a driver's turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traffic {
    pub occupied: Stretch,
    pub full: Stretch,
}

impl Traffic {
    /// The cars at `others`, as seen by one at `at`.
    pub fn new(track: &Track, at: i32, others: &[i32]) -> Self {
        let spaces: arrayvec::ArrayVec<i32, { heatkart_rules::MAX_CARS }> =
            others.iter().map(|&other| track.space(other).into()).collect();
        let is_full =
            |space: &i32| spaces.iter().filter(|&other| other == space).count() >= track.lanes().into();
        Self {
            occupied: Stretch::of(track, at, spaces.iter().copied()),
            full: Stretch::of(track, at, spaces.iter().copied().filter(is_full)),
        }
    }

    /// Where a car at `at` stops when it heads for `target`.
    #[inline]
    pub fn landing(&self, at: i32, mut target: i32) -> i32 {
        while target > at && self.full.has(target) {
            target -= 1;
        }
        target
    }

    /// The distances that slipstreams of these `lengths` take a car at `at`, one bit each.
    #[inline]
    pub fn slipstreams(&self, at: i32, lengths: impl Iterator<Item = i32>) -> u64 {
        if self.occupied.from(at) & 0b11 == 0 {
            return 0;
        }
        lengths.fold(0, |reach, length| reach | 1 << (self.landing(at, at + length) - at))
    }

    /// The distances that chains of Spin Boosts take a car at `at`, one bit each. A jump ends `length` past a car.
    #[inline]
    pub fn spin_boosts(
        &self,
        at: i32,
        length: u8,
        jumps: usize,
        may_leave: impl Fn(i32) -> bool,
        may_land: impl Fn(i32) -> bool,
    ) -> u64 {
        let only = |set, test: &dyn Fn(i32) -> bool| {
            bits(set).filter(|distance| test(at + distance)).fold(0u64, |set, distance| set | 1 << distance)
        };
        let landings = self.occupied.from(at - 1) << (length - 1) & !self.full.from(at);
        let (mut reach, mut from) = (1, 1u64);
        for _ in 0..jumps {
            let further = only((from | from << 1 | from << 2) << (length - 1) & landings & !reach, &may_land);
            (reach, from) = (reach | further, only(further, &may_leave));
            if from == 0 {
                break;
            }
        }
        reach
    }

    /// Where a `draft` pool takes a car at `at`.
    #[inline]
    pub fn draft(&self, at: i32, pool: u8) -> i32 {
        let distance = self.occupied.from(at + 1).trailing_zeros();
        if distance <= pool.into() { self.landing(at, at + distance as i32) } else { at }
    }
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as i32)?;
        set &= set - 1;
        Some(lowest)
    })
}
