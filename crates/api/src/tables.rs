//! The tables that a host keeps. It stores each change before it tells anyone.

use async_trait::async_trait;
use heatkart_messages::message;
use heatkart_table::protocol::{
    Command, Problem, ProblemCode, Receipt, SeatInfo, Setup, TableSummary, Update,
};
use heatkart_table::workshop::SavedTrack;
use heatkart_table::{Caller, Context, Device, Table, TableLimits};

use crate::shelf::Shelves;
use crate::stored::{FindCareers, NO_CAREERS, StoredSnapshot, Stretch, Survey};

/// A table that the caller may not look at is refused like one that does not exist.
#[async_trait]
pub trait Tables: Send + Sync {
    /// The waits that they keep to.
    fn limits(&self) -> TableLimits;

    async fn add(&self, table: Table, history: Vec<Stretch>) -> Result<(), Problem>;

    /// Whoever it belongs to.
    async fn snapshot(&self, id: &str) -> Result<StoredSnapshot, Problem>;

    /// Succeeds if the device may look at the table, even a damaged one.
    async fn admit(&self, id: &str, device: Device) -> Result<(), Problem>;

    /// Each of the caller's tables, the latest first.
    async fn survey(&self, caller: Caller, careers: FindCareers) -> Result<Vec<Survey>, Problem>;

    async fn look(&self, id: &str, caller: Caller, since: Option<u32>) -> Result<Update, Problem>;

    async fn seats(&self, id: &str, caller: Caller) -> Result<Vec<SeatInfo>, Problem>;

    async fn command(&self, id: &str, caller: Caller, command: Command) -> Result<Receipt, Problem>;

    async fn delete(&self, id: &str, device: Device) -> Result<(), Problem>;

    /// A seat as its own device sees it, and a refusal for any other device.
    async fn own_seat(&self, id: &str, caller: Caller, seat: usize) -> Result<SeatInfo, Problem> {
        let seats = self.seats(id, caller).await?;
        seats.into_iter().nth(seat).filter(|seat| seat.mine).ok_or_else(Problem::not_your_seat)
    }
}

impl dyn Tables + '_ {
    /// The latest first.
    pub(crate) async fn list(&self, caller: Caller) -> Result<Vec<TableSummary>, Problem> {
        Ok(self.survey(caller, NO_CAREERS).await?.into_iter().map(|table| table.summary).collect())
    }
}

/// With those of the device's saved tracks that a set-up names, and with nobody away.
pub async fn context(
    shelves: &dyn Shelves,
    device: Device,
    setup: Option<&Setup>,
    limits: TableLimits,
) -> Result<Context, Problem> {
    let mut context = Context { limits, ..Context::default() };
    for id in setup.map(Setup::tracks).unwrap_or_default() {
        if let Some(SavedTrack { spec, .. }) = shelves.design(device, id).await? {
            context.saved_tracks.insert(id.to_owned(), spec);
        }
    }
    Ok(context)
}

/// A rematch is a set-up like any other, and is refused while nothing is at stake.
pub fn check_room_for_rematch(weight: u64, most: u64) -> Result<(), Problem> {
    if weight < most {
        return Ok(());
    }
    ProblemCode::TooMany.refuse(message!("server-table-heavy", megabytes = most / 1_000_000))
}
