//! A driver's race, looked back on: what the choices lost, and what the cards gave.

use std::collections::BTreeMap;
use std::sync::Arc;

use heatkart_rules::{Action, Event, Game, Piles, Prompt, Seat, Step, Told, View};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::advice::{Advice, compare};
use super::luck::{self, Dealt};
use super::slip::Slip;
use super::study::{Line, Study};
use crate::champion;

/// How many decisions a review shows, and the rounds that one must lose to be among them.
const SHOWN: usize = 5;
const MISTAKE: f32 = 0.05;
/// How many decisions get a second opinion.
const CLOSEST: usize = 12;

/// A line of one driver's record of a race.
#[derive(Clone, Debug)]
pub enum Moment {
    Told(Told),
    /// The choice is judged on `view`. Luck is measured on `piles`, which are as the memory aid has them.
    Decided {
        view: Box<View>,
        piles: Box<Piles>,
        actions: Vec<Action>,
    },
    /// A decision that a lesson made for the driver. Its cards were arranged too, so neither is judged.
    Led,
}

/// What the coach makes of one driver's race. Every amount is in rounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Review {
    /// How many decisions were judged, and how many of them lost less than 0.05.
    pub decisions: u32,
    pub sound: u32,
    /// How many more were not judged, because a lesson allowed no other choice.
    pub led: u32,
    /// One for each round from 0, the time before the start, to the driver's last decision.
    pub rounds: Vec<Tally>,
    /// The five decisions at most that lost most, the worst first.
    pub mistakes: Vec<Mistake>,
    /// What all the decisions that were not sound lost, by their kind.
    pub slips: BTreeMap<Slip, f32>,
}

/// Two running sums, at the end of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tally {
    /// What the choices have lost against the best ones.
    pub loss: f32,
    /// What draws and flips have given beyond their expectation; below 0 for bad luck.
    pub luck: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Mistake {
    /// All that the driver could see.
    pub view: View,
    /// Its place among the driver's decisions in the race, from 0.
    pub decision: usize,
    /// The choices that there were.
    pub prompt: Prompt,
    /// Whether `champion` judged it.
    pub deep: bool,
    pub chosen: Advice,
    pub better: Advice,
}

/// Reviews the `record` of the driver in `seat`. One record always gets the same review.
pub fn review(game: &Arc<Game>, seat: Seat, record: &[Moment]) -> Review {
    let (mut dealt, mut rounds, mut judged) = (Dealt::new(seat), Vec::<Tally>::new(), Vec::new());
    // A fixed seed would lend every review the same sampling error.
    let rng = &mut ChaCha8Rng::seed_from_u64(record.len() as u64);
    let mut decisions = 0;
    // Each part is a decision and all that was told until the next, but the first may lack the decision.
    for part in record.chunk_by(|_, next| matches!(next, Moment::Told(_))) {
        let is_plan = matches!(&part[0], Moment::Decided { view, .. } if view.mine.step == Some(Step::Plan));
        let drawn = if is_plan { dealt.take_drawn() } else { Vec::new() };
        let told = part.iter().filter_map(|moment| match moment {
            Moment::Told(told) => Some(*told),
            Moment::Decided { .. } | Moment::Led => None,
        });
        told.clone().for_each(|told| dealt.follow(told));
        if matches!(part[0], Moment::Led) {
            dealt.take_drawn();
        }
        let flipped = dealt.take_flipped();
        let number = decisions;
        decisions += usize::from(!matches!(part[0], Moment::Told(_)));
        let Moment::Decided { view, piles, actions } = &part[0] else { continue };

        let round = view.public.round as usize;
        rounds.resize(rounds.len().max(round + 1), rounds.last().copied().unwrap_or_default());
        let Line { loss, slip, .. } = Study::new(game, view).line(actions);
        judged.push(Judged { number, view, actions, loss, slip, deep: false });

        let mut counted = View::clone(view);
        counted.mine.piles = Piles::clone(piles);
        if is_plan {
            rounds[round].luck += luck::of_draw(game, &counted, &drawn, rng).unwrap_or(0.0);
            move_rivals(&mut counted, told);
        }
        rounds[round].luck += luck::of_flips(game, &counted, actions, &flipped, rng).unwrap_or(0.0);
    }

    look_again(game, &mut judged);
    for decision in &judged {
        rounds[decision.view.public.round as usize..]
            .iter_mut()
            .for_each(|tally| tally.loss += decision.loss);
    }
    judged.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let unsound = judged.partition_point(|decision| decision.loss >= MISTAKE);
    let mistakes = judged[..unsound].iter().filter_map(|&Judged { number, view, actions, deep, .. }| {
        let [chosen, better] = compare(&mut Study::of_depth(game, view, deep), actions)?;
        Some(Mistake {
            view: view.clone(),
            decision: number,
            prompt: Prompt::new(game, view)?,
            deep,
            chosen,
            better,
        })
    });
    let mut slips = BTreeMap::new();
    for (slip, loss) in judged[..unsound].iter().filter_map(|it| Some((it.slip?, it.loss))) {
        *slips.entry(slip).or_default() += loss;
    }
    Review {
        decisions: judged.len() as u32,
        sound: (judged.len() - unsound) as u32,
        led: record.iter().filter(|moment| matches!(moment, Moment::Led)).count() as u32,
        rounds,
        mistakes: mistakes.take(SHOWN).collect(),
        slips,
    }
}

/// Judges `actions`, which must be legal in `view`, as a review would. With `deep`, `champion` has the last word.
pub fn judge(game: &Arc<Game>, view: &View, actions: &[Action], deep: bool) -> Option<Advice> {
    compare(&mut Study::of_depth(game, view, deep), actions).map(|[tried, _]| tried)
}

struct Judged<'a> {
    number: usize,
    view: &'a View,
    actions: &'a [Action],
    loss: f32,
    slip: Option<Slip>,
    /// Whether `champion` had the last word.
    deep: bool,
}

/// Has `champion` judge the decisions that `ace` puts nearest to the line between sound and mistaken.
/// One that `ace` finds best is left alone, so that following a hint is never a mistake.
fn look_again(game: &Arc<Game>, judged: &mut [Judged]) {
    let is_doubtful = |decision: &&mut Judged| decision.loss > 0.0 && decision.loss < champion::CLOSE;
    let mut doubtful: Vec<_> = judged.iter_mut().filter(is_doubtful).collect();
    doubtful.sort_by(|a, b| (a.loss - MISTAKE).abs().total_cmp(&(b.loss - MISTAKE).abs()));
    for decision in doubtful.into_iter().take(CLOSEST) {
        let Line { loss, slip, .. } = Study::of_depth(game, decision.view, true).line(decision.actions);
        (decision.loss, decision.slip, decision.deep) = (loss, slip, true);
    }
}

/// Puts the rivals where they stood when the turn began, which is what its flips met.
fn move_rivals(view: &mut View, since_plan: impl Iterator<Item = Told>) {
    let own_turn = Told::Event(Event::TurnStarted { seat: view.mine.seat });
    for told in since_plan.take_while(|&told| told != own_turn) {
        let cars = &mut view.public.cars;
        match told {
            Told::Event(Event::Moved { seat, to, lane, .. }) => (cars[seat].at, cars[seat].lane) = (to, lane),
            Told::Event(event @ (Event::TurnStarted { seat } | Event::Impeding { seat })) => {
                let impedes = matches!(event, Event::Impeding { .. });
                cars[seat].legend.iter_mut().for_each(|legend| legend.impeding = impedes);
            }
            _ => {}
        }
    }
}
