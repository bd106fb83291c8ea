//! A table, with all of its races.

use heatkart_messages::message;
use heatkart_table::protocol::{
    Entry, Happening, Imported, Problem, ProblemCode, RaceInfo, RoundView, TableStage,
};
use heatkart_table::replay::Soundness;
use heatkart_table::updates::UpdateParts;
use heatkart_table::{Caller, Choice, Device, Table, workshop};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::own_id;
use crate::stored::{HistoryRow, StoredSnapshot, Stretch, raw};
use crate::tables::Tables;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct WholeTable {
    pub id: String,
    pub snapshot: StoredSnapshot,
    /// One for each, in order.
    pub races: Vec<Stretch>,
}

pub(crate) struct CheckedTable {
    table: Table,
    races: Vec<Stretch>,
}

impl WholeTable {
    pub(super) fn check(self, device: Device) -> Result<CheckedTable, Problem> {
        workshop::check_plain("id", &self.id)?;
        let table = self.snapshot.restore(self.id).map_err(|_| unsound())?.adopted_by(device)?;
        // Tried now, so that a table that cannot even be shown is never stored.
        _ = (UpdateParts::new(&table), table.summary(&Caller::local(device)));
        let numbers = self.races.iter().map(|stretch| stretch.race);
        let ends = || self.races.iter().flat_map(|stretch| &stretch.rows).map(|row| row.last);
        if !numbers.eq(0..=table.race_number().unwrap_or(0))
            || !ends().is_sorted()
            || ends().next_back() != Some(table.last_entry())
        {
            return Err(unsound());
        }
        let races =
            self.races.into_iter().map(|stretch| check_race(stretch, &table)).collect::<Result<_, _>>()?;
        Ok(CheckedTable { table, races })
    }
}

impl CheckedTable {
    /// It keeps its id if that is free, so that its address still works.
    pub(super) async fn keep(self, tables: &dyn Tables, device: Device) -> Result<Imported, Problem> {
        let Self { table, races } = self;
        let snapshot = StoredSnapshot::of(&table);
        let copy = own_id(device, &snapshot.json);
        let id = match (stored(tables, table.id()).await?, stored(tables, &copy).await?) {
            (Some(same), _) if same.json == snapshot.json => return Ok(Imported::Known),
            (_, Some(_)) => return Ok(Imported::Known),
            (Some(_), None) => copy,
            (None, None) => table.id().to_owned(),
        };
        tables.add(snapshot.restore(id)?, races).await.map(|()| Imported::Added)
    }
}

async fn stored(tables: &dyn Tables, id: &str) -> Result<Option<StoredSnapshot>, Problem> {
    match tables.snapshot(id).await {
        Err(problem) if problem.code == ProblemCode::NotFound => Ok(None),
        found => found.map(Some),
    }
}

fn check_race(Stretch { race, rows, finished }: Stretch, table: &Table) -> Result<Stretch, Problem> {
    let is_running = table.race_number() == Some(race) && table.stage() == TableStage::Racing;
    let mut info: RaceInfo = match (&finished, table.race_info()) {
        (Some(record), _) if !is_running => parse(record)?,
        (None, Some(running)) if is_running => running,
        _ => return Err(unsound()),
    };
    if info.number != race {
        return Err(unsound());
    }
    let mut soundness = Soundness::default();
    soundness.note_race(&mut info).map_err(|_| unsound())?;
    soundness.note_log();
    let (mut checked, mut rounds_so_far) = (Vec::new(), 0);
    for row in rows {
        let (entries, rounds, choices): (Vec<Entry>, Vec<RoundView>, Vec<Choice>) =
            (parse(&row.entries)?, parse(&row.rounds)?, parse(&row.decisions)?);
        let mut events = entries.iter().filter(|entry| matches!(entry.happening, Happening::Event { .. }));
        events.try_for_each(|event| soundness.note_entry(event)).map_err(|_| unsound())?;
        rounds.iter().try_for_each(|round| soundness.note_round(round)).map_err(|_| unsound())?;
        rounds_so_far += rounds.len();
        // The coach makes room for as many rounds as a decision says that there were.
        let is_early = |choice: &Choice| matches!(choice, Choice::Made(it) if it.view.public.round as usize > rounds_so_far + 1);
        if choices.iter().any(is_early) || entries.iter().any(|entry| entry.n > row.last) {
            return Err(unsound());
        }
        checked.extend(HistoryRow::of(&entries, &rounds, &choices, row.last));
    }
    // A race that is still in its draft has no round yet.
    if let Some(view) = table.public_view().filter(|_| is_running && rounds_so_far == 0) {
        soundness.note_round(&RoundView { entry: 0, view }).map_err(|_| unsound())?;
    }
    soundness.check().map_err(|_| unsound())?;
    Ok(Stretch { race, rows: checked, finished: finished.map(|_| raw(&info)) })
}

fn parse<T: DeserializeOwned>(json: &RawValue) -> Result<T, Problem> {
    serde_json::from_str(json.get()).map_err(|_| unsound())
}

fn unsound() -> Problem {
    ProblemCode::Invalid.because(message!("table-unsound"))
}
