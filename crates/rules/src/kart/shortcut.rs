//! Shortcuts past a corner.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Event, Game, Line, Move, Refusal, Route, State, Turn};

/// A declared shortcut. The car stands on the main road until its speed reaches the need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Attempt {
    pub route: Route,
    /// Whether it costs a token; an item pays otherwise.
    pub token: bool,
}

/// The stretch of main road that a car went round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Bypass {
    /// The front entry space.
    pub left: i32,
    /// The exit, or where traffic pushed the car back to.
    pub rejoined: i32,
}

impl Bypass {
    /// Whether the corner line at this position goes unchecked.
    #[inline]
    pub(crate) fn skips_line(self, line: i32) -> bool {
        self.left < line && line <= self.rejoined
    }

    /// Whether this position was not driven through.
    #[inline]
    pub(crate) fn skips_space(self, at: i32) -> bool {
        self.left < at && at < self.rejoined
    }
}

impl Turn {
    /// The shortcut that begins where the turn did.
    #[inline]
    pub fn route(&self, game: &Game) -> Result<Route, Refusal> {
        game.track().route_from(self.start).ok_or(Refusal::NotOnEntry)
    }

    /// Whether a driver with that many `tokens` may declare a shortcut with one.
    #[inline]
    pub fn check_shortcut_token(&self, game: &Game, tokens: u8) -> Result<(), Refusal> {
        require(game.options().shortcuts, Refusal::Off("shortcuts"))?;
        self.route(game)?;
        require(self.kart.attempt.is_none(), Refusal::Spent)?;
        require(tokens > 0, Refusal::NoToken)
    }

    /// Ends the attempt if the speed now reaches its need, and gives it with the position that the car heads for.
    #[inline]
    pub fn reach_shortcut(&mut self) -> Option<(Attempt, i32)> {
        let attempt = self.kart.attempt.take_if(|attempt| self.speed >= attempt.route.need)?;
        Some((attempt, attempt.route.exit + self.speed - attempt.route.need))
    }

    /// Notes that the car took `route`, and that traffic let it come to `at`.
    #[inline]
    pub fn bypass(&mut self, route: Route, at: i32) {
        self.kart.bypass = Some(Bypass { left: route.front, rejoined: route.exit.min(at) });
    }

    /// At the end of React: the corner line that the car ends up at, if only a hit kept it from its shortcut.
    #[inline]
    pub fn spoiled_at(&self, game: &Game) -> Option<Line> {
        let attempt =
            self.kart.attempt.filter(|attempt| self.speed + self.kart.lost >= attempt.route.need)?;
        game.track().next_line(attempt.route.front)
    }
}

impl State {
    /// The positions that the car entered or passed this turn, in order.
    pub(super) fn driven_through(&self) -> impl DoubleEndedIterator<Item = i32> + use<> {
        let bypass = self.turn.kart.bypass;
        (self.turn.start + 1..self.car().at + 1)
            .filter(move |&at| bypass.is_none_or(|bypass| !bypass.skips_space(at)))
    }

    #[inline]
    pub(crate) fn check_shortcut_token(&self, game: &Game) -> Check {
        self.turn.check_shortcut_token(game, self.car().kit.shortcuts)
    }

    pub(crate) fn declare_shortcut(&mut self, cx: &mut Context, token: bool) {
        if let Ok(route) = self.turn.route(cx.game) {
            self.turn.kart.attempt = Some(Attempt { route, token });
            cx.tell(Event::ShortcutDeclared { seat: self.turn.seat, need: route.need });
        }
    }

    /// Takes the declared shortcut if the speed now reaches its need, and says whether it did.
    #[inline]
    pub(crate) fn enter_shortcut(&mut self, cx: &mut Context) -> bool {
        let Some((Attempt { route, token }, target)) = self.turn.reach_shortcut() else { return false };
        if token {
            self.car_mut().kit.shortcuts -= 1;
            cx.tell(Event::ShortcutTokenSpent { seat: self.turn.seat, left: self.car().kit.shortcuts });
        }
        self.head_for(cx, target, Move::Shortcut);
        self.turn.bypass(route, self.car().at);
        true
    }

    #[inline]
    pub(crate) fn settle_shortcut(&mut self, cx: &mut Context) {
        if let Some(line) = self.turn.spoiled_at(cx.game) {
            self.turn.kart.spoiled = true;
            self.car_mut().gear = 1;
            self.stop_before(cx, line.at, Move::Spoiled);
        }
        self.turn.kart.attempt = None;
    }
}
