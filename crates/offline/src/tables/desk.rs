//! One table as this tab knows it, and the sockets that follow it. They are told only what the store has.

use std::sync::Arc;

use heatkart_api::backlog;
use heatkart_api::stored::Stretch;
use heatkart_table::protocol::{Problem, ProblemCode, ServerMessage, Update, encode};
use heatkart_table::updates::{Backlog, Broadcast, LastSent, UpdateParts};
use heatkart_table::{Caller, Change, Millis, Table, TableLimits};
use js_sys::Function;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

use crate::hosting::now;
use crate::store::{Store, StoredTable};

pub(super) struct Desk {
    id: String,
    store: Arc<Store>,
    known: Option<Known>,
    parts: UpdateParts,
    sockets: Vec<Socket>,
    /// How many have been set. Only the latest counts.
    pub alarms: u64,
}

pub(super) struct Known {
    pub table: Table,
    pub stored: StoredTable,
}

struct Socket {
    number: u32,
    caller: Caller,
    sent: LastSent,
    send: SendWrapper<Function>,
}

impl Socket {
    fn post(&self, message: &ServerMessage) {
        self.send.call1(&JsValue::NULL, &encode(message).into()).ok();
    }
}

impl Desk {
    pub fn new(id: &str, store: Arc<Store>) -> Self {
        Self {
            id: id.to_owned(),
            store,
            known: None,
            parts: UpdateParts::default(),
            sockets: Vec::new(),
            alarms: 0,
        }
    }

    pub fn is_watched(&self) -> bool {
        !self.sockets.is_empty()
    }

    pub fn wake(&self) -> Option<Millis> {
        self.known.as_ref()?.table.wake(&TableLimits::default())
    }

    pub fn needs_networks(&self) -> bool {
        self.known.as_ref().is_some_and(|known| known.table.roster().needs_networks())
    }

    /// The table as it is stored now. The sockets hear what another tab has done to it.
    pub async fn refresh(&mut self) -> Result<&Known, Problem> {
        if let Err(problem) = self.catch_up().await {
            if problem.code != ProblemCode::Storage {
                self.dismiss(problem.clone());
            }
            return Err(problem);
        }
        self.known.as_ref().ok_or_else(Problem::no_table)
    }

    async fn catch_up(&mut self) -> Result<(), Problem> {
        let mut stored = self.store.table(&self.id).await?;
        while self.known.as_ref().is_none_or(|known| known.stored != stored) {
            let table = stored.snapshot()?.restore(self.id.clone())?;
            let since =
                self.known.as_ref().filter(|_| self.is_watched()).map(|known| known.table.last_entry());
            let missed = backlog::read(&*self.store, &table, since.or(Some(table.last_entry()))).await?;
            // The log may have run on while it was read.
            let latest = self.store.table(&self.id).await?;
            if latest == stored {
                self.follow(Known { table, stored }, &missed);
            }
            stored = latest;
        }
        Ok(())
    }

    /// Returns false, and changes nothing, if another tab has changed the table since it was refreshed.
    pub async fn commit(&mut self, change: Change) -> Result<bool, Problem> {
        change.faults.iter().for_each(|fault| tracing::error!("table {}: {fault}", self.id));
        let before = self.known.as_ref().map(|known| &known.stored);
        let saved = self.store.save_table(&change.table, before, &[Stretch::of(&change)]).await?;
        let Some(stored) = saved else { return Ok(false) };
        self.follow(
            Known { table: change.table, stored },
            &Backlog { entries: change.entries, skipped: false },
        );
        Ok(true)
    }

    fn follow(&mut self, known: Known, news: &Backlog) {
        match &self.known {
            Some(before) => _ = self.parts.follow(&before.table, &known.table),
            None => self.parts = UpdateParts::new(&known.table),
        }
        let (broadcast, present) =
            (Broadcast::new(&known.table, &self.parts, news, now()), present(&known.table));
        for socket in &mut self.sockets {
            if let Some(update) = broadcast.update(&socket.caller, &mut socket.sent, &present) {
                socket.post(&ServerMessage::Update(update.into()));
            }
        }
        self.known = Some(known);
    }

    pub async fn whole_update(
        &mut self,
        caller: &Caller,
        since: Option<u32>,
        sent: &mut LastSent,
    ) -> Result<Update, Problem> {
        loop {
            self.refresh().await?;
            let Some(Known { table, stored }) = &self.known else { continue };
            let missed = backlog::read(&*self.store, table, since).await?;
            if self.store.table(&self.id).await? == *stored {
                let broadcast = Broadcast::new(table, &self.parts, &missed, now());
                return Ok(broadcast.update(caller, sent, &present(table)).unwrap_or_default());
            }
        }
    }

    pub fn welcome(&mut self, number: u32, caller: Caller, sent: LastSent, send: Function, whole: Update) {
        let socket = Socket { number, caller, sent, send: SendWrapper::new(send) };
        socket.post(&ServerMessage::Update(whole.into()));
        self.sockets.push(socket);
    }

    pub fn hang_up(&mut self, number: u32) {
        self.sockets.retain(|socket| socket.number != number);
    }

    pub fn tell_all(&self, message: &ServerMessage) {
        self.sockets.iter().for_each(|socket| socket.post(message));
    }

    /// For a table that is gone or damaged.
    pub fn dismiss(&mut self, problem: Problem) {
        self.tell_all(&ServerMessage::Closed { problem });
        self.sockets.clear();
        self.known = None;
    }
}

/// Every person is at this screen.
fn present(table: &Table) -> Vec<bool> {
    table.roster().seats.iter().map(|seat| seat.device().is_some()).collect()
}
