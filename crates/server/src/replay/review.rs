//! The coach's review of one person's race, from the decisions and the log as they were stored.

use std::sync::Arc;

use heatkart_bots::Moment;
use heatkart_rules::{Event, Game, Seat, Told};

use super::Archive;
use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Decision, Entry, Happening, Problem, ProblemCode, RaceReview};

/// Some forty times what an ordinary race has.
const MOST_DECISIONS: usize = 2_000;
const MOST_EVENTS: usize = 300_000;

/// Only that seat's device may ask, and only once the race has ended.
pub(crate) async fn review(
    app: &Arc<App>,
    caller: Caller,
    id: &str,
    number: u32,
    seat: usize,
) -> Result<RaceReview, Problem> {
    let device = caller.device;
    let archive = Archive::open_as(app, caller, id, number, seat).await?;
    let decisions = archive.decisions(seat, Vec::new(), |decisions, decision| {
        decisions.push(decision);
        check_length(decisions.len(), MOST_DECISIONS, "decisions")
    });
    let decisions = decisions.await?;
    // Others may race on for long after the driver's last round, which the coach has no use for.
    let last_round = decisions.last().map_or(0, |last| last.view.public.round);
    let log = archive.events(Some(seat), (Vec::new(), 0, last_round), |(log, round, last_round), entry| {
        if let Happening::Event { event: Event::RoundStarted { round: started } } = entry.happening {
            *round = started;
        }
        log.extend((round <= last_round).then_some(entry));
        check_length(log.len(), MOST_EVENTS, "events")
    });
    let ((log, ..), race) = (log.await?, archive.race);
    let work = move || {
        let game = Arc::new(Game::try_from(race.game.clone()).map_err(Problem::internal)?);
        let record = interleave(log, decisions);
        Ok(RaceReview { race, seat, review: heatkart_bots::review(&game, Seat(seat as u8), &record) })
    };
    app.reviewers.run(device, work).await?
}

fn check_length(length: usize, most: usize, of: &str) -> Result<(), Problem> {
    if length > most {
        return ProblemCode::TooLarge.refuse(format!("The coach reviews races of up to {most} {of}."));
    }
    Ok(())
}

/// Puts each decision after the entries that came before it.
fn interleave(log: Vec<Entry>, decisions: Vec<Decision>) -> Vec<Moment> {
    let told = log.into_iter().filter_map(|Entry { n, happening }| {
        let told = match happening {
            Happening::Event { event } => Told::Event(event),
            Happening::Secret { seat, secret } => Told::Secret { seat: Seat(seat as u8), secret },
            _ => return None,
        };
        Some((n, Moment::Told(told)))
    });
    let decided = decisions.into_iter().map(|Decision { entry, view, actions, piles }| {
        let piles = piles.unwrap_or_else(|| view.mine.piles.clone());
        (entry, Moment::Decided { view: view.into(), piles: piles.into(), actions })
    });
    let mut record: Vec<_> = told.chain(decided).collect();
    // The sort is stable, so a decision follows the entry whose number it has.
    record.sort_by_key(|&(n, _)| n);
    record.into_iter().map(|(_, moment)| moment).collect()
}
