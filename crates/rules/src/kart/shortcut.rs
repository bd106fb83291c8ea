//! Shortcuts past a corner.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Event, Game, Move, Refusal, Route, State};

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
    pub fn skips_line(self, line: i32) -> bool {
        self.left < line && line <= self.rejoined
    }

    /// Whether this position was not driven through.
    #[inline]
    pub(crate) fn skips_space(self, at: i32) -> bool {
        self.left < at && at < self.rejoined
    }
}

impl State {
    /// The positions that the car entered or passed this turn, in order.
    pub(super) fn driven_through(&self) -> impl DoubleEndedIterator<Item = i32> + use<> {
        let bypass = self.turn.kart.bypass;
        (self.turn.start + 1..self.car().at + 1)
            .filter(move |&at| bypass.is_none_or(|bypass| !bypass.skips_space(at)))
    }

    pub(super) fn route(&self, game: &Game) -> Check<Route> {
        game.track().route_from(self.turn.start).ok_or(Refusal::NotOnEntry)
    }

    #[inline]
    pub(crate) fn check_shortcut_token(&self, game: &Game) -> Check {
        require(game.options().shortcuts, Refusal::Off("shortcuts"))?;
        self.route(game)?;
        require(self.turn.kart.attempt.is_none(), Refusal::Spent)?;
        require(self.car().kit.shortcuts > 0, Refusal::NoToken)
    }

    pub(crate) fn declare_shortcut(&mut self, cx: &mut Context, token: bool) {
        if let Ok(route) = self.route(cx.game) {
            self.turn.kart.attempt = Some(Attempt { route, token });
            cx.tell(Event::ShortcutDeclared { seat: self.turn.seat, need: route.need });
        }
    }

    /// Takes the declared shortcut if the speed now reaches its need, and says whether it did.
    #[inline]
    pub(crate) fn enter_shortcut(&mut self, cx: &mut Context) -> bool {
        let (seat, speed) = (self.turn.seat, self.turn.speed);
        let Some(Attempt { route, token }) =
            self.turn.kart.attempt.take_if(|attempt| speed >= attempt.route.need)
        else {
            return false;
        };
        if token {
            self.car_mut().kit.shortcuts -= 1;
            cx.tell(Event::ShortcutTokenSpent { seat, left: self.car().kit.shortcuts });
        }
        self.head_for(cx, route.exit + speed - route.need, Move::Shortcut);
        self.turn.kart.bypass = Some(Bypass { left: route.front, rejoined: route.exit.min(self.car().at) });
        true
    }

    /// At the end of React: a car that only a hit kept from its shortcut ends up at the corner.
    #[inline]
    pub(crate) fn settle_shortcut(&mut self, cx: &mut Context) {
        if let Some(Attempt { route, .. }) = self.turn.kart.attempt.take()
            && self.turn.speed + self.turn.kart.lost >= route.need
            && let Some(line) = cx.game.track().next_line(route.front)
        {
            self.turn.kart.spoiled = true;
            self.car_mut().gear = 1;
            self.stop_before(cx, line.at, Move::Spoiled);
        }
    }
}
