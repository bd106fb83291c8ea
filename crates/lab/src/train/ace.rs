//! Training `ace` by temporal differences, on races that it drives itself.

use heatkart_bots::Level;
use heatkart_bots::training::{Brain, Learner, Lessons, TrainingDriver};
use heatkart_rules::{Entrant, Race};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::syllabus::{self, Company, Entry};
use crate::simulate::{Pilot, play, race_rng};

/// The races between two spells of study.
const TERM: u64 = 32;
/// The learning rate at the end, as a share of the first.
const FINAL_RATE: f32 = 0.03;

/// A run of training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub races: u64,
    pub company: Company,
    pub seed: u64,
    /// The learning rate at the start.
    pub rate: f32,
}

/// How far a run has come.
pub struct Progress<'a> {
    pub races: u64,
    pub brain: &'a Brain,
    /// On the newest examples, in rounds.
    pub error: f32,
}

impl Training {
    /// Goes on from `start`, if there is one, leaving out the races that are `done`.
    /// One seed gives one brain, on any number of threads.
    pub fn train_ace(&self, start: Option<Brain>, done: u64, mut report: impl FnMut(Progress)) -> Brain {
        let rng = &mut race_rng(self.seed, u64::MAX - done);
        let mut learner = start.map_or_else(|| Learner::blank(rng), Learner::new);
        for first in (done..self.races).step_by(TERM as usize) {
            let numbers = first..self.races.min(first + TERM);
            let left = 1.0 - first as f32 / self.races as f32;
            let (driver, rate) =
                (learner.brain().clone(), self.rate * (FINAL_RATE + (1.0 - FINAL_RATE) * left));
            // Study takes one thread, so the next races are driven meanwhile.
            let (error, taught) = rayon::join(
                || learner.study(rate, rng),
                || {
                    numbers
                        .clone()
                        .into_par_iter()
                        .map(|number| self.race(&driver, number))
                        .collect::<Vec<_>>()
                },
            );
            taught.into_iter().flatten().for_each(|lessons| learner.take(lessons));
            report(Progress { races: numbers.end, brain: learner.brain(), error });
        }
        learner.study(self.rate * FINAL_RATE, rng);
        learner.brain().clone()
    }

    fn race(&self, brain: &Brain, number: u64) -> Vec<Lessons> {
        let luck = &mut race_rng(self.seed, number);
        let whims = &mut race_rng(!self.seed, number);
        let (game, entries) = syllabus::draw(self.company, luck);
        let entrants: Vec<Entrant> = entries.iter().map(|entry| entry.entrant()).collect();
        let mut trainees: Vec<_> = entries
            .iter()
            .map(|&entry| (entry == Entry::TrainingDriver).then(TrainingDriver::default))
            .collect();
        let mut race = Race::start(game.clone(), &entrants, luck, &mut ()).expect("the cars fit");
        // A car's discards are over before the next car is asked, so one pilot serves them all.
        let mut club = Pilot::bot(Level::Club);
        let played = play(&mut race, luck, &mut (), |seat, view, legal| match &mut trainees[seat] {
            Some(trainee) => Ok(trainee.choose(brain, &game, &view(), legal, whims)),
            None => club.choose(&game, view, legal, whims),
        });
        played.expect("only an outside program can fail");
        trainees.into_iter().flatten().map(TrainingDriver::finish).collect()
    }
}
