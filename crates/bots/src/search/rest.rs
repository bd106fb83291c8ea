//! The corner check, and what else happens where the car ends its turn.

use heatkart_rules::{Card, Game, Line, RaceEvent, Seat, Turn};

use super::{Detail, Judge, Outlook, OwnCar, Rest, Search, Slot, Taken, TrialTurn, standing_cars};

/// What a sponsor card is worth, and what it costs to be put out of the race, in rounds.
const SPONSOR: f32 = 0.12;
const PUT_OUT: f32 = 20.0;

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// For a car that stands at `at`, and is towed from there to `end`.
    pub(super) fn come_to_rest(&mut self, trial: &TrialTurn<N>, at: i32, end: i32) -> Outlook {
        let (game, turn, mut car) = (self.game, &trial.turn, trial.car);
        if end > at {
            car.trail.note(Taken::Tow(end));
        }
        car.trail.note(Taken::Check(turn.speed));
        for line in turn.lines_crossed(game, end, self.finish) {
            if !car.pay(turn.line_cost(game, line)) {
                return self.spin_out(trial, &mut car, line);
            }
        }
        if game.options().event.is_some() {
            car.sponsors =
                self.sponsors_won(&Turn { towed_from: turn.towed_from.or(Some(at)), ..*turn }, end);
        }
        self.settle(trial, &mut car, end)
    }

    #[cold]
    fn sponsors_won(&self, turn: &Turn, end: i32) -> u8 {
        let cars = &self.view.public.cars;
        let rival = |seat: Seat| (cars[seat].at, standing_cars(self.view).any(|other| other == seat));
        let rivals = Seat::all(cars.len()).filter(|&seat| seat != turn.seat).map(rival);
        turn.sponsors_won(self.game, end, self.finish, rivals).iter().map(|&(_, count)| count as u8).sum()
    }

    #[inline(never)]
    fn spin_out(&mut self, trial: &TrialTurn<N>, car: &mut OwnCar, line: Line) -> Outlook {
        car.hand.add(Card::STRESS, self.game.spin_out_stress(car.gear));
        (car.gear, car.sent_back) = (1, true);
        let end = self.traffic[0].before(line.at);
        if !self.game.has_event(RaceEvent::SponsorWithdraws) {
            return Outlook { spin: 1.0, ..self.settle(trial, car, end) };
        }
        car.clear_played(false);
        let outlook = self.rate(car, end, false);
        Outlook { spin: 1.0, cost: outlook.cost + PUT_OUT, ..outlook }
    }

    /// After the corner check: an item box, and the end of the turn.
    #[inline(always)]
    pub(super) fn settle(&mut self, trial: &TrialTurn<N>, car: &mut OwnCar, end: i32) -> Outlook {
        let passes_box = |from, to| self.item_boxes.has_between(from, to);
        let found_box = trial.turn.kart.bypass.map_or(passes_box(self.start, end), |bypass| {
            passes_box(self.start, bypass.left.min(end)) || passes_box(bypass.rejoined - 1, end)
        });
        if found_box && car.slot == Slot::Empty {
            car.slot = Slot::Unseen;
        }
        self.end_turn(&trial.turn, car, end);
        let may_discard = !self.game.track().surface(end, 0).tunnel;
        let mut outlook = self.rate(car, end, may_discard);
        if self.detail == Detail::Discards && may_discard && end < self.finish {
            // Two estimates of one thing, whose errors partly cancel.
            outlook = outlook.blend(&self.after_discards(&trial.turn, *car, end));
        }
        outlook.cost -= trial.merit + SPONSOR * f32::from(car.sponsors);
        outlook
    }

    #[inline(always)]
    pub(super) fn end_turn(&self, turn: &Turn, car: &mut OwnCar, end: i32) {
        if turn.kart.hit.is_some() && self.game.options().hit_drops_gear {
            car.gear = 1;
        }
        if end < self.finish && turn.loses_heat(self.game, end) {
            car.lose_heat();
        }
        self.pay_for_gravel(car, end);
        car.clear_played(end < self.finish);
    }

    /// A car that has not moved keeps its lane, which may not be the lowest free one.
    #[inline(always)]
    pub(super) fn pay_for_gravel(&self, car: &mut OwnCar, end: i32) {
        let seen = self.view.car();
        let has_gravel = if end == seen.at && !car.sent_back {
            self.game.track().surface(end, seen.lane).gravel
        } else {
            self.traffic[0].gravel.has(end)
        };
        if has_gravel && end < self.finish {
            car.pay(Game::GRAVEL_HEAT);
        }
    }

    #[inline(always)]
    pub(super) fn rate(&mut self, car: &OwnCar, at: i32, may_discard: bool) -> Outlook {
        let outlook = self.judge.rate(&Rest { at, car, may_discard });
        Outlook { distance: (at - self.start) as f32, engine: car.engine.into(), ..outlook }
    }
}
