//! Going through a finished race's history, a page at a time.
//!
//! Each page is a job of its own, so the longest race takes little memory and holds up no other.

use std::sync::Arc;

use heatkart_rules::Event;

use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Decision, Entry, Happening, Problem, RaceInfo, RoundView};
use crate::room::Door;
use crate::secret::Device;
use crate::store::{Column, Span};
use crate::table::Choice;

pub(super) struct Archive<'a> {
    app: &'a App,
    device: Device,
    table: &'a str,
    pub race: RaceInfo,
}

/// Takes one item into what is being made of a list.
type Step<S, T> = fn(&mut S, T) -> Result<(), Problem>;

impl<'a> Archive<'a> {
    pub async fn open(app: &'a App, device: Device, table: &'a str, number: u32) -> Result<Self, Problem> {
        app.store.admit(table, device).await?;
        Ok(Self { app, device, table, race: app.store.finished_race(table, number).await? })
    }

    /// The same, for the device that has `seat` and no other.
    pub async fn open_as(
        app: &'a Arc<App>,
        caller: Caller,
        table: &'a str,
        number: u32,
        seat: usize,
    ) -> Result<Self, Problem> {
        let device = caller.device;
        Door::open(app, table).own_seat(caller, seat).await?;
        Self::open(app, device, table, number).await
    }

    pub async fn rounds<S: Send + 'static>(&self, state: S, step: Step<S, RoundView>) -> Result<S, Problem> {
        self.fold(state, step).await
    }

    /// The public events that were not undone, and the secrets of the `reader`.
    pub async fn events<S: Send + 'static>(
        &self,
        reader: Option<usize>,
        state: S,
        step: Step<S, Entry>,
    ) -> Result<S, Problem> {
        let sift = move |(state, held): &mut (S, Vec<Entry>), entry: Entry| {
            match entry.happening {
                // No undo goes back past these. The second keeps any number of take-backs from being held.
                Happening::Event { event: Event::TurnEnded { .. } | Event::PlanTakenBack { .. } } => {
                    held.drain(..).chain([entry]).try_for_each(|entry| step(state, entry))?;
                }
                Happening::Event { .. } => held.push(entry),
                Happening::Secret { seat, .. } if Some(seat) == reader => held.push(entry),
                Happening::Undo { back_to, .. } => held.truncate(held.partition_point(|it| it.n <= back_to)),
                _ => {}
            }
            Ok(())
        };
        self.fold_held(state, sift, step).await
    }

    /// What the person in `seat` decided and let stand.
    pub async fn decisions<S: Send + 'static>(
        &self,
        seat: usize,
        state: S,
        step: Step<S, Decision>,
    ) -> Result<S, Problem> {
        let sift = move |(state, held): &mut (S, Vec<Decision>), choice| {
            let round_of = |decision: &Decision| decision.view.public.round;
            match choice {
                Choice::Made(decision) if decision.view.mine.seat.index() == seat => {
                    if held.last().is_some_and(|last| round_of(last) != round_of(&decision)) {
                        held.drain(..).try_for_each(|decision| step(state, decision))?;
                    }
                    held.push(*decision);
                }
                // A plan that the clock's bot made is not in the list.
                Choice::Withdrawn { seat: by, round } if by == seat => {
                    _ = held.pop_if(|last| round_of(last) == round)
                }
                _ => {}
            }
            Ok(())
        };
        self.fold_held(state, sift, step).await
    }

    /// For a list in which an item may cancel earlier ones: `sift` holds those back until they stand.
    async fn fold_held<T: Column, U: Send + 'static, S: Send + 'static>(
        &self,
        state: S,
        sift: impl Fn(&mut (S, Vec<U>), T) -> Result<(), Problem> + Copy + Send + 'static,
        step: Step<S, U>,
    ) -> Result<S, Problem> {
        let (mut state, held) = self.fold((state, Vec::new()), sift).await?;
        held.into_iter().try_for_each(|item| step(&mut state, item)).map(|()| state)
    }

    async fn fold<T: Column, S: Send + 'static>(
        &self,
        mut state: S,
        step: impl Fn(&mut S, T) -> Result<(), Problem> + Copy + Send + 'static,
    ) -> Result<S, Problem> {
        let mut after = 0;
        while let Some(page) = self.app.store.page(self.table, Span::Race(self.race.number), after).await? {
            after = page.end;
            let work = move || {
                for commit in page.commits() {
                    commit?.into_iter().try_for_each(|item| step(&mut state, item))?;
                }
                Ok::<_, Problem>(state)
            };
            state = self.app.archivists.run(self.device, work).await??;
        }
        Ok(state)
    }
}
