//! Moving among other cars. Cars never stop a car passing; they only take up spots.

use crate::car::Car;
use crate::context::Context;
use crate::{Event, Game, Move, Seat, Seats, State, Track};

impl State {
    #[inline]
    pub(crate) fn put(&mut self, game: &Game, seat: Seat, at: i32, lane: i8) {
        let car = &mut self.cars[seat];
        (car.at, car.lane) = (at, lane);
        self.spaces.put(seat, game.track().space(at));
    }

    pub(crate) fn on_track(&self) -> impl Iterator<Item = (Seat, &Car)> {
        self.seated().filter(|&(seat, _)| self.spaces.of(seat).is_some())
    }

    /// The other cars on the space of `at`, on whichever lap.
    #[inline]
    pub(crate) fn others_on(&self, game: &Game, at: i32) -> Seats {
        let mut seats = self.spaces.cars_on(game.track().space(at));
        seats.remove(self.turn.seat);
        seats
    }

    /// The lowest lane at `at` that no other car is in. An impeding Legend fills them all.
    #[inline]
    pub(crate) fn free_lane(&self, game: &Game, at: i32) -> Option<i8> {
        let others = self.others_on(game, at);
        let taken = others.fold(0u64, |taken, seat| taken | 1 << (self.cars[seat].lane - Track::VERGE));
        let lane = (taken >> 1).trailing_ones() as u8;
        (lane < game.track().lanes() && !others.overlaps(self.impeding)).then_some(lane as i8)
    }

    /// The verge at `at`, which has room for one car.
    pub(crate) fn free_verge(&self, game: &Game, at: i32) -> Option<i8> {
        self.others_on(game, at).all(|seat| self.cars[seat].lane != Track::VERGE).then_some(Track::VERGE)
    }

    /// Where the car stops when it heads for `target`: there, or on the nearest free spot behind.
    /// A car that cannot advance keeps its spot.
    #[inline]
    pub(crate) fn landing(&self, game: &Game, target: i32) -> (i32, i8) {
        self.landing_by(target, |at| self.free_lane(game, at))
    }

    #[inline]
    pub(crate) fn landing_by(&self, target: i32, free_lane: impl Fn(i32) -> Option<i8>) -> (i32, i8) {
        let car = self.car();
        let free = (car.at + 1..target + 1).rev().find_map(|at| Some((at, free_lane(at)?)));
        free.unwrap_or((car.at, car.lane))
    }

    pub(crate) fn head_for(&mut self, cx: &mut Context, target: i32, why: Move) {
        self.arrive(cx, target, self.landing(cx.game, target), why);
        self.note_banana(cx);
    }

    /// Moves the car to the `spot` that it reached on its way to `target`.
    #[inline]
    pub(crate) fn arrive(&mut self, cx: &mut Context, target: i32, spot: (i32, i8), why: Move) {
        self.move_to(cx, spot, (target - spot.0).max(0), why);
    }

    /// Sends the car to the nearest free spot before the corner line at `line`, wherever it is now.
    pub(crate) fn stop_before(&mut self, cx: &mut Context, line: i32, why: Move) {
        let car = self.car();
        // On a full ring of road, the search ends at the car's own spot a lap earlier.
        let own_lane = |at: i32| (cx.game.track().space(at - car.at) == 0).then_some(car.lane);
        let spot = (i32::MIN..line).rev().find_map(|at| {
            let lane = if at == car.at { Some(car.lane) } else { self.free_lane(cx.game, at) };
            Some((at, lane.or_else(|| own_lane(at))?))
        });
        self.move_to(cx, spot.expect("the spot that the car leaves is free"), 0, why);
    }

    #[inline]
    fn move_to(&mut self, cx: &mut Context, (to, lane): (i32, i8), blocked: i32, why: Move) {
        let (seat, from) = (self.turn.seat, self.car().at);
        self.put(cx.game, seat, to, lane);
        cx.tell(Event::Moved { seat, from, to, lane, speed: self.turn.speed, blocked, why });
    }

    /// Spaces forwards along the road from the car whose turn it is to `other`, on whichever lap.
    #[inline]
    pub(crate) fn gap_to(&self, game: &Game, other: Seat) -> i32 {
        game.track().space(self.cars[other].at - self.car().at).into()
    }

    /// Whether `other` is one space behind, beside or one space ahead: -1, 0 or 1.
    pub(crate) fn alongside(&self, game: &Game, other: Seat) -> Option<i32> {
        (-1..=1).find(|offset| self.others_on(game, self.car().at + offset).contains(other))
    }
}
