//! The stretch of road that one turn can reach, as sets of spaces.

use heatkart_rules::{CarView, Track};

/// The positions behind a car that count: one for a Spin Boost, and more for a spin-out into traffic.
const BEHIND: i32 = 4;

/// Some of the 64 positions from just behind a car onwards. The road beyond counts as bare.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Positions {
    first: i32,
    bits: u64,
}

impl Positions {
    /// The given spaces, on every lap, as a car at `at` meets them.
    #[inline]
    pub fn of(track: &Track, at: i32, spaces: impl IntoIterator<Item = i32>) -> Self {
        let (first, mut bits) = (at - BEHIND, 0);
        for space in spaces {
            let mut offset = u32::from(track.space(space - first));
            while offset < u64::BITS {
                bits |= 1 << offset;
                offset += track.length() as u32;
            }
        }
        Self { first, bits }
    }

    /// Bit 0 stands for `at`, bit 1 for the position after it, and so on.
    #[inline]
    fn bits_from(self, at: i32) -> u64 {
        self.bits.checked_shr((at - self.first) as u32).unwrap_or(0)
    }

    #[inline]
    pub fn has(self, at: i32) -> bool {
        self.bits_from(at) & 1 == 1
    }

    /// Whether it has a position after `start`, up to `end`.
    #[inline]
    pub fn has_between(self, start: i32, end: i32) -> bool {
        let ahead = self.bits_from(start + 1);
        ahead != 0 && (ahead.trailing_zeros() as i32) < end - start
    }

    pub fn remove(&mut self, at: i32) {
        self.bits &= !1u64.checked_shl((at - self.first) as u32).unwrap_or(0);
    }
}

/// Another car, where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Parked {
    pub at: i32,
    pub lane: i8,
    pub impedes: bool,
}

impl From<&CarView> for Parked {
    fn from(car: &CarView) -> Self {
        Self {
            at: car.at,
            lane: car.lane,
            impedes: car.legend.as_ref().is_some_and(|legend| legend.impeding),
        }
    }
}

/// Where the other cars stand during a driver's turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traffic {
    pub occupied: Positions,
    pub full: Positions,
    impeded: Positions,
    /// Where the lane that a car would arrive in has gravel.
    pub gravel: Positions,
}

impl Traffic {
    /// The `others`, as seen by a car at `at`.
    pub fn new(track: &Track, at: i32, others: &[Parked]) -> Self {
        let on_space = |car: &Parked| i32::from(track.space(car.at));
        let free_lane = |space: i32| {
            let on_road = others.iter().filter(|car| on_space(car) == space && car.lane != Track::VERGE);
            on_road.fold(0u32, |taken, car| taken | 1 << car.lane).trailing_ones() as u8
        };
        let nowhere = Positions::of(track, at, []);
        let mut traffic = Self { occupied: nowhere, full: nowhere, impeded: nowhere, gravel: nowhere };
        for car in others {
            let spot = Positions::of(track, at, [car.at]).bits;
            let is_shared = track.lanes() == 1 || traffic.occupied.bits & spot != 0;
            traffic.occupied.bits |= spot;
            traffic.impeded.bits |= if car.impedes { spot } else { 0 };
            if car.impedes || is_shared && free_lane(on_space(car)) >= track.lanes() {
                traffic.full.bits |= spot;
            }
        }
        if !track.spec().gravel.is_empty() {
            let has_gravel =
                |&space: &i32| track.surface(space, free_lane(space).min(track.lanes() - 1) as i8).gravel;
            let spaces = (at - BEHIND..).take(u64::BITS as usize).map(|at| track.space(at).into());
            traffic.gravel = Positions::of(track, at, spaces.filter(has_gravel));
        }
        traffic
    }

    /// Whether a car is one space behind `at`, on it or one ahead.
    #[inline(always)]
    pub fn has_car_near(&self, at: i32) -> bool {
        self.occupied.bits_from(at - 1) & 0b111 != 0
    }

    /// Whether an impeding Legend keeps a car at `at` from being towed.
    #[inline]
    pub fn impedes(&self, at: i32) -> bool {
        self.impeded.has(at + 1)
    }

    /// Where a car ends up that is sent back to before the corner line at `line`.
    #[inline]
    pub fn before(&self, line: i32) -> i32 {
        self.landing(i32::MIN, line - 1)
    }

    /// Where a car at `at` stops when it heads for `target`.
    #[inline]
    pub fn landing(&self, at: i32, mut target: i32) -> i32 {
        while target > at && self.full.has(target) {
            target -= 1;
        }
        target
    }

    /// The distances that up to `count` slipstreams take a car at `at`, one bit each.
    /// `lengths` are those that it may choose from at a position.
    #[inline]
    pub fn slipstreams<L: Iterator<Item = i32>>(
        &self,
        at: i32,
        count: u8,
        lengths: impl Fn(i32) -> L,
    ) -> u64 {
        let (mut reach, mut starts) = (0, 1);
        for _ in 0..count {
            let towed = bits(starts)
                .map(|distance| at + distance)
                .filter(|&from| self.occupied.bits_from(from) & 0b11 != 0);
            let ends =
                towed.flat_map(|from| lengths(from).map(move |length| self.landing(from, from + length)));
            starts = ends.fold(0, |set, end| set | 1u64.unbounded_shl((end - at) as u32));
            reach |= starts;
        }
        reach
    }

    /// The distances that chains of Spin Boosts take a car at `at`, one bit each. A jump ends `length` past a car.
    #[inline]
    pub fn spin_boosts(
        &self,
        at: i32,
        length: u8,
        jumps: usize,
        may_leave: impl Fn(i32) -> bool,
        too_far: i32,
    ) -> u64 {
        let in_reach = !u64::MAX.unbounded_shl((too_far - at).max(0) as u32);
        let landings = self.occupied.bits_from(at - 1) << (length - 1) & !self.full.bits_from(at) & in_reach;
        let (mut reach, mut from) = (1, 1u64);
        for _ in 0..jumps {
            let further = (from | from << 1 | from << 2) << (length - 1) & landings & !reach;
            let free = bits(further).filter(|distance| may_leave(at + distance));
            (reach, from) = (reach | further, free.fold(0, |set, distance| set | 1 << distance));
            if from == 0 {
                break;
            }
        }
        reach
    }

    /// Where a `draft` pool takes a car at `at`.
    #[inline]
    pub fn draft(&self, at: i32, pool: u8) -> i32 {
        let distance = self.occupied.bits_from(at + 1).trailing_zeros();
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
