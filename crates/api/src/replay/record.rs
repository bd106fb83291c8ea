//! Gathering a driver's record. Each race is read and reviewed once, and what that gives is kept.

use heatkart_table::protocol::{DriverRecord, Problem, ProblemCode, TableSummary, encode};
use heatkart_table::record::{self, Outcome, OutcomeReader};
use heatkart_table::{Caller, Career, Device, Millis, Table};

use super::Replays;
use crate::stored::Survey;

/// A request starts no further review after this long.
const REVIEWING: Millis = 1_500;

impl Replays {
    pub async fn record(&self, caller: Caller, reviews: bool) -> Result<DriverRecord, Problem> {
        let (device, careers) = (caller.device, self.careers(caller).await?);
        let mut outcomes = Vec::new();
        for career in &careers {
            for number in career.finished_races.clone() {
                outcomes.extend(unless_lost(self.outcome(device, career, number).await)?.flatten());
            }
        }
        outcomes.sort_by_key(|outcome| outcome.race.when);

        let ends = self.host.now() + REVIEWING;
        let listed = outcomes.iter_mut().rev().take(record::LISTED);
        for outcome in listed.filter(|outcome| reviews && outcome.race.review.is_none()) {
            let (race, seat) = (&outcome.race, outcome.race.seat);
            let review =
                async { self.review_of(self.archive(device, &race.table, race.race).await?, seat).await };
            let review = unless_lost(review.await)?;
            outcome.add_review(review.map(|it| it.review));
            self.keep(outcome).await;
            if self.host.now() >= ends {
                break;
            }
        }
        Ok(record::compile(&careers, &outcomes))
    }

    /// The oldest first. Of several seats at one screen, the device's own has the name that it last raced alone under.
    async fn careers(&self, caller: Caller) -> Result<Vec<Career>, Problem> {
        let tables = self.tables.survey(caller, Table::careers).await?;
        let usual = tables.iter().find_map(|table| lone_name(&table.summary)).map(str::to_owned);
        let own = |Survey { summary, careers }| {
            let is_stranger = |career: &Career| Some(&summary.seats[career.seat].name) != usual.as_ref();
            careers.into_iter().min_by_key(is_stranger)
        };
        Ok(tables.into_iter().rev().filter_map(own).collect())
    }

    async fn outcome(
        &self,
        device: Device,
        career: &Career,
        number: u32,
    ) -> Result<Option<Outcome>, Problem> {
        let Career { table, seat, .. } = career;
        // One that this release cannot read is worked out again.
        let kept = self.history.outcome(table, number, *seat).await?;
        if let Some(outcome) = kept.and_then(|json| serde_json::from_str(&json).ok()) {
            return Ok(Some(outcome));
        }
        let archive = self.archive(device, table, number).await?;
        let Some(reader) = OutcomeReader::new(&archive.race, *seat) else { return Ok(None) };
        let reader = archive.entries(reader, |reader, entry| {
            reader.add_entry(entry);
            Ok(())
        });
        let end = archive.rounds(None, |end, round| {
            *end = Some(round.view);
            Ok(())
        });
        let decisions = archive.decisions(*seat, 0, |count, _| {
            *count += 1;
            Ok(())
        });
        let (reader, end, decisions) = (reader.await?, end.await?, decisions.await?);
        let outcome = end.and_then(|end| reader.finish(career, &archive.race, &end, decisions));
        if let Some(outcome) = &outcome {
            self.keep(outcome).await;
        }
        Ok(outcome)
    }

    /// A full disk makes the record slower, and no less right.
    async fn keep(&self, outcome: &Outcome) {
        let race = &outcome.race;
        self.history.keep_outcome(&race.table, race.race, race.seat, encode(outcome)).await.ok();
    }
}

/// The name of the device's seat, if it has just one.
fn lone_name(table: &TableSummary) -> Option<&str> {
    let mut own = table.seats.iter().filter(|seat| seat.mine);
    own.next().filter(|_| own.next().is_none()).map(|seat| seat.name.as_str())
}

/// One race that is deleted, damaged or too long must not take the record with it.
fn unless_lost<T>(read: Result<T, Problem>) -> Result<Option<T>, Problem> {
    use ProblemCode::{Damaged, Invalid, NotFound, TooLarge};
    match read {
        Err(problem) if matches!(problem.code, Damaged | Invalid | NotFound | TooLarge) => Ok(None),
        read => read.map(Some),
    }
}
