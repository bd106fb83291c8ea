//! Legends: cars without cards that fill the grid.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::{Event, Game, LegendView, Move, Options, Seat, SetupError, State};

/// Which rule set a Legend's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LegendPace {
    /// Before the Legends line, with room: its top speed.
    FlatOut,
    /// Before the line, and top speed would cross the corner: it stops its diamond short of it.
    Approach,
    /// Past the line: the corner's limit plus its diamond.
    Cornering { limit: i32 },
    /// The same, cut short before a corner line that it may not cross.
    HeldBack { limit: i32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Legend {
    pub bonus: i8,
    /// This round's top speed, without the bonus, once the first Legend has had its turn.
    pub speed: Option<u8>,
    /// The speeds still to come before all ten are shuffled again.
    pub left: ArrayVec<u8, 10>,
}

impl Legend {
    pub fn new(bonus: i8) -> Result<Self, SetupError> {
        check_bonus(bonus).map(|()| Self { bonus, speed: None, left: ArrayVec::new() })
    }

    pub fn view(&self) -> LegendView {
        let is_left = |speed: &u8| self.left.is_empty() || self.left.contains(speed);
        let speeds_left = LegendView::SPEEDS.filter(is_left).collect();
        LegendView { bonus: self.bonus, speed: self.speed, speeds_left }
    }
}

impl LegendView {
    /// Each is dealt once in ten rounds.
    pub const SPEEDS: RangeInclusive<u8> = 10..=19;
}

pub(crate) fn check_bonus(bonus: i8) -> Result<(), SetupError> {
    if Options::LEGEND_BONUSES.contains(&bonus) { Ok(()) } else { Err(SetupError::LegendBonus(bonus)) }
}

fn diamond(speed: u8) -> u8 {
    match speed {
        ..=11 => 0,
        12..=14 => 1,
        15..=17 => 2,
        _ => 3,
    }
}

impl State {
    pub(crate) fn drive_legend(&mut self, cx: &mut Context) {
        self.deal_legend_speeds(cx);
        let Some(Legend { bonus, speed: Some(speed), .. }) = self.car().legend else { return };
        let (seat, at) = (self.turn.seat, self.car().at);
        let (top_speed, diamond) = (speed.saturating_add_signed(bonus), diamond(speed));
        let (target, pace) =
            cx.game.legend_target(at, self.car().finish, speed, bonus, |to| self.landing(cx.game, to).0);
        let distance = (target - at).max(0);
        cx.tell(Event::LegendPaced { seat, top_speed, diamond, distance, pace });
        self.take_hit(cx);
        self.turn.speed = self.after_items(cx, distance);
        self.head_for(cx, at + self.turn.speed, Move::Legend);
        self.finish_if_home(cx);
        self.end_turn(cx);
    }

    /// Every Legend's speed for the round is shown when the first of them moves.
    fn deal_legend_speeds(&mut self, cx: &mut Context) {
        for (seat, car) in Seat::all(self.cars.len()).zip(&mut self.cars).filter(|(_, car)| car.is_racing()) {
            let Some(legend) = car.legend.as_mut().filter(|legend| legend.speed.is_none()) else { continue };
            if legend.left.is_empty() {
                legend.left.extend(LegendView::SPEEDS);
            }
            let speed = cx.chance.legend_speed(seat, &legend.left);
            legend.left.retain(|left| *left != speed);
            legend.speed = Some(speed);
        }
    }
}

impl Game {
    /// Where a Legend at `at` heads when it is dealt `speed`. `landing` says where traffic would stop it.
    #[inline]
    pub fn legend_target(
        &self,
        at: i32,
        finish: i32,
        speed: u8,
        bonus: i8,
        landing: impl Fn(i32) -> i32,
    ) -> (i32, LegendPace) {
        let (track, diamond) = (self.track(), i32::from(diamond(speed)));
        let flat_out = (at + i32::from(speed.saturating_add_signed(bonus)), LegendPace::FlatOut);
        let Some(line) = track.next_line(at) else { return flat_out };
        let corner = track.corners()[line.corner];
        let braking_zone =
            track.space(i32::from(corner.at) - i32::from(corner.legend_line.unwrap_or(corner.at)));
        if line.at - at > braking_zone.into() {
            let has_room = flat_out.0 < line.at || finish < line.at;
            return if has_room { flat_out } else { (line.at - 1 - diamond, LegendPace::Approach) };
        }

        let within = |reach: u8| self.options().aggressive_legends && line.at - at <= reach.into();
        let lines_allowed =
            if within(corner.very_aggressive) { 3 } else { 1 + usize::from(within(corner.aggressive)) };
        let limit = self.facts().limits[line.corner];
        let target = at + limit + diamond;
        match track.lines_after(at).nth(lines_allowed) {
            Some(barrier) if landing(target) >= barrier.at => {
                (barrier.at - 1, LegendPace::HeldBack { limit })
            }
            _ => (target, LegendPace::Cornering { limit }),
        }
    }
}
