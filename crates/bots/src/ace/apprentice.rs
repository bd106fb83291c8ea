//! `ace` in training: it drives one race, tries something else now and then, and notes what to learn.

use std::sync::Arc;

use heatkart_rules::{Action, Game, Seat, Status, Step, View};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Brain;
use super::forecast::Forecast;
use super::habits::Situation;
use super::judge::{NetJudge, Sight};
use crate::search::{self, Choice, Judge, Outlook, Rest, Search, Stock};

/// The λ of TD(λ): how much of one state's error is passed back to the state before it.
const TRACE: f32 = 0.7;
/// Fewer than in a real race, since more races teach more.
const FINALISTS: usize = 4;
/// The noise on each choice's cost, in rounds.
const NOISE: f32 = 0.03;
/// The chances of a wholly random plan, and of random discards.
const WILD_PLAN: f64 = 0.01;
const WILD_DISCARD: f64 = 0.1;

/// A state, and the network's outputs that would have been right for it.
pub(super) struct Example {
    pub sight: Sight,
    pub outputs: [f32; 2],
}

/// What one race has to teach.
pub struct Lessons {
    pub(super) examples: Vec<Example>,
    pub(super) moves: Vec<(Situation, i32)>,
}

/// A state that the car came to rest in, how the network rated it, and how the next search did.
struct Note {
    sight: Sight,
    rated: Outlook,
    searched: Option<Outlook>,
}

/// One seat in one race.
#[derive(Default)]
pub struct Apprentice {
    notes: Vec<Note>,
    /// The rest of the chosen path, last action first.
    intended: Vec<Action>,
    /// Rivals who are about to move, with their positions; and the moves that have been seen.
    watched: Vec<(Seat, i32, Situation)>,
    moves: Vec<(Situation, i32)>,
}

impl Apprentice {
    /// It must be asked even when only one action is legal.
    pub fn choose(
        &mut self,
        brain: &Brain,
        game: &Arc<Game>,
        view: &View,
        legal: &[Action],
        rng: &mut impl Rng,
    ) -> Action {
        match view.mine.step {
            Some(Step::Plan) => self.plan(brain, game, view, legal, rng),
            Some(Step::Discard) => {
                if self.intended.is_empty() {
                    self.discard(brain, game, view, legal, rng);
                }
                self.intended.pop().unwrap_or(Action::Pass)
            }
            _ => search::obvious(legal)
                .unwrap_or_else(|| explore(&brain.weigh(game, view, legal, FINALISTS), 0.0, rng).path[0]),
        }
    }

    fn plan(
        &mut self,
        brain: &Brain,
        game: &Arc<Game>,
        view: &View,
        legal: &[Action],
        rng: &mut impl Rng,
    ) -> Action {
        if self.notes.is_empty() {
            self.note_grid(brain, game, view);
        }
        let cars = &view.public.cars;
        self.moves
            .extend(self.watched.drain(..).map(|(seat, from, situation)| (situation, cars[seat].at - from)));
        self.watch(game, view, &view.public.order, false);
        let choices = brain.weigh(game, view, legal, FINALISTS);
        self.confirm(&choices);
        explore(&choices, WILD_PLAN, rng).path[0]
    }

    /// The state before the first hand, which the draft and the mulligan are judged by.
    fn note_grid(&mut self, brain: &Brain, game: &Game, view: &View) {
        let (mut before, mut stock) = (view.clone(), Stock::seen(view));
        before.public.round = 0;
        stock.deck.absorb(&mut stock.hand);
        let mut judge = NetJudge::new(&brain.net, game, &before, Forecast::still(game, &before));
        self.note(&mut judge, &Rest { at: view.car().at, stock: &stock, may_discard: false });
    }

    fn discard(
        &mut self,
        brain: &Brain,
        game: &Arc<Game>,
        view: &View,
        legal: &[Action],
        rng: &mut impl Rng,
    ) {
        let order = &view.public.order;
        self.watch(
            game,
            view,
            order.split(|&seat| seat == view.mine.seat).next_back().unwrap_or(order),
            true,
        );
        let (mut judge, _) = brain.look(game, view);
        let mut search = Search::new(game, view, &mut judge, [search::standing_traffic(game, view)]);
        let choices = search.weigh(legal, FINALISTS);
        let path = &explore(&choices, WILD_DISCARD, rng).path;
        let (before, after, at) = (search.undiscarded(), search.discarded(path), view.car().at);
        if !game.track().is_tunnel(at) {
            self.note(&mut judge, &Rest { at, stock: &before, may_discard: true });
            self.confirm(&choices);
        }
        self.note(&mut judge, &Rest { at, stock: &after, may_discard: false });
        self.intended.extend(path.iter().rev());
    }

    fn watch(&mut self, game: &Game, view: &View, seats: &[Seat], has_shifted: bool) {
        for &seat in seats.iter().filter(|&&seat| seat != view.mine.seat) {
            let car = &view.public.cars[seat];
            if car.legend.is_none() && car.status == Status::Racing {
                self.watched.push((seat, car.at, Situation::new(game, car, has_shifted)));
            }
        }
    }

    fn note(&mut self, judge: &mut NetJudge, rest: &Rest) {
        self.notes.push(Note { sight: judge.sight(rest), rated: judge.rate(rest), searched: None });
    }

    /// The best of `choices` is what the last state was really worth.
    fn confirm(&mut self, choices: &[Choice]) {
        if let Some(note) = self.notes.last_mut() {
            note.searched = note.searched.or(search::best(choices).map(|choice| choice.outlook));
        }
    }

    /// Each target is a search's expectation, not what luck then brought, so it has little noise,
    /// and it stays right when the apprentice then tried something worse.
    pub fn finish(self) -> Lessons {
        let mut later_error = [0.0; 2];
        let example = |Note { sight, rated, searched }| {
            let searched: Outlook = searched?;
            let finish = searched.finish + TRACE * later_error[0];
            let win = (searched.win + TRACE * later_error[1]).clamp(0.0, 1.0);
            later_error = [finish - rated.finish, win - rated.win];
            let outputs = [finish - sight.par_finish, (win / sight.open.max(f32::EPSILON)).min(1.0)];
            Some(Example { sight, outputs })
        };
        Lessons { examples: self.notes.into_iter().rev().filter_map(example).collect(), moves: self.moves }
    }
}

fn explore<'a>(choices: &'a [Choice], wild: f64, rng: &mut impl Rng) -> &'a Choice {
    let chosen = if rng.random_bool(wild) {
        choices.choose(rng)
    } else {
        let noisy =
            choices.iter().map(|choice| (choice.outlook.cost + rng.random_range(-NOISE..NOISE), choice));
        noisy.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
    };
    chosen.expect("a decision has a choice")
}
