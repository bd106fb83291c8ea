//! The tables, as the routes reach them. They all belong to the one device.

use std::cmp::Reverse;
use std::rc::Rc;

use async_trait::async_trait;
use heatkart_api::stored::{FindCareers, StoredSnapshot, Stretch, Survey};
use heatkart_api::tables::Tables;
use heatkart_messages::message;
use heatkart_table::protocol::{Command, Problem, ProblemCode, Receipt, SeatInfo, Update};
use heatkart_table::{Caller, Device, Table, TableLimits};
use send_wrapper::SendWrapper;

use super::Desks;
use crate::store::Store;

pub(crate) struct SiteTables(pub SendWrapper<Rc<Desks>>);

impl SiteTables {
    fn store(&self) -> &Store {
        &self.0.store
    }
}

#[async_trait]
impl Tables for SiteTables {
    fn limits(&self) -> TableLimits {
        TableLimits::default()
    }

    async fn add(&self, table: Table, history: Vec<Stretch>) -> Result<(), Problem> {
        if table.roster().online {
            return ProblemCode::Forbidden.refuse(message!("site-needs-server"));
        }
        // If the id is taken, another tab has just imported this same table.
        self.store().save_table(&table, None, &history).await.map(drop)
    }

    async fn snapshot(&self, id: &str) -> Result<StoredSnapshot, Problem> {
        self.store().table(id).await?.snapshot()
    }

    async fn admit(&self, id: &str, _: Device) -> Result<(), Problem> {
        self.store().table(id).await.map(drop)
    }

    async fn survey(&self, caller: Caller, careers: FindCareers) -> Result<Vec<Survey>, Problem> {
        let mut tables = Vec::new();
        for id in self.store().table_ids().await? {
            match self.snapshot(&id).await {
                Ok(snapshot) => tables.push(snapshot.survey(id, &caller, true, careers)),
                Err(problem) if problem.code == ProblemCode::Damaged => {
                    tables.push(Survey::of_damaged(id, true, 0))
                }
                Err(problem) if problem.code == ProblemCode::NotFound => {}
                Err(problem) => return Err(problem),
            }
        }
        tables.sort_by_key(|table| Reverse(table.summary.updated));
        Ok(tables)
    }

    async fn look(&self, id: &str, caller: Caller, since: Option<u32>) -> Result<Update, Problem> {
        SendWrapper::new(self.0.look(id, &caller, since)).await
    }

    async fn seats(&self, id: &str, caller: Caller) -> Result<Vec<SeatInfo>, Problem> {
        Ok(self.snapshot(id).await?.restore(id.to_owned())?.info(&caller, &[]).seats)
    }

    async fn command(&self, id: &str, caller: Caller, command: Command) -> Result<Receipt, Problem> {
        SendWrapper::new(self.0.command(id, &caller, command)).await
    }

    async fn delete(&self, id: &str, _: Device) -> Result<(), Problem> {
        SendWrapper::new(self.0.delete(id)).await
    }
}
