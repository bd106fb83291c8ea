//! `champion`: `ace`, but for its closest calls, which it settles by playing each choice on into the next round.

mod playout;
mod shared_luck;

use std::sync::Arc;

use heatkart_rules::{Action, Game, Step, View};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::ace::Brain;
use crate::search::{self, Choice, Path};
use playout::World;

/// A choice is a contender if `ace` puts it within this many rounds of its best.
pub(crate) const CLOSE: f32 = 0.14;
const CONTENDERS: usize = 6;
/// The playouts that one decision may take: a plan, and any other.
const BUDGET: [usize; 2] = [200, 60];
/// `ace`'s own opinion counts as much as this many playouts.
const PRIOR: f32 = 4.0;
/// A contender drops out once it trails by this many rounds, over the root of its playouts.
const HOPELESS: f32 = 0.25;
/// Choices that cost the same are the same turn in another order.
const SAME: f32 = 1e-5;

pub(crate) fn decide(game: &Arc<Game>, view: &View, legal: &[Action]) -> Path {
    search::choose(legal, || {
        let mut choices = Brain::built_in(game, view).consider(game, view, legal);
        settle(game, view, &mut choices);
        choices
    })
}

struct Contender {
    /// Among the choices.
    index: usize,
    /// The sum of its costs: in each playout, and [`PRIOR`] times by `ace`.
    total: f32,
    /// The cost that a playout's surprise is added to.
    expected: f32,
}

/// Looks deeper at the best of `ace`'s `choices`, corrects their costs, and sorts them all, best first.
pub(crate) fn settle(game: &Arc<Game>, view: &View, choices: &mut [Choice]) {
    search::rank(choices);
    let (brain, rng) = (Brain::built_in(game, view), &mut ChaCha8Rng::seed_from_u64(0));
    let mut left = contenders(brain, game, view, choices);
    let mut budget = BUDGET[usize::from(view.mine.step != Some(Step::Plan))];
    let (best, mut playouts) = (choices.first().map_or(0.0, |choice| choice.outlook.cost), 0.0);
    while (2..=budget).contains(&left.len())
        && let Some(world) = World::behind(brain, game, view, rng)
    {
        for contender in &mut left {
            contender.total += contender.expected + world.surprise(&choices[contender.index].path);
        }
        (budget, playouts) = (budget - left.len(), playouts + 1.0);
        let least = left.iter().map(|contender| contender.total).fold(f32::MAX, f32::min);
        left.retain(|contender| {
            let behind = (contender.total - least) / (PRIOR + playouts);
            choices[contender.index].outlook.cost = best + behind;
            behind < HOPELESS / playouts.sqrt()
        });
    }
    search::rank(choices);
}

/// `choices` are sorted. The draft and a mulligan have no turn to play on.
fn contenders(brain: &Brain, game: &Arc<Game>, view: &View, choices: &[Choice]) -> Vec<Contender> {
    let cost = |index: usize| choices[index].outlook.cost;
    let close = (0..choices.len())
        .take_while(|&index| view.public.round > 0 && cost(index) - cost(0) < CLOSE)
        .take_while(|&index| choices[index].path[0] != Action::Mulligan)
        .filter(|&index| index == 0 || cost(index) - cost(index - 1) > SAME);
    let close: Vec<usize> = close.take(CONTENDERS).collect();
    let contender = |&index: &usize| {
        // A surprise is counted from before the discards, so all of those start level.
        let quickly = || brain.weigh_quickly(game, view, &choices[index].path)[0].outlook.cost;
        let expected = if view.mine.step == Some(Step::Discard) { 0.0 } else { quickly() };
        Contender { index, total: PRIOR * cost(index), expected }
    };
    if close.len() < 2 { Vec::new() } else { close.iter().map(contender).collect() }
}
