//! The task that owns a table. It makes each change on a copy, commits it, and only then tells anyone.

mod audience;
mod registry;
mod scene;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

pub(crate) use audience::{Outbox, outbox};
pub(crate) use registry::{Door, Registry};

use self::audience::{Audience, News};
use self::scene::Scene;
use crate::app::App;
use crate::caller::Caller;
use crate::clock::{self, Millis};
use crate::protocol::{
    Command, Entry, NewTable, Problem, ProblemCode, Receipt, TableInfo, TableStage, Update,
};
use crate::secret::{self, Device};
use crate::store::{Quota, Span};
use crate::table::{Change, LESSON, Schedule, Table};

/// The wait before a table tries again to act by itself, when it could not save.
const RETRY: Millis = 2_000;

/// How often the task of a missing table looks whether anyone still holds its door.
const LINGER: Duration = Duration::from_millis(20);

type Reply<T> = oneshot::Sender<Result<T, Problem>>;

enum Letter {
    Command { caller: Caller, command: Command, reply: Reply<Receipt> },
    Look { caller: Caller, since: Option<u32>, reply: Reply<Update> },
    Listen { caller: Caller, since: Option<u32>, outbox: Outbox, reply: Reply<()> },
    Describe { caller: Caller, reply: Reply<TableInfo> },
    HungUp,
    Delete { device: Device, reply: Reply<()> },
}

struct Room {
    app: Arc<App>,
    table: Table,
    scene: Scene,
    audience: Audience,
    not_before: Millis,
    deleted: bool,
}

/// Makes a table, and returns its id.
pub(crate) async fn create(app: &Arc<App>, device: Device, new: NewTable) -> Result<String, Problem> {
    let schedule = Schedule::resolve(app, device, &new.setup, None).await?;
    open(app, device, new, schedule).await
}

/// The same, for the guided race.
pub(crate) async fn create_lesson(app: &Arc<App>, device: Device) -> Result<String, Problem> {
    open(app, device, LESSON.table(), Schedule::Lesson).await
}

async fn open(app: &App, device: Device, new: NewTable, schedule: Schedule) -> Result<String, Problem> {
    let id = secret::table_id();
    let limits = &app.config.limits;
    let (_, _, commit) = Table::create(id.clone(), device, new, schedule)?.finish(None, limits);
    let active_since = clock::now().saturating_sub(clock::millis(limits.dormancy));
    let quota = Quota { owned: limits.device_tables, open: limits.open_tables, active_since };
    app.store.create_table(commit, quota).await?;
    Ok(id)
}

impl Room {
    async fn run(app: Arc<App>, id: String, mut inbox: mpsc::Receiver<Letter>) {
        let absence = match Self::load(&app, &id).await {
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
                Some(Letter::Listen { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Letter::Describe { reply, .. }) => drop(reply.send(Err(absence.clone()))),
                Some(Letter::Delete { device, reply }) => drop(reply.send(delete(&app, &id, device).await)),
                Some(Letter::HungUp) | None => {}
            }
        }
    }

    async fn load(app: &Arc<App>, id: &str) -> Result<Self, Problem> {
        let mut table = Table::restore(id.to_owned(), &app.store.snapshot(id).await?)?;
        table.allow_for_restart(app.started);
        let scene = Scene::new(&table);
        Ok(Self {
            app: app.clone(),
            table,
            scene,
            audience: Audience::default(),
            not_before: 0,
            deleted: false,
        })
    }

    /// Returns what to tell latecomers if the table is gone, and `None` if it has only gone quiet.
    async fn serve(mut self, inbox: &mut mpsc::Receiver<Letter>) -> Option<Problem> {
        while !self.deleted {
            let wake = self.table.wake(&self.app.config.limits).map(|time| time.max(self.not_before));
            tokio::select! {
                Some(letter) = inbox.recv() => self.answer(letter).await,
                () = sleep(clock::until(wake.unwrap_or(0))), if wake.is_some() => {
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

    async fn answer(&mut self, letter: Letter) {
        match letter {
            Letter::Command { caller, command, reply } => drop(reply.send(self.obey(&caller, command).await)),
            Letter::Look { caller, since, reply } => drop(reply.send(self.look(&caller, since).await)),
            Letter::Listen { caller, since, outbox, reply } => {
                reply.send(self.listen(caller, since, outbox).await).ok();
            }
            Letter::Describe { caller, reply } => {
                let admitted = self.table.party.admit(caller.device);
                reply.send(admitted.map(|()| self.table.info(&caller, &[]))).ok();
            }
            Letter::HungUp => self.tell(&[]),
            Letter::Delete { device, reply } => {
                let outcome = delete(&self.app, &self.table.id, device).await;
                self.deleted = outcome.is_ok();
                reply.send(outcome).ok();
            }
        }
    }

    async fn obey(&mut self, caller: &Caller, command: Command) -> Result<Receipt, Problem> {
        let device = caller.device;
        if !matches!(command, Command::Claim { .. }) {
            self.table.party.admit(device)?;
        }
        let mut change = self.table.change();
        change.hear_from(device);
        let receipt = match command {
            // The one command that reads the store, for its tracks.
            Command::Configure { setup } => {
                let schedule = Schedule::resolve(&self.app, device, &setup, Some(&self.table)).await?;
                change.configure(device, *setup, schedule)?;
                Receipt::default()
            }
            Command::Hint { seat, decision } => {
                let think = move || change.hint(device, seat, decision).map(|advice| (change, advice));
                let advice;
                (change, advice) = self.app.thinkers.run(device, think).await??;
                Receipt { hint: Some(advice), ..Receipt::default() }
            }
            command => {
                let host_is_here = self.audience.has(self.table.party.host);
                change.obey(caller, command, host_is_here, &self.app.config.limits)?
            }
        };
        self.commit(change).await?;
        Ok(receipt)
    }

    /// Does what is due without anyone asking: a lobby expires, bots drive, or the clock runs out.
    async fn act_alone(&mut self) -> Result<(), Problem> {
        if self.table.wake(&self.app.config.limits).is_none_or(|time| time > clock::now()) {
            return Ok(());
        }
        if self.table.stage() == TableStage::Lobby {
            self.app.store.delete_table(&self.table.id, None).await?;
            self.deleted = true;
            return Ok(());
        }
        let mut change = self.table.change();
        let change = self
            .app
            .thinkers
            .run(self.table.party.owner, move || change.let_bots_drive().map(|()| change))
            .await??;
        self.commit(change).await
    }

    async fn commit(&mut self, change: Change) -> Result<(), Problem> {
        let (table, entries, commit) = change.finish(Some(&self.table), &self.app.config.limits);
        self.app.store.save_table(commit).await?;
        let before = std::mem::replace(&mut self.table, table);
        let rearranged = self.table.differs_in_more_than_play(&before);
        self.scene.follow(&self.table, rearranged);
        if rearranged {
            self.audience.dismiss(|device| self.table.party.admit(device));
        }
        self.tell(&entries);
        Ok(())
    }

    fn tell(&mut self, entries: &[Entry]) {
        self.audience.tell(&News::new(&self.table, &self.scene, entries));
    }

    async fn look(&self, caller: &Caller, since: Option<u32>) -> Result<Update, Problem> {
        let entries = self.missed(caller.device, since).await?;
        Ok(self.audience.whole_update(&News::new(&self.table, &self.scene, &entries), caller))
    }

    async fn listen(&mut self, caller: Caller, since: Option<u32>, outbox: Outbox) -> Result<(), Problem> {
        self.audience.check_room(caller.device, &self.table.party, self.app.config.limits.table_sockets)?;
        let entries = self.missed(caller.device, since).await?;
        self.audience.welcome(News::new(&self.table, &self.scene, &entries), caller, outbox);
        Ok(())
    }

    async fn missed(&self, device: Device, since: Option<u32>) -> Result<Vec<Entry>, Problem> {
        self.table.party.admit(device)?;
        match self.history(since).await {
            // The snapshot holds the whole race, so play can go on without the log.
            Err(problem) if problem.code == ProblemCode::Damaged => Ok(Vec::new()),
            history => history,
        }
    }

    async fn history(&self, since: Option<u32>) -> Result<Vec<Entry>, Problem> {
        let (store, id) = (&self.app.store, &self.table.id);
        // A client ahead of the log has seen a future that a restored backup lacks, and must start over.
        match since.filter(|&since| since <= self.table.last_entry()) {
            None => {
                let race = self.table.race_number().unwrap_or(0);
                let mut entries = store.history(id, Span::ChatBefore(race)).await?;
                entries.append(&mut store.history(id, Span::Race(race)).await?);
                Ok(entries)
            }
            Some(since) if since == self.table.last_entry() => Ok(Vec::new()),
            Some(since) => {
                let mut entries: Vec<Entry> = store.history(id, Span::After(since)).await?;
                // A secret that opens a commit has the number that ended the commit before.
                entries.retain(|entry| entry.n > since || (entry.n == since && entry.reader().is_some()));
                Ok(entries)
            }
        }
    }
}

async fn delete(app: &App, id: &str, device: Device) -> Result<(), Problem> {
    app.store.admit(id, device).await?;
    app.store.delete_table(id, Some(device)).await
}
