//! Hints: the best few of the buttons that a person is offered.

use std::sync::Arc;

use heatkart_messages::Message;
use heatkart_rules::{Action, Game, Offer, Prompt, Step, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::intent::as_intended;
use super::reasons::Case;
use super::study::{Line, Study, is_chore};
use crate::search::obvious;

/// How many choices a hint holds.
const SHOWN: usize = 3;

/// One way to take a decision, and what the coach says of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Advice {
    /// What to send, with any discards.
    pub actions: Vec<Action>,
    /// The prompt's button for it. A plan has only the variant that the coach counts on, if any, and its outcomes.
    pub offer: Offer,
    /// The rounds that it is expected to give up against the best choice.
    pub loss: f32,
    /// What speaks for it, or against it.
    pub why: Message,
    /// `why` in English.
    pub reason: String,
}

/// Up to three choices for the decision that is due in `view`, best first; none if no decision is due.
///
/// ```
/// use heatkart_rules::{Entrant, Game, Options, Race, Seat, Track};
/// use rand::prelude::*;
///
/// let rng = &mut SmallRng::seed_from_u64(1);
/// let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), rng)?;
/// let mut race = Race::start(game.clone(), &[Entrant::Driver], rng, &mut ())?;
/// let best = heatkart_bots::advise(&game, &race.view(Seat(0))).remove(0);
/// assert_eq!(best.loss, 0.0);
/// race.apply(Seat(0), best.actions[0], rng, &mut ())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(game: &Arc<Game>, view: &View) -> Vec<Advice> {
    let Some(prompt) = Prompt::new(game, view) else { return Vec::new() };
    let cases = shortlist(&mut Study::new(game, view), &prompt);
    let Some((best, others)) = cases.split_first() else { return Vec::new() };
    let others = others.iter().map(|case| advice(case, case.why_not(best)));
    std::iter::once(advice(best, best.why(&cases[1..]))).chain(others).collect()
}

/// What was `chosen`, and the best choice, each explained against the other.
pub(super) fn compare(study: &mut Study, chosen: &[Action]) -> Option<[Advice; 2]> {
    let Study { game, view, .. } = *study;
    let prompt = Prompt::new(game, view)?;
    let best = shortlist(study, &prompt).into_iter().next()?;
    let chosen =
        Case::new(game, view, as_intended(game, view, &button_for(&prompt, chosen)?), study.line(chosen));
    Some([advice(&chosen, chosen.why_not(&best)), advice(&best, best.why(std::slice::from_ref(&chosen)))])
}

fn advice(case: &Case, why: Message) -> Advice {
    let (Line { actions, loss, .. }, offer) = (case.line.clone(), case.offer.clone());
    Advice { actions, offer, loss, reason: why.to_string(), why }
}

/// Different buttons come before different discards with one button, since they say more.
fn shortlist<'a>(study: &mut Study<'a>, prompt: &Prompt) -> Vec<Case<'a>> {
    let chore = obvious(&prompt.offers.iter().map(|offer| offer.action).collect::<Vec<_>>());
    let is_worth_showing = |offer: &&Offer| match offer.action {
        // The endings of the discard step hold the refreshes too.
        Action::Refresh { .. } => false,
        action => !is_chore(action) || Some(action) == chore,
    };
    let mut lines = Vec::new();
    for offer in prompt.offers.iter().filter(is_worth_showing) {
        let ways = match offer.discards {
            Some(_) => study.endings(&offer.path, SHOWN),
            None => vec![study.line(&offer.path)],
        };
        lines.extend(ways.into_iter().enumerate().map(|(rank, line)| (rank, offer, line)));
    }
    let by_loss = |a: &Line, b: &Line| a.loss.total_cmp(&b.loss);
    lines.sort_by_key(|(_, offer, _)| !is_chore(offer.action));
    lines.sort_by(|a, b| a.0.min(1).cmp(&b.0.min(1)).then(by_loss(&a.2, &b.2)));
    lines.truncate(SHOWN);
    lines.sort_by(|a, b| by_loss(&a.2, &b.2));
    let Study { game, view, .. } = *study;
    lines
        .into_iter()
        .map(|(_, offer, line)| Case::new(game, view, as_intended(game, view, offer), line))
        .collect()
}

/// The button that sends most of `actions`. A program may send what no button does, such as a cooldown alone.
fn button_for(prompt: &Prompt, actions: &[Action]) -> Option<Offer> {
    let declined = prompt.cooling.iter().flat_map(|cooling| &cooling.declined);
    let offers = prompt.offers.iter().chain(declined);
    let sent = offers.clone().filter(|offer| actions.starts_with(&offer.path));
    let ends_turn = |offer: &&Offer| prompt.step == Step::Discard && offer.action == Action::Pass;
    let whole_step = offers.clone().find(ends_turn).filter(|_| actions.contains(&Action::Pass));
    let begun = || offers.clone().find(|offer| offer.path.starts_with(actions));
    whole_step.or(sent.max_by_key(|offer| offer.path.len())).or_else(begun).cloned()
}
