//! Expectimax over the rest of one turn, which every thinking driver shares.
//!
//! A plan has hundreds of ends, and a copy of a whole race for each would cost too much. So the search plays a
//! [`TrialTurn`] of one car, by the engine's own formulas, and a [`Judge`] rates where it comes to rest.
//! `differential.rs` has the engine play the same lines.

mod cards;
mod choices;
#[cfg(test)]
mod differential;
mod discards;
mod flips;
mod funnel;
mod harm;
mod items;
mod outlook;
mod own_car;
mod react;
mod rest;
mod reveal;
mod road;
mod slot;
mod tow;
mod trail;
mod trial_turn;

use std::sync::Arc;

use arrayvec::ArrayVec;
use heatkart_rules::{Action, Game, Seat, View};

pub(crate) use cards::{Cards, NUMBERED, PLAIN};
use funnel::Detail;
pub(crate) use funnel::Funnel;
pub(crate) use harm::{Harm, force};
pub(crate) use items::{averted, helps_to_drive};
pub use outlook::Outlook;
use outlook::Spread;
pub(crate) use own_car::OwnCar;
use road::Positions;
pub(crate) use road::{Parked, Traffic, bits};
pub(crate) use slot::Slot;
use trail::{Taken, Trail};
use trial_turn::TrialTurn;

/// A car whose turn is over but for the draw, and perhaps the discards.
pub(crate) struct Rest<'a> {
    pub at: i32,
    pub car: &'a OwnCar,
    pub may_discard: bool,
}

/// Says how good a resting car's race looks.
pub(crate) trait Judge {
    /// Fills in `cost`, and `finish` and `win` if it has a view on them.
    fn rate(&mut self, rest: &Rest) -> Outlook;
}

/// Actions that follow each other with nothing turned up in between.
pub type Path = ArrayVec<Action, { discards::LONGEST_PATH }>;

/// Something that a driver can do now, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// One action; in the discard step, all of that step's.
    pub path: Path,
    pub outlook: Outlook,
}

/// The search for one decision, over `N` scenarios of traffic.
pub(crate) struct Search<'a, J, const N: usize> {
    game: &'a Arc<Game>,
    view: &'a View,
    judge: &'a mut J,
    traffic: [Traffic; N],
    /// Where the turn began, and the car's final finish line.
    start: i32,
    finish: i32,
    item_boxes: Positions,
    detail: Detail,
}

impl<'a, J: Judge, const N: usize> Search<'a, J, N> {
    pub fn new(game: &'a Arc<Game>, view: &'a View, judge: &'a mut J, traffic: [Traffic; N]) -> Self {
        let start = turn_start(view);
        let boxes = game.facts().item_boxes.iter().map(|&space| space.into());
        let item_boxes = Positions::of(game.track(), start, boxes);
        Self {
            game,
            view,
            judge,
            traffic,
            start,
            finish: view.car().finish,
            item_boxes,
            detail: Detail::Boosts,
        }
    }
}

/// Where the car stood, or stands, as its turn begins.
pub(crate) fn turn_start(view: &View) -> i32 {
    view.mine.turn.as_ref().map_or(view.car().at, |turn| turn.start)
}

/// The other cars on the track. While planning, those that move first are left out.
fn standing_cars(view: &View) -> impl Iterator<Item = Seat> {
    let (seat, public, planning) = (view.mine.seat, &view.public, view.mine.turn.is_none());
    let others = public.order.iter().copied().skip_while(move |&other| planning && other != seat);
    others.filter(move |&other| other != seat && public.cars[other].on_track)
}

/// Those cars where they stand.
pub(crate) fn standing_traffic(game: &Game, view: &View) -> Traffic {
    let places: ArrayVec<Parked, { heatkart_rules::MAX_CARS }> =
        standing_cars(view).map(|seat| Parked::from(&view.public.cars[seat])).collect();
    Traffic::new(game.track(), turn_start(view), &places)
}

/// The best choice, which is only searched for if none is obvious.
pub(crate) fn choose(legal: &[Action], weigh: impl FnOnce() -> Vec<Choice>) -> Path {
    let searched = || best(&weigh()).map_or_else(|| only(legal[0]), |choice| choice.path.clone());
    obvious(legal).map_or_else(searched, only)
}

pub(crate) fn only(action: Action) -> Path {
    let mut path = Path::new();
    path.push(action);
    path
}

/// The action that needs no thought, if there is one: to shed as much Heat or Stress as the turn allows.
pub(crate) fn obvious(legal: &[Action]) -> Option<Action> {
    if let [only] = legal {
        return Some(*only);
    }
    let count = |action: Action| match action {
        Action::Cool { count } | Action::Supercool { count } | Action::Reduce { count } => {
            Some((count, action))
        }
        _ => None,
    };
    legal.iter().copied().filter_map(count).max_by_key(|&(count, _)| count).map(|(_, action)| action)
}

/// Puts the cheapest first.
pub(crate) fn rank(choices: &mut [Choice]) {
    choices.sort_by(|a, b| a.outlook.cost.total_cmp(&b.outlook.cost));
}

/// The cheapest of some choices; of equals, the first.
pub(crate) fn best(choices: &[Choice]) -> Option<&Choice> {
    choices.iter().min_by(|a, b| a.outlook.cost.total_cmp(&b.outlook.cost))
}
