//! One choice, played on by the engine as far as the car's next plan.
//!
//! What that plan's search finds is mostly luck: of the flips, the draw and the rivals. So the network rates the
//! car before and after each piece of luck, and only what is left counts: the surprise, where the network was wrong.

use std::sync::Arc;

use heatkart_rules::{Action, Game, Race, Seat, Step, View};
use rand_chacha::ChaCha8Rng;

use super::shared_luck::SharedLuck;
use crate::ace::Brain;
use crate::club::CLUB;
use crate::search::{self, Funnel, Judge, OwnCar, Rest, Search};

/// A race that could be behind a view, and the luck that is to come in it.
#[derive(Clone)]
pub(super) struct World<'a> {
    brain: &'a Brain,
    seat: Seat,
    race: Race,
    luck: SharedLuck,
}

impl<'a> World<'a> {
    /// `club` drives the rivals, who have made their plans by the time it is returned.
    pub fn behind(brain: &'a Brain, game: &Arc<Game>, view: &View, rng: &mut ChaCha8Rng) -> Option<Self> {
        let (race, luck) = (view.sample(game, rng)?, SharedLuck::new(view.public.cars.len(), rng));
        let mut world = Self { brain, seat: view.mine.seat, race, luck };
        while let Some(rival) = world.race.due().find(|&seat| seat != world.seat) {
            world.drive_rival(rival);
        }
        Some(world)
    }

    /// The rounds by which the race looks worse after `path`, luck aside, than the network expected.
    pub fn surprise(&self, path: &[Action]) -> f32 {
        let (mut world, round, mut surprise) = (self.clone(), self.race.round(), 0.0);
        match self.race.step(self.seat) {
            Some(Step::Discard) => surprise += world.discard(Some(path)),
            _ => world.take(self.seat, path),
        }
        while let Some(seat) = world.race.due().first().filter(|_| world.race.round() == round) {
            match world.race.step(self.seat) {
                Some(Step::Discard) => surprise += world.discard(None),
                Some(_) => world.drive_on(),
                None => world.drive_rival(seat),
            }
        }
        surprise + world.next_plan().unwrap_or(0.0)
    }

    fn take(&mut self, seat: Seat, actions: &[Action]) {
        for &action in actions {
            self.race.apply(seat, action, &mut self.luck, &mut ()).expect("a search gives legal actions");
        }
    }

    fn drive_rival(&mut self, seat: Seat) {
        let (race, legal) = (&self.race, self.race.actions(seat));
        let think = || CLUB.choose(race.game(), &race.aided_view(seat), &legal);
        // What a rival keeps in the hand makes no difference before the next round.
        let keeps_all = (race.step(seat) == Some(Step::Discard)).then_some(Action::Pass);
        self.take(seat, &[keeps_all.or(search::obvious(&legal)).unwrap_or_else(think)]);
    }

    fn drive_on(&mut self) {
        let (race, legal) = (&self.race, self.race.actions(self.seat));
        let weigh = || self.brain.weigh_quickly(race.game(), &race.aided_view(self.seat), &legal);
        self.take(self.seat, &search::choose(&legal, weigh));
    }

    /// Takes the discards of `path`, or else the best. Gives how the hands that may follow compare with what
    /// was expected of the car before its discards.
    fn discard(&mut self, path: Option<&[Action]>) -> f32 {
        let (game, view) = (&self.race.game().clone(), &self.race.aided_view(self.seat));
        let (mut judge, at) = (self.brain.look(game, view).0, view.car().at);
        let mut search = Search::new(game, view, &mut judge, [search::standing_traffic(game, view)]);
        let choices = if path.is_none() {
            search.weigh(&self.race.actions(self.seat), Funnel::BARE)
        } else {
            Vec::new()
        };
        let path = path.or(search::best(&choices).map(|choice| &choice.path[..])).unwrap_or(&[Action::Pass]);
        let (before, after) = (search.undiscarded(), search.discarded(path));
        let may_discard = !game.track().surface(at, 0).tunnel;
        let expected = judge.rate(&Rest { at, car: &before, may_discard }).cost;
        let drawn = judge.rate_draws(at, &after, &mut self.luck.other).cost;
        self.take(self.seat, path);
        drawn - expected
    }

    /// How a search of the next turn compares with the network's glance at it. None if the car has no next turn.
    fn next_plan(&self) -> Option<f32> {
        self.race.step(self.seat)?;
        let (game, view) = (self.race.game(), &self.race.aided_view(self.seat));
        let searched =
            search::best(&self.brain.weigh_quickly(game, view, &self.race.actions(self.seat)))?.outlook;
        let rest = Rest { at: view.car().at, car: &OwnCar::seen(game, view), may_discard: false };
        // The judge takes the car to be resting at the end of this round, not of the last.
        Some(searched.cost - (self.brain.glance(game, view).rate(&rest).cost - 1.0))
    }
}
