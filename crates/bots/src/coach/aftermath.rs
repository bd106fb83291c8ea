//! What comes after a choice, if the coach drives on: the rest of its turn, and the turn after that.

use std::sync::Arc;

use heatkart_rules::{Action, Event, Game, Race, Stage, Status, Step, Told, View};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::study::seen_in;
use super::weigh_through;
use crate::Outlook;
use crate::search::{Funnel, obvious};

/// The deals of flips and draws that a choice is rehearsed with. Every choice gets the same ones.
const REHEARSALS: u64 = 16;
const FUNNEL: Funnel = Funnel { boosts: 2, discards: 0 };

/// A way to go further in a turn, as `coach-move` names it.
pub(super) fn move_name(action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Drive { shortcut: true, .. } => "shortcut",
        Action::Boost => "boost",
        Action::Adrenaline => "adrenaline",
        Action::Direct { .. } => "direct",
        Action::Accelerate => "accelerate",
        Action::Draft => "draft",
        _ => return None,
    })
}

/// A move that usually comes later in the turn, and the spaces that it then adds.
#[derive(Clone, Copy)]
pub(super) struct FollowUp {
    pub name: &'static str,
    pub spaces: f32,
}

pub(super) struct Aftermath {
    pub follow_ups: Vec<FollowUp>,
    /// The Heat that the turn cools, on average.
    pub cooled: f32,
    /// How the next round would begin, in each rehearsal that has one.
    next: Vec<View>,
}

impl Aftermath {
    pub fn of(game: &Arc<Game>, view: &View, actions: &[Action]) -> Self {
        let turns: Vec<_> = (0..REHEARSALS).filter_map(|seed| rehearse(game, view, actions, seed)).collect();
        let moves: Vec<_> = turns.iter().flat_map(|turn| &turn.moves).collect();
        let mut follow_ups = Vec::<FollowUp>::new();
        for &&FollowUp { name, .. } in &moves {
            let uses = turns.iter().filter(|turn| turn.moves.iter().any(|it| it.name == name)).count();
            if 2 * uses > turns.len() && follow_ups.iter().all(|known| known.name != name) {
                let spaces: f32 = moves.iter().filter(|it| it.name == name).map(|it| it.spaces).sum();
                follow_ups.push(FollowUp { name, spaces: spaces / uses as f32 });
            }
        }
        let cooled = turns.iter().map(|turn| turn.cooled).sum::<f32>() / turns.len().max(1) as f32;
        Self { follow_ups, cooled, next: turns.into_iter().filter_map(|turn| turn.next).collect() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.follow_ups.iter().any(|it| it.name == name)
    }

    /// The mean of the next turn's `distance` and `spin`, and as `engine` the Heat that it gains. This takes a while.
    pub fn next_turn(&self, game: &Arc<Game>) -> Option<Outlook> {
        let (mut mean, share) = (Outlook::default(), 1.0 / self.next.len() as f32);
        for view in &self.next {
            let best = weigh_through(game, view, FUNNEL).first()?.outlook;
            mean.distance += share * best.distance;
            mean.spin += share * best.spin;
            mean.engine += share * (best.engine - f32::from(view.car().engine));
        }
        (self.next.len() as u64 == REHEARSALS).then_some(mean)
    }
}

struct Rehearsed {
    moves: Vec<FollowUp>,
    cooled: f32,
    next: Option<View>,
}

fn rehearse(game: &Arc<Game>, view: &View, actions: &[Action], seed: u64) -> Option<Rehearsed> {
    let (seat, luck) = (view.mine.seat, &mut ChaCha8Rng::seed_from_u64(seed));
    let (mut race, mut told, mut moves) = (view.rehearsal(game)?, Vec::new(), Vec::new());
    actions.iter().try_for_each(|&action| race.apply(seat, action, luck, &mut told)).ok()?;
    while race.dashboard(seat).turn.is_some() {
        let best = || Some(weigh_through(game, &seen_in(&race, view), FUNNEL).first()?.path.to_vec());
        for action in obvious(&race.actions(seat)).map(|action| vec![action]).or_else(best)? {
            let from = told.len();
            race.apply(seat, action, luck, &mut told).ok()?;
            let spaces = told[from..].iter().find_map(|told| match *told {
                Told::Event(Event::Moved { from, to, .. }) => Some((to - from) as f32),
                _ => None,
            });
            moves.extend(move_name(action).map(|name| FollowUp { name, spaces: spaces.unwrap_or(0.0) }));
        }
    }
    let cooled = told.iter().map(|told| match *told {
        Told::Event(Event::Cooled { heat, .. }) => f32::from(heat),
        _ => 0.0,
    });
    Some(Rehearsed { moves, cooled: cooled.sum(), next: next_round(&race, view) })
}

/// The next plan, on an empty road, since nobody knows where the rivals will be.
fn next_round(rehearsal: &Race, before: &View) -> Option<View> {
    let (seat, mut view) = (before.mine.seat, seen_in(rehearsal, before));
    if view.public.stage != Stage::Over || view.car().status != Status::Racing {
        return None;
    }
    (view.public.stage, view.mine.step) = (Stage::Planning, Some(Step::Plan));
    view.public.round += 1;
    view.public.order = [seat].into_iter().collect();
    Some(view)
}
