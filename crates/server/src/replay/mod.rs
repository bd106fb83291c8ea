//! Finished races, read from their stored history. Nothing is raced again, so no change to the rules alters one.

mod archive;
mod file;
mod review;
mod soundness;
mod spool;
mod statistics;

use std::sync::Arc;

use self::archive::Archive;
pub(crate) use self::file::import;
pub(crate) use self::review::review;
pub(crate) use self::spool::{Spool, Spooled};
use self::statistics::Counter;
use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Entry, LogPage, Problem, Replay, RoundView};
use crate::room::{self, Door};
use crate::secret::Device;
use crate::store::Span;

/// More than a chart of places can show.
const ROUNDS_IN_REPORT: usize = 200;

/// A `Replay`.
pub(crate) async fn replay(app: &App, device: Device, id: &str, number: u32) -> Result<Spooled, Problem> {
    let archive = Archive::open(app, device, id, number).await?;
    let mut spool = Spool::new(app, device)?;
    spool.open('{')?;
    let (mut spool, counter) = write_race(&archive, spool).await?;
    spool.key("statistics")?.value(&counter.finish(archive.race.drivers.len()))?;
    spool.close('}')?;
    spool.finish()
}

/// A `RaceFile`, and a name to save it under.
pub(crate) async fn export(
    app: &App,
    device: Device,
    id: &str,
    number: u32,
) -> Result<(Spooled, String), Problem> {
    let archive = Archive::open(app, device, id, number).await?;
    let mut spool = Spool::new(app, device)?;
    spool.open('{')?;
    file::write_label(&mut spool)?;
    let (mut spool, _) = write_race(&archive, spool).await?;
    spool.close('}')?;
    Ok((spool.finish()?, file::name(&archive.race)))
}

/// The fields that a replay and a file share.
async fn write_race(archive: &Archive<'_>, mut spool: Spool) -> Result<(Spool, Counter), Problem> {
    spool.key("race")?.value(&archive.race)?;
    spool.key("rounds")?.open('[')?;
    let rounds = archive.rounds((spool, Counter::default()), |(spool, counter), round| {
        counter.add_round(&round);
        spool.value(&round)
    });
    let (mut spool, counter) = rounds.await?;
    spool.close(']')?;
    spool.key("log")?.open('[')?;
    let events = archive.events(None, (spool, counter), |(spool, counter), entry| {
        counter.add_entry(&entry);
        spool.value(&entry)
    });
    let (mut spool, counter) = events.await?;
    spool.close(']')?;
    Ok((spool, counter))
}

/// A replay that is small however long the race was: no log, and only some of the rounds.
pub(crate) async fn report(app: &App, device: Device, id: &str, number: u32) -> Result<Replay, Problem> {
    let archive = Archive::open(app, device, id, number).await?;
    let rounds = archive.rounds((Sample::default(), Counter::default()), |(sample, counter), round| {
        counter.add_round(&round);
        sample.add(round);
        Ok(())
    });
    let (sample, counter) = rounds.await?;
    let events = archive.events(None, counter, |counter, entry| {
        counter.add_entry(&entry);
        Ok(())
    });
    let statistics = events.await?.finish(archive.race.drivers.len());
    Ok(Replay { race: archive.race, rounds: sample.finish(), log: Vec::new(), statistics })
}

/// The `Decision`s that the person in `seat` let stand. Only that seat's device may ask.
pub(crate) async fn decisions(
    app: &Arc<App>,
    caller: Caller,
    id: &str,
    number: u32,
    seat: usize,
) -> Result<Spooled, Problem> {
    let device = caller.device;
    let archive = Archive::open_as(app, caller, id, number, seat).await?;
    let mut spool = Spool::new(app, device)?;
    spool.open('[')?;
    let mut spool = archive.decisions(seat, spool, |spool, decision| spool.value(&decision)).await?;
    spool.close(']')?;
    spool.finish()
}

/// The entries after `since` that the caller may read, as far as one page goes.
pub(crate) async fn log_page(
    app: &Arc<App>,
    caller: Caller,
    id: &str,
    since: u32,
) -> Result<LogPage, Problem> {
    let device = caller.device;
    let seats = Door::open(app, id).seats(caller).await?;
    let page = app.store.page::<Entry>(id, Span::After(since), 0).await?;
    let read = move || {
        let commits = page.iter().flat_map(|page| page.commits()).collect::<Result<_, _>>()?;
        let may_read =
            |entry: &Entry| entry.reader().is_none_or(|seat| seats.get(seat).is_some_and(|it| it.mine));
        let log: Vec<_> = room::unseen(commits, since).filter(may_read).collect();
        Ok(LogPage { last: log.last().map_or(since, |entry| entry.n), log })
    };
    app.archivists.run(device, read).await?
}

/// Evenly spread rounds of a race whose length is not known ahead, with the first and the last.
#[derive(Default)]
struct Sample {
    kept: Vec<RoundView>,
    last: Option<RoundView>,
    seen: usize,
    /// One round in two to this power is kept.
    halvings: u32,
}

impl Sample {
    fn add(&mut self, round: RoundView) {
        let Some(previous) = self.last.replace(round) else { return };
        if self.seen.is_multiple_of(1 << self.halvings) {
            self.kept.push(previous);
        }
        self.seen += 1;
        if self.kept.len() >= ROUNDS_IN_REPORT {
            self.kept = self.kept.drain(..).step_by(2).collect();
            self.halvings += 1;
        }
    }

    fn finish(self) -> Vec<RoundView> {
        self.kept.into_iter().chain(self.last).collect()
    }
}
