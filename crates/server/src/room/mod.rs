//! The task that owns a table. It makes each change on a copy, commits it, and only then tells anyone.

mod audience;
mod backlog;
mod lifecycle;
mod outbox;
mod registry;
mod scene;

use std::sync::Arc;

use tokio::sync::oneshot;

pub(crate) use backlog::unseen;
pub(crate) use outbox::{Outbox, outbox};
pub(crate) use registry::{Door, Registry};

use self::audience::{Audience, News};
use self::backlog::Backlog;
use self::scene::Scene;
use crate::app::App;
use crate::caller::Caller;
use crate::clock::{self, Millis};
use crate::protocol::{Command, NewTable, Problem, ProblemCode, Receipt, TableInfo, TableStage, Update};
use crate::secret::{self, Device};
use crate::store::Quota;
use crate::table::{Change, LESSON, Schedule, Table};

type Reply<T> = oneshot::Sender<Result<T, Problem>>;

enum Letter {
    Command { caller: Caller, command: Command, reply: Reply<Receipt> },
    Look { caller: Caller, since: Option<u32>, reply: Reply<Update> },
    Listen { caller: Caller, since: Option<u32>, outbox: Outbox, reply: Reply<()> },
    Describe { caller: Caller, reply: Reply<TableInfo> },
    HungUp,
    Transfer { from: Device, to: Device, reply: Reply<()> },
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
            Letter::HungUp => self.tell(&Backlog::default()),
            Letter::Transfer { from, to, reply } => {
                drop(reply.send(self.commit(self.table.transfer(from, to)).await))
            }
            Letter::Delete { device, reply } => {
                let outcome = delete(&self.app, &self.table.id, device).await;
                self.deleted = outcome.is_ok();
                reply.send(outcome).ok();
            }
        }
    }

    async fn obey(&mut self, caller: &Caller, command: Command) -> Result<Receipt, Problem> {
        caller.token()?;
        let device = caller.device;
        if !matches!(command, Command::Claim { .. }) {
            self.table.party.admit(device)?;
        }
        let mut change = self.table.change();
        change.hear_from(device);
        self.audience.hear_from(device, &self.table.party);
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
                let is_rematch = matches!(command, Command::Rematch { .. });
                let receipt = change.obey(caller, command, &self.audience, &self.app.config.limits)?;
                if is_rematch {
                    self.check_room_for_rematch().await?;
                }
                receipt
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
        let saved = self.app.store.save_table(commit).await;
        self.deleted = saved.as_ref().is_err_and(|problem| problem.code == ProblemCode::NotFound);
        saved?;
        let before = std::mem::replace(&mut self.table, table);
        let rearranged = self.table.differs_in_more_than_play(&before);
        self.scene.follow(&self.table, rearranged);
        if rearranged {
            self.audience.dismiss(|device| self.table.party.admit(device));
        }
        self.tell(&Backlog { entries, skipped: false });
        Ok(())
    }

    /// A rematch is a set-up like any other, and is refused while nothing is at stake.
    async fn check_room_for_rematch(&self) -> Result<(), Problem> {
        let most = self.app.config.limits.table_weight / 3;
        if self.app.store.weight(&self.table.id).await? < most {
            return Ok(());
        }
        let megabytes = most / 1_000_000;
        ProblemCode::TooMany
            .refuse(format!("This table has stored {megabytes} MB of races. Open a new one for the next."))
    }

    fn tell(&mut self, backlog: &Backlog) {
        self.audience.tell(&News::new(&self.table, &self.scene, backlog));
    }

    async fn look(&mut self, caller: &Caller, since: Option<u32>) -> Result<Update, Problem> {
        let missed = self.missed(caller.device, since).await?;
        Ok(self.audience.whole_update(&News::new(&self.table, &self.scene, &missed), caller))
    }

    async fn listen(&mut self, caller: Caller, since: Option<u32>, outbox: Outbox) -> Result<(), Problem> {
        self.audience.check_room(caller.device, &self.table.party, self.app.config.limits.table_sockets)?;
        let missed = self.missed(caller.device, since).await?;
        self.audience.welcome(News::new(&self.table, &self.scene, &missed), caller, outbox);
        Ok(())
    }

    async fn missed(&mut self, device: Device, since: Option<u32>) -> Result<Backlog, Problem> {
        // The store is asked, since it alone knows if the operator has pruned the table.
        self.app.store.admit(&self.table.id, device).await?;
        self.audience.hear_from(device, &self.table.party);
        Backlog::read(&self.app.store, &self.table, since).await
    }
}

async fn delete(app: &App, id: &str, device: Device) -> Result<(), Problem> {
    app.store.admit(id, device).await?;
    app.store.delete_table(id, Some(device)).await
}
