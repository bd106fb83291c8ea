//! The tables that are in memory, and the way to speak to one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, oneshot};

use super::{Letter, Outbox, Reply, Room};
use crate::app::App;
use crate::caller::Caller;
use crate::protocol::{Command, Problem, Receipt, SeatInfo, Update};
use crate::secret::Device;

const INBOX: usize = 64;

#[derive(Default)]
pub(crate) struct Registry {
    rooms: Mutex<HashMap<String, mpsc::Sender<Letter>>>,
}

impl Registry {
    fn rooms(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<Letter>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets a table's task end, unless someone still holds its door or has written to it.
    /// Doors are handed out under the same lock, so a table never has two tasks.
    pub(super) fn release(&self, id: &str, inbox: &mpsc::Receiver<Letter>) -> bool {
        let mut rooms = self.rooms();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && rooms.remove(id).is_some()
    }
}

/// A way to a table's task, which lives at least as long as this does.
pub(crate) struct Door(mpsc::Sender<Letter>);

impl Door {
    /// Starts the table's task if need be. If there is no such table, every request says so.
    pub fn open(app: &Arc<App>, id: &str) -> Self {
        let mut rooms = app.registry.rooms();
        // A closed inbox is that of a task that panicked. Its table is whole on the disk.
        if let Some(sender) = rooms.get(id).filter(|sender| !sender.is_closed()) {
            return Self(sender.clone());
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        rooms.insert(id.to_owned(), sender.clone());
        tokio::spawn(Room::run(app.clone(), id.to_owned(), inbox));
        Self(sender)
    }

    async fn ask<T>(&self, letter: impl FnOnce(Reply<T>) -> Letter) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        self.0.send(letter(reply)).await.map_err(Problem::internal)?;
        answer.await.map_err(Problem::internal)?
    }

    /// Returns once the change is on the disk and its update is in every outbox.
    pub async fn command(&self, caller: Caller, command: Command) -> Result<Receipt, Problem> {
        self.ask(|reply| Letter::Command { caller, command, reply }).await
    }

    pub async fn look(&self, caller: Caller, since: Option<u32>) -> Result<Update, Problem> {
        self.ask(|reply| Letter::Look { caller, since, reply }).await
    }

    pub async fn seats(&self, caller: Caller) -> Result<Vec<SeatInfo>, Problem> {
        self.ask(|reply| Letter::Describe { caller, reply }).await.map(|table| table.seats)
    }

    /// A seat as its own device sees it, and a refusal for any other device.
    pub async fn own_seat(&self, caller: Caller, seat: usize) -> Result<SeatInfo, Problem> {
        self.seats(caller)
            .await?
            .into_iter()
            .nth(seat)
            .filter(|seat| seat.mine)
            .ok_or_else(Problem::not_your_seat)
    }

    /// Sends a whole update to `outbox`, then every change until its receiver is dropped.
    pub async fn listen(&self, caller: Caller, since: Option<u32>, outbox: Outbox) -> Result<(), Problem> {
        self.ask(|reply| Letter::Listen { caller, since, outbox, reply }).await
    }

    /// Tells the table that an outbox's receiver has been dropped.
    pub async fn hang_up(self) {
        self.0.send(Letter::HungUp).await.ok();
    }

    pub async fn transfer(&self, from: Device, to: Device) -> Result<(), Problem> {
        self.ask(|reply| Letter::Transfer { from, to, reply }).await
    }

    pub async fn delete(&self, device: Device) -> Result<(), Problem> {
        self.ask(|reply| Letter::Delete { device, reply }).await
    }
}
