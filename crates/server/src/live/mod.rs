//! The tables that are in memory. Each has a task, which commits every change before it tells anyone.

mod handle;
mod lifecycle;
mod outbox;
mod served;
mod strain;
mod subscribers;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use heatkart_api::shares::Shares;
use heatkart_table::protocol::Problem;
use heatkart_table::{Device, Millis};
use tokio::sync::mpsc;

use self::handle::Request;
use self::strain::Strain;
use self::task::TableTask;
use crate::clock;
use crate::config::Limits;
use crate::store::Store;
use crate::workers::{Workers, cores, half_the_cores};

pub(crate) use self::handle::TableHandle;
pub(crate) use self::outbox::{Outbox, outbox};
pub(crate) use self::served::ServedTables;

const INBOX: usize = 64;

pub(crate) struct LiveTables {
    tasks: Mutex<HashMap<String, mpsc::Sender<Request>>>,
    store: Arc<Store>,
    limits: Limits,
    /// For bots and hints, and nothing else.
    thinkers: Workers,
    /// The turns of tables that nobody is waiting for.
    unwatched: Shares,
    strain: Strain,
    started: Millis,
}

impl LiveTables {
    pub fn new(store: Arc<Store>, limits: &Limits) -> Self {
        Self {
            tasks: Mutex::default(),
            store,
            limits: limits.clone(),
            // A table has one job at a time.
            thinkers: Workers::new(cores(), limits.open_tables as usize),
            unwatched: Shares::new(half_the_cores(), half_the_cores()),
            strain: Strain::new(limits.capacity, Instant::now()),
            started: clock::now(),
        }
    }

    /// Starts the table's task if need be. If there is no such table, every request says so.
    pub fn open(self: &Arc<Self>, id: &str) -> TableHandle {
        let mut tasks = self.tasks();
        // A closed inbox is that of a task that panicked. Its table is whole on the disk.
        if let Some(sender) = tasks.get(id).filter(|sender| !sender.is_closed()) {
            return TableHandle(sender.clone());
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        tasks.insert(id.to_owned(), sender.clone());
        tokio::spawn(TableTask::run(self.clone(), id.to_owned(), inbox));
        TableHandle(sender)
    }

    /// Lets a table's task end, unless someone still holds a handle or has sent a request.
    /// Handles are given out under the same lock, so a table never has two tasks.
    fn release(&self, id: &str, inbox: &mpsc::Receiver<Request>) -> bool {
        let mut tasks = self.tasks();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && tasks.remove(id).is_some()
    }

    fn tasks(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<Request>>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn delete(&self, id: &str, device: Device) -> Result<(), Problem> {
        self.store.admit(id, device).await?;
        self.store.delete_table(id, Some(device)).await
    }
}
