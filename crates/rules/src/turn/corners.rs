//! Step 7: pay for the corners crossed, or spin out.

use crate::context::Context;
use crate::{Card, Event, Game, Line, Move, RaceEvent, State, Step};

impl State {
    /// The corner lines that count if the car ends its turn at `end`, in order.
    #[inline]
    pub(crate) fn lines_crossed<'a>(&self, game: &'a Game, end: i32) -> impl Iterator<Item = Line> + use<'a> {
        let (last, bypass) = (end.min(self.car().finish), self.turn.kart.bypass);
        let lines = game.track().lines_after(self.turn.start).take_while(move |line| line.at <= last);
        lines.filter(move |line| bypass.is_none_or(|bypass| !bypass.skips_line(line.at)))
    }

    #[inline]
    pub(crate) fn line_cost(&self, game: &Game, line: Line) -> u16 {
        game.corner_cost(line.corner, self.turn.speed, self.turn.symbols.limit.into())
    }

    pub(crate) fn check_corners(&mut self, cx: &mut Context) {
        let (seat, speed) = (self.turn.seat, self.turn.speed);
        let mut spun_at = None;
        for line in self.lines_crossed(cx.game, self.car().at) {
            let cost = self.line_cost(cx.game, line);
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
        let stress = if car.gear >= 3 { 2 } else { 1 };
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
