//! A table's task from its start to its end: loading, serving, and answering for a table that is not there.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use heatkart_api::fault;
use heatkart_api::shares::Slot;
use heatkart_table::Millis;
use heatkart_table::protocol::{Problem, ProblemCode};
use heatkart_table::updates::UpdateParts;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::subscribers::Subscribers;
use super::{LiveTables, Request, TableTask};
use crate::clock;

/// The wait before a table tries again to act by itself, when it could not save.
const RETRY: Millis = 2_000;

/// How often the task of a missing table looks whether anyone still holds a handle.
const LINGER: Duration = Duration::from_millis(20);

impl TableTask {
    pub(super) async fn run(tables: Arc<LiveTables>, id: String, mut inbox: mpsc::Receiver<Request>) {
        let loaded = AssertUnwindSafe(Self::load(&tables, &id)).catch_unwind().await;
        let absence =
            match loaded.unwrap_or_else(|_| Err(fault::damaged_table(&id, "loading it caused a panic"))) {
                Ok(task) => match task.serve(&mut inbox).await {
                    Some(absence) => absence,
                    None => return,
                },
                Err(problem) => problem,
            };
        if absence.code == ProblemCode::Damaged {
            tables.store.never_wake(&id).await.ok();
        }
        while !tables.release(&id, &inbox) {
            let request = tokio::time::timeout(LINGER, inbox.recv()).await;
            match request.ok().flatten() {
                Some(Request::Command { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Request::Look { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Request::Describe { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Request::Listen { reply, .. } | Request::Transfer { reply, .. }) => {
                    reply.send(Err(absence.clone())).ok();
                }
                Some(Request::Delete { device, reply }) => drop(reply.send(tables.delete(&id, device).await)),
                Some(Request::HungUp) | None => {}
            }
        }
    }

    async fn load(tables: &Arc<LiveTables>, id: &str) -> Result<Self, Problem> {
        let snapshot = tables.store.snapshot(id).await?;
        let mut table = snapshot.restore(id.to_owned())?;
        table.allow_for_restart(tables.started);
        // Worked out now, so that a table that cannot even do this is found to be damaged.
        let parts = UpdateParts::new(&table);
        table.wake(&tables.limits.table);
        let subscribers = Subscribers::new(snapshot.updated.max(tables.started));
        Ok(Self {
            tables: tables.clone(),
            table: Arc::new(table),
            parts,
            subscribers,
            bots_last_drove: Instant::now(),
            deleted: false,
        })
    }

    /// Returns what to tell latecomers if the table is gone, and `None` if it has only gone quiet.
    async fn serve(mut self, inbox: &mut mpsc::Receiver<Request>) -> Option<Problem> {
        let mut not_before = 0;
        while !self.deleted {
            let wake = self.table.wake(&self.tables.limits.table).map(|time| time.max(not_before));
            tokio::select! {
                Some(request) = inbox.recv() => self.answer(request).await,
                _place = self.turn_to_act(wake.unwrap_or(0)), if wake.is_some() => {
                    if self.act_alone().await.is_err() {
                        not_before = clock::now() + RETRY;
                    }
                }
                () = sleep(self.tables.limits.idle), if self.subscribers.is_empty() => {
                    if self.tables.release(self.table.id(), inbox) {
                        return None;
                    }
                }
            }
        }
        self.subscribers.dismiss(|_| Err(Problem::no_table()));
        Some(Problem::no_table())
    }

    /// A table that nobody is waiting for holds a place from its thinking to its commit, so that
    /// however many there are, they take only a part of the processor and of the disk.
    async fn turn_to_act(&self, time: Millis) -> Option<Slot> {
        sleep(clock::until(time)).await;
        if self.subscribers.is_attentive() || self.table.has_people_racing() {
            return None;
        }
        Some(self.tables.unwatched.take(self.table.roster().owner).await)
    }
}
