//! The run of a round: everyone plans, then each takes a turn in race order.

use crate::car::Car;
use crate::context::Context;
use crate::state::Phase;
use crate::{Event, MAX_CARS, RaceEvent, Seat, Seats, State, Status};

impl State {
    /// Plays on until a decision is due or the race is over.
    pub(crate) fn play_on(&mut self, cx: &mut Context) {
        loop {
            match self.phase {
                Phase::Draft => {
                    if self.find_next_pick(cx) {
                        return;
                    }
                    self.deal_decks(cx);
                    self.start_round(cx);
                }
                Phase::Planning if self.unplanned.is_empty() => self.shift_gears(cx),
                Phase::BetweenTurns => self.next_turn(cx),
                Phase::Planning | Phase::Turn | Phase::Over => return,
            }
        }
    }

    pub(crate) fn start_round(&mut self, cx: &mut Context) {
        let racing = Seats::matching(&self.cars, Car::is_racing);
        self.order = racing.collect();
        if racing.is_empty() || self.last_round == Some(self.round) {
            self.phase = Phase::Over;
            return cx.tell(Event::RaceOver);
        }
        self.sort_order();
        self.round = self.round.saturating_add(1);
        self.turns_taken = 0;
        self.unplanned = Seats::matching(&self.cars, Car::is_driven);
        self.adrenaline = if cx.game.has_event(RaceEvent::SuddenRain) {
            Seats::default()
        } else {
            self.order
                .iter()
                .rev()
                .take(cx.game.numbers().adrenaline_among(self.cars.len()))
                .copied()
                .collect()
        };
        self.phase = Phase::Planning;
        cx.tell(Event::RoundStarted { round: self.round });
    }

    /// Each car's place is the count of those ahead of it, which needs no branch that depends on the race.
    fn sort_order(&mut self) {
        let (seats, mut keys) = (self.order.clone(), [i32::MAX; MAX_CARS]);
        keys.iter_mut().zip(&seats).for_each(|(key, &seat)| *key = self.cars[seat].race_order());
        for (seat, key) in seats.into_iter().zip(keys) {
            self.order[keys.iter().map(|&other| u32::from(other < key)).sum::<u32>() as usize] = seat;
        }
    }

    fn next_turn(&mut self, cx: &mut Context) {
        let Some(&seat) = self.order.get(usize::from(self.turns_taken)) else {
            return self.end_round(cx);
        };
        self.turns_taken += 1;
        if self.cars[seat].is_racing() {
            self.start_turn(cx, seat);
        }
    }

    fn end_round(&mut self, cx: &mut Context) {
        self.give_lapped_bullets(cx);
        for (seat, car) in Seat::all(self.cars.len()).zip(&mut self.cars) {
            if !car.is_racing() {
                self.spaces.lift(seat);
            }
            if let Some(legend) = &mut car.legend {
                legend.speed = None;
            }
        }
        self.start_round(cx);
    }

    /// Finishes the car whose turn it is, if it has reached its final line.
    pub(crate) fn finish_if_home(&mut self, cx: &mut Context) {
        if self.car().at >= self.car().finish {
            self.car_mut().status = Status::Finished { round: self.round };
            cx.tell(Event::Finished { seat: self.turn.seat });
            self.flag_lapped_cars(cx.game);
        }
    }

    /// Takes a car off the track at once, and ends its turn if it is having one.
    pub(crate) fn put_out(&mut self, cx: &mut Context, seat: Seat, retired: bool) {
        let car = &mut self.cars[seat];
        (car.status, car.plan) = (Status::Out { round: self.round }, None);
        self.spaces.lift(seat);
        self.unplanned.remove(seat);
        cx.tell(Event::Out { seat, retired });
        if self.phase == Phase::Turn && self.turn.seat == seat {
            self.end_turn(cx);
        }
    }
}
