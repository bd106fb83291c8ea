//! Finished races, read from their stored history. Nothing is raced again, so no change to the rules alters one.

mod file;
mod review;
mod statistics;

use std::sync::Arc;

pub(crate) use self::review::review;
use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Decision, Entry, Happening, Problem, RaceFile, RaceInfo, Replay};
use crate::room::Door;
use crate::secret::Device;
use crate::store::{Span, Store};
use crate::table::Choice;

pub(crate) async fn load(store: &Store, device: Device, id: &str, number: u32) -> Result<RaceFile, Problem> {
    store.admit(id, device).await?;
    let race = store.finished_race(id, number).await?;
    let rounds = store.history(id, Span::Race(number)).await?;
    Ok(RaceFile::new(race, rounds, standing(store.history(id, Span::Race(number)).await?, None)))
}

/// What the person in `seat` decided in a finished race and let stand. Only that seat's device may ask.
pub(crate) async fn decisions(
    app: &Arc<App>,
    caller: Caller,
    id: &str,
    number: u32,
    seat: usize,
) -> Result<Vec<Decision>, Problem> {
    Door::open(app, id).own_seat(caller, seat).await?;
    app.store.finished_race::<RaceInfo>(id, number).await?;
    let mut decisions: Vec<Decision> = Vec::new();
    for choice in app.store.history(id, Span::Race(number)).await? {
        match choice {
            Choice::Made(decision) if decision.view.mine.seat.index() == seat => decisions.push(*decision),
            // A plan that the clock's bot made is not in the list.
            Choice::Withdrawn { seat: by, round } if by == seat => {
                decisions.pop_if(|last| last.view.public.round == round);
            }
            _ => {}
        }
    }
    Ok(decisions)
}

/// The public events that were not undone, and the secrets of the `reader`.
fn standing(entries: Vec<Entry>, reader: Option<usize>) -> Vec<Entry> {
    let mut events: Vec<Entry> = Vec::new();
    for entry in entries {
        match entry.happening {
            Happening::Event { .. } => events.push(entry),
            Happening::Secret { seat, .. } if Some(seat) == reader => events.push(entry),
            Happening::Undo { back_to, .. } => {
                events.truncate(events.partition_point(|event| event.n <= back_to))
            }
            _ => {}
        }
    }
    events
}

impl From<RaceFile> for Replay {
    fn from(RaceFile { race, rounds, log, .. }: RaceFile) -> Self {
        Self { statistics: statistics::count(race.drivers.len(), &rounds, &log), race, rounds, log }
    }
}
