//! Step 7: pay for the corners crossed, or spin out.

use crate::context::Context;
use crate::{Card, Event, Game, Line, Move, RaceEvent, State, Step, Turn};

impl Game {
    /// The Stress that a spin-out gives in that gear.
    #[inline]
    pub fn spin_out_stress(&self, gear: u8) -> u8 {
        if gear >= 3 { 2 } else { 1 }
    }
}

impl Turn {
    /// The corner lines that count, in order, if the turn ends at `end` and the car's race at `finish`.
    #[inline]
    pub fn lines_crossed<'a>(
        &self,
        game: &'a Game,
        end: i32,
        finish: i32,
    ) -> impl Iterator<Item = Line> + use<'a> {
        let (last, bypass) = (end.min(finish), self.kart.bypass);
        let lines = game.track().lines_after(self.start).take_while(move |line| line.at <= last);
        lines.filter(move |line| bypass.is_none_or(|bypass| !bypass.skips_line(line.at)))
    }

    /// The Heat that one of those lines costs.
    #[inline]
    pub fn line_cost(&self, game: &Game, line: Line) -> u16 {
        game.corner_cost(line.corner, self.speed, self.symbols.limit.into())
    }

    /// The Heat that all of them cost.
    #[inline]
    pub(crate) fn cost_of_corners(&self, game: &Game, end: i32, finish: i32) -> u16 {
        self.lines_crossed(game, end, finish)
            .map(|line| self.line_cost(game, line))
            .fold(0, u16::saturating_add)
    }
}

impl State {
    pub(crate) fn check_corners(&mut self, cx: &mut Context) {
        let (seat, speed) = (self.turn.seat, self.turn.speed);
        let mut spun_at = None;
        for line in self.turn.lines_crossed(cx.game, self.car().at, self.car().finish) {
            let cost = self.turn.line_cost(cx.game, line);
            let limit = cx.game.facts().limits[line.corner] + i32::from(self.turn.symbols.limit);
            let cards = &mut self.car_mut().cards;
            let heat = cards.burn(cost);
            cx.tell(Event::CornerTaken {
                seat,
                corner: line.corner as u8,
                speed,
                limit,
                cost,
                heat,
                engine: cards.engine,
            });
            if heat < cost {
                spun_at = Some(line);
                break;
            }
        }
        match spun_at {
            Some(line) => {
                self.spin_out(cx, line);
                if cx.game.has_event(RaceEvent::SponsorWithdraws) {
                    return self.put_out(cx, seat, false);
                }
            }
            None => self.win_sponsors(cx),
        }
        self.offer_banana_drop(cx);
    }

    fn spin_out(&mut self, cx: &mut Context, line: Line) {
        let car = self.car_mut();
        let stress = cx.game.spin_out_stress(car.gear).into();
        car.cards.hand.add(Card::STRESS, stress);
        car.gear = 1;
        cx.tell(Event::SpunOut { seat: self.turn.seat, stress });
        self.stop_before(cx, line.at, Move::SpinOut);
    }

    /// The car is where it ends the turn. One that has finished skips step 8 and draws nothing.
    #[inline(always)]
    pub(crate) fn come_to_rest(&mut self, cx: &mut Context) {
        self.finish_if_home(cx);
        if self.car().is_racing() {
            self.pick_up_item(cx);
            self.turn.step = Step::Discard;
        } else {
            self.end_turn(cx);
        }
    }
}
