//! `ace` in training: it drives one race, tries something else now and then, and notes what to learn.

use std::sync::Arc;

use heatkart_rules::{Action, Game, Seat, Status, Step, View};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Brain;
use super::habits::Situation;
use super::judge::{NetJudge, Sight};
use super::lessons::{Draw, Lessons, Note};
use crate::search::{self, Choice, Funnel, Judge, Outlook, OwnCar, Rest, Search, Slot};

/// The noise on each choice's cost, in rounds.
const NOISE: f32 = 0.03;
/// The chances of a wholly random plan, and of random discards.
const WILD_PLAN: f64 = 0.015;
const WILD_DISCARD: f64 = 0.1;
/// The chance that a state is shown as it looked while planning, when the rivals' moves were only a forecast.
/// The network is asked about both kinds.
const FORESEEN: f64 = 0.5;

/// One seat in one race.
#[derive(Default)]
pub struct TrainingDriver {
    notes: Vec<Note>,
    /// The view that this round's plan was made from.
    planned_from: Option<View>,
    /// The view and the car of the last note, until the draw after it is seen.
    rested: Option<(View, OwnCar)>,
    /// The slot and the coins at the last decision before the discards, and so before any item box.
    kit: Option<(Slot, u8)>,
    /// The rest of the chosen path, last action first.
    intended: Vec<Action>,
    /// Rivals who are about to move, with their positions; and the moves that have been seen.
    watched: Vec<(Seat, i32, Situation)>,
    moves: Vec<(Situation, i32)>,
}

impl TrainingDriver {
    /// It must be asked even when only one action is legal.
    pub fn choose(
        &mut self,
        brain: &Brain,
        game: &Arc<Game>,
        view: &View,
        legal: &[Action],
        rng: &mut impl Rng,
    ) -> Action {
        if view.mine.step != Some(Step::Discard) {
            self.kit = Some((Slot::seen(game, view), view.car().coins));
        }
        match view.mine.step {
            Some(Step::Plan) => self.plan(brain, game, view, legal, rng),
            Some(Step::Discard) => {
                if self.intended.is_empty() {
                    self.discard(brain, game, view, legal, rng);
                }
                self.intended.pop().unwrap_or(Action::Pass)
            }
            _ => search::obvious(legal)
                .unwrap_or_else(|| explore(&brain.weigh_quickly(game, view, legal), 0.0, rng).path[0]),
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
        self.note_draw(brain, game, view, rng);
        self.planned_from = Some(view.clone());
        let cars = &view.public.cars;
        self.moves
            .extend(self.watched.drain(..).map(|(seat, from, situation)| (situation, cars[seat].at - from)));
        self.watch(game, view, &view.public.order, false);
        let choices = brain.weigh_quickly(game, view, legal);
        self.confirm(&choices);
        let wild = legal.choose(rng).filter(|_| rng.random_bool(WILD_PLAN));
        wild.copied().unwrap_or_else(|| explore(&choices, 0.0, rng).path[0])
    }

    /// The state before the first hand, which the draft and the mulligan are judged by.
    fn note_grid(&mut self, brain: &Brain, game: &Game, view: &View) {
        let (mut before, mut car) = (view.clone(), OwnCar::seen(game, view));
        before.public.round = 0;
        car.deck.absorb(&mut car.hand);
        let mut judge = brain.glance(game, &before);
        self.note(&mut judge, None, &Rest { at: view.car().at, car: &car, may_discard: false });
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
        let choices = search.weigh(legal, Funnel::BARE);
        let path = &explore(&choices, WILD_DISCARD, rng).path;
        let (mut before, after, at) = (search.undiscarded(), search.discarded(path), view.car().at);
        // A search rates a car before its new item is seen, so the network must learn that state too.
        if let Some((Slot::Empty, coins)) = self.kit.filter(|&kit| kit != (before.slot, before.coins)) {
            (before.slot, before.coins) = (Slot::Unseen, coins);
        }
        let planned_from = self.planned_from.take().filter(|_| rng.random_bool(FORESEEN));
        let foresight = planned_from.as_ref().map(|view| brain.look(game, view).0);
        if !game.track().surface(at, 0).tunnel {
            self.note(&mut judge, foresight.as_ref(), &Rest { at, car: &before, may_discard: true });
            self.confirm(&choices);
        }
        self.note(&mut judge, foresight.as_ref(), &Rest { at, car: &after, may_discard: false });
        self.rested = Some((view.clone(), after));
        self.intended.extend(path.iter().rev());
    }

    fn note_draw(&mut self, brain: &Brain, game: &Game, view: &View, rng: &mut impl Rng) {
        let Some(((then, before), note)) = self.rested.take().zip(self.notes.last_mut()) else { return };
        let (mut judge, at) = (brain.look(game, &then).0, then.car().at);
        let OwnCar { hand, deck, discard, .. } = OwnCar::seen(game, view);
        let real = Rest { at, car: &OwnCar { hand, deck, discard, ..before }, may_discard: false };
        let Outlook { finish, win, .. } = judge.rate(&real);
        let usual = judge.rate_draws(at, &before, rng);
        let luck = [finish - usual.finish, win - usual.win];
        note.draw = Some(Draw { sight: judge.sight(&real), luck });
    }

    fn watch(&mut self, game: &Game, view: &View, seats: &[Seat], has_shifted: bool) {
        for &seat in seats.iter().filter(|&&seat| seat != view.mine.seat) {
            let car = &view.public.cars[seat];
            if car.legend.is_none() && car.status == Status::Racing {
                self.watched.push((seat, car.at, Situation::new(game, car, has_shifted)));
            }
        }
    }

    fn note(&mut self, judge: &mut NetJudge, foresight: Option<&NetJudge>, rest: &Rest) {
        let sight = Sight { open: judge.at_stake(), ..foresight.unwrap_or(judge).sight(rest) };
        self.notes.push(Note { sight, rated: judge.rate(rest), searched: None, draw: None });
    }

    /// The best of `choices` is what the last state was really worth.
    fn confirm(&mut self, choices: &[Choice]) {
        if let Some(note) = self.notes.last_mut() {
            note.searched = note.searched.or(search::best(choices).map(|choice| choice.outlook));
        }
    }

    pub fn finish(self) -> Lessons {
        Lessons::new(self.notes, self.moves)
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
