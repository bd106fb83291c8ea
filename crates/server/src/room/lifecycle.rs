//! A table's task from its start to its end: loading, serving, and answering for a table that is not there.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::{Audience, Letter, Room, Scene, delete};
use crate::app::App;
use crate::clock::{self, Millis};
use crate::protocol::{Problem, ProblemCode};
use crate::shares::Slot;
use crate::table::Table;

/// The wait before a table tries again to act by itself, when it could not save.
const RETRY: Millis = 2_000;

/// How often the task of a missing table looks whether anyone still holds its door.
const LINGER: Duration = Duration::from_millis(20);

impl Room {
    pub(super) async fn run(app: Arc<App>, id: String, mut inbox: mpsc::Receiver<Letter>) {
        let loaded = AssertUnwindSafe(Self::load(&app, &id)).catch_unwind().await;
        let absence = match loaded.unwrap_or_else(|_| Err(Table::damaged(&id, "loading it caused a panic"))) {
            Ok(room) => match room.serve(&mut inbox).await {
                Some(absence) => absence,
                None => return,
            },
            Err(problem) => problem,
        };
        if absence.code == ProblemCode::Damaged {
            app.store.never_wake(&id).await.ok();
        }
        while !app.registry.release(&id, &inbox) {
            let letter = tokio::time::timeout(LINGER, inbox.recv()).await;
            match letter.ok().flatten() {
                Some(Letter::Command { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Letter::Look { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Letter::Describe { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Letter::Listen { reply, .. } | Letter::Transfer { reply, .. }) => {
                    reply.send(Err(absence.clone())).ok();
                }
                Some(Letter::Delete { device, reply }) => drop(reply.send(delete(&app, &id, device).await)),
                Some(Letter::HungUp) | None => {}
            }
        }
    }

    async fn load(app: &Arc<App>, id: &str) -> Result<Self, Problem> {
        let snapshot = app.store.snapshot(id).await?;
        let mut table = Table::restore(id.to_owned(), &snapshot)?;
        table.allow_for_restart(app.started);
        // Worked out now, so that a table that cannot even do this is found to be damaged.
        let scene = Scene::new(&table);
        table.wake(&app.config.limits);
        let audience = Audience::new(snapshot.updated.max(app.started));
        Ok(Self { app: app.clone(), table, scene, audience, not_before: 0, deleted: false })
    }

    /// Returns what to tell latecomers if the table is gone, and `None` if it has only gone quiet.
    async fn serve(mut self, inbox: &mut mpsc::Receiver<Letter>) -> Option<Problem> {
        while !self.deleted {
            let wake = self.table.wake(&self.app.config.limits).map(|time| time.max(self.not_before));
            tokio::select! {
                Some(letter) = inbox.recv() => self.answer(letter).await,
                _place = self.turn_to_act(wake.unwrap_or(0)), if wake.is_some() => {
                    if self.act_alone().await.is_err() {
                        self.not_before = clock::now() + RETRY;
                    }
                }
                () = sleep(self.app.config.limits.idle), if self.audience.is_empty() => {
                    if self.app.registry.release(&self.table.id, inbox) {
                        return None;
                    }
                }
            }
        }
        self.audience.dismiss(|_| Err(Problem::no_table()));
        Some(Problem::no_table())
    }

    /// A table that nobody is waiting for holds a place from its thinking to its commit, so that
    /// however many there are, they take only a part of the processor and of the disk.
    async fn turn_to_act(&self, time: Millis) -> Option<Slot> {
        sleep(clock::until(time)).await;
        if self.audience.is_attentive() || self.table.has_people_racing() {
            return None;
        }
        Some(self.app.unwatched.take(self.table.party.owner).await)
    }
}
