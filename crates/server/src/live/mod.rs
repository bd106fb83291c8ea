//! The tables that are in memory. Each has a task, which commits every change before it tells anyone.

mod backlog;
mod handle;
mod lifecycle;
mod outbox;
mod strain;
mod subscribers;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use heatkart_table::protocol::{NewTable, Problem, Setup};
use heatkart_table::workshop::SavedTrack;
use heatkart_table::{Change, Context, Device, Millis, Table, millis};
use tokio::sync::mpsc;

use self::handle::Request;
use self::strain::Strain;
use self::task::TableTask;
use crate::config::Limits;
use crate::shares::Shares;
use crate::store::{Commit, Quota, Store};
use crate::workers::{Workers, cores, half_the_cores};
use crate::{clock, secret};

pub(crate) use self::handle::TableHandle;
pub(crate) use self::outbox::{Outbox, outbox};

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

    /// Makes a table, and returns its id.
    pub async fn create(&self, maker: Device, new: NewTable) -> Result<String, Problem> {
        let context = self.context(maker, Some(&new.setup)).await?;
        self.add(Table::create(secret::table_id(), maker, new, clock::now(), rand::random(), &context)?).await
    }

    /// The same, for the guided race.
    pub async fn create_lesson(&self, maker: Device) -> Result<String, Problem> {
        self.add(Table::create_lesson(secret::table_id(), maker, clock::now(), rand::random())?).await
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

    /// With those of the device's saved tracks that a set-up names, and with nobody away.
    async fn context(&self, device: Device, setup: Option<&Setup>) -> Result<Context, Problem> {
        let mut context = Context { limits: self.limits.table, ..Context::default() };
        for id in setup.map(Setup::tracks).unwrap_or_default() {
            if let Some(SavedTrack { spec, .. }) = self.store.design(device, id).await? {
                context.saved_tracks.insert(id.to_owned(), spec);
            }
        }
        Ok(context)
    }

    async fn add(&self, change: Change) -> Result<String, Problem> {
        self.strain.check_room(Instant::now())?;
        let limits = &self.limits;
        let active_since = clock::now().saturating_sub(millis(limits.dormancy));
        let quota = Quota { owned: limits.device_tables, open: limits.open_tables, active_since };
        self.store.create_table(self.commit_of(&change, None), quota).await?;
        Ok(change.table.id().to_owned())
    }

    fn commit_of(&self, change: &Change, before: Option<&Table>) -> Commit {
        Commit::new(change, before, &self.limits.table, self.limits.table_weight)
    }

    async fn delete(&self, id: &str, device: Device) -> Result<(), Problem> {
        self.store.admit(id, device).await?;
        self.store.delete_table(id, Some(device)).await
    }
}
