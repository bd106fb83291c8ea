//! The corner check, and what else happens where the car ends its turn.

use heatkart_rules::{Card, Line, RaceEvent};

use super::{Detail, Judge, Outlook, OwnCar, Rest, Search, Slot, TrialTurn};

/// What a sponsor card is worth, and what it costs to be put out of the race, in rounds.
const SPONSOR: f32 = 0.12;
const PUT_OUT: f32 = 20.0;

impl<J: Judge, const N: usize> Search<'_, J, N> {
    pub(super) fn come_to_rest(&mut self, turn: &TrialTurn<N>, end: i32) -> Outlook {
        let (game, mut car, last) = (self.game, turn.car, end.min(self.finish));
        let mut sponsors = u8::from(turn.speed >= 15 && game.has_event(RaceEvent::SpeedRecord));
        for line in game.track().lines_after(self.start).take_while(|line| line.at <= last) {
            if turn.bypass.is_some_and(|bypass| bypass.skips_line(line.at)) {
                continue;
            }
            if !car.pay(game.corner_cost(line.corner, turn.speed, turn.symbols.limit.into())) {
                return self.spin_out(turn, car, line);
            }
            sponsors += u8::from(game.facts().press[line.corner] && self.impresses_press(turn, line));
        }
        let mut outlook = self.settle(turn, car, end);
        if end < self.finish {
            outlook.cost -= SPONSOR * f32::from(sponsors);
        }
        outlook
    }

    fn spin_out(&mut self, turn: &TrialTurn<N>, mut car: OwnCar, line: Line) -> Outlook {
        car.hand.add(Card::STRESS, if car.gear >= 3 { 2 } else { 1 });
        car.gear = 1;
        let mut outlook = self.settle(turn, car, self.traffic[0].landing(self.start, line.at - 1));
        if self.game.has_event(RaceEvent::SponsorWithdraws) {
            outlook.cost += PUT_OUT;
        }
        Outlook { spin: 1.0, ..outlook }
    }

    fn impresses_press(&self, turn: &TrialTurn<N>, line: Line) -> bool {
        let over = turn.speed - self.game.facts().limits[line.corner];
        let towed = turn.towed_from.unwrap_or(turn.at[0]) < line.at;
        if self.game.has_event(RaceEvent::SmileAndWave) { over < 0 } else { towed || over >= 2 }
    }

    /// After the corner check: an item box, and the end of the turn.
    #[inline]
    pub(super) fn settle(&mut self, turn: &TrialTurn<N>, mut car: OwnCar, end: i32) -> Outlook {
        let passes_box = |from, to| self.item_boxes.has_between(from, to);
        let found_box = turn.bypass.map_or(passes_box(self.start, end), |bypass| {
            passes_box(self.start, bypass.left) || passes_box(bypass.rejoined - 1, end)
        });
        if found_box && car.slot == Slot::Empty {
            car.slot = Slot::Unseen;
        }
        self.end_turn(turn, &mut car);
        let may_discard = !self.game.track().surface(end, 0).tunnel;
        let mut outlook = self.rate(&car, end, may_discard);
        if self.detail == Detail::Discards && may_discard && end < self.finish {
            // Two estimates of one thing, whose errors partly cancel.
            outlook = outlook.blend(&self.after_discards(car, end));
        }
        outlook.cost -= turn.merit;
        outlook
    }

    #[inline]
    pub(super) fn end_turn(&self, turn: &TrialTurn<N>, car: &mut OwnCar) {
        if turn.hit.is_some() && self.game.options().hit_drops_gear {
            car.gear = 1;
        }
        car.clear_played();
    }

    #[inline]
    pub(super) fn rate(&mut self, car: &OwnCar, at: i32, may_discard: bool) -> Outlook {
        let outlook = self.judge.rate(&Rest { at, car, may_discard });
        Outlook { distance: (at - self.start) as f32, engine: car.engine.into(), ..outlook }
    }
}
