//! The tables, as the routes reach them.

use std::sync::Arc;
use std::time::Instant;

use async_trait::async_trait;
use heatkart_api::stored::{FindCareers, StoredSnapshot, Stretch, Survey};
use heatkart_api::tables::Tables;
use heatkart_table::protocol::{Command, Problem, Receipt, SeatInfo, Update};
use heatkart_table::{Caller, Device, Table, TableLimits, millis};

use super::LiveTables;
use crate::clock;
use crate::store::{Commit, Quota};

pub(crate) struct ServedTables(pub Arc<LiveTables>);

#[async_trait]
impl Tables for ServedTables {
    fn limits(&self) -> TableLimits {
        self.0.limits.table
    }

    async fn add(&self, table: Table, history: Vec<Stretch>) -> Result<(), Problem> {
        let LiveTables { strain, limits, store, .. } = &*self.0;
        strain.check_room(Instant::now())?;
        let active_since = clock::now().saturating_sub(millis(limits.dormancy));
        let quota = Quota { owned: limits.device_tables, open: limits.open_tables, active_since };
        store.create_table(Commit::first(&table, history, &limits.table, limits.table_weight), quota).await
    }

    async fn snapshot(&self, id: &str) -> Result<StoredSnapshot, Problem> {
        self.0.store.snapshot(id).await
    }

    async fn admit(&self, id: &str, device: Device) -> Result<(), Problem> {
        self.0.store.admit(id, device).await
    }

    async fn survey(&self, caller: Caller, careers: FindCareers) -> Result<Vec<Survey>, Problem> {
        let device = caller.device;
        let survey =
            move |id, is_owner, snapshot: StoredSnapshot| snapshot.survey(id, &caller, is_owner, careers);
        self.0.store.tables_of(device, survey).await
    }

    async fn look(&self, id: &str, caller: Caller, since: Option<u32>) -> Result<Update, Problem> {
        self.0.open(id).look(caller, since).await
    }

    async fn seats(&self, id: &str, caller: Caller) -> Result<Vec<SeatInfo>, Problem> {
        self.0.open(id).seats(caller).await
    }

    async fn command(&self, id: &str, caller: Caller, command: Command) -> Result<Receipt, Problem> {
        self.0.open(id).command(caller, command).await
    }

    async fn delete(&self, id: &str, device: Device) -> Result<(), Problem> {
        self.0.open(id).delete(device).await
    }
}
