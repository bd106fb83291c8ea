//! SQLite, off the async threads.
//!
//! This file knows no table of the schema. Each topic adds its queries to [`Store`] in a file of
//! its own, through [`Store::read`] and [`Store::write`].

mod database;
mod designs;
mod history;
mod tables;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use rusqlite::Connection;
use tokio::sync::{Semaphore, mpsc, oneshot};

pub use database::{DatabaseError, backup};
pub(crate) use designs::{Design, Picture, Place, Seen, etag};
#[expect(unused_imports)]
pub(crate) use designs::{count_designs, transfer_designs};
pub(crate) use history::{Column, Span};
pub(crate) use tables::{Commit, Quota, StoredSnapshot};

use crate::protocol::{Problem, ProblemCode};

const READERS: usize = 4;
const QUEUE: usize = 4096;
/// The most writes that share one transaction, and so one sync of the disk.
const BATCH: usize = 256;

/// Why a query stopped: a refusal of ours, or a failure of SQLite's.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Refused(#[from] Problem),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

type Change = Box<dyn Fn(&Connection) -> Result<(), Failure> + Send>;

struct Write {
    change: Change,
    done: oneshot::Sender<Result<(), Problem>>,
}

pub(crate) struct Store {
    writes: mpsc::Sender<Write>,
    readers: Arc<Mutex<Vec<Connection>>>,
    free_readers: Arc<Semaphore>,
}

impl Store {
    pub fn open(folder: &Path, max_bytes: u64) -> Result<Self, DatabaseError> {
        let mut writer = database::writer(folder, max_bytes)?;
        let readers = (0..READERS).map(|_| database::reader(folder)).collect::<Result<_, _>>()?;
        let (writes, mut queue) = mpsc::channel(QUEUE);
        thread::spawn(move || {
            let mut batch = Vec::new();
            while queue.blocking_recv_many(&mut batch, BATCH) > 0 {
                commit_batch(&mut writer, std::mem::take(&mut batch));
            }
        });
        Ok(Self {
            writes,
            readers: Arc::new(Mutex::new(readers)),
            free_readers: Arc::new(Semaphore::new(READERS)),
        })
    }

    /// Returns once `change` is on the disk, whole, or not made at all. It may be run twice: the
    /// first time in a transaction that is rolled back.
    pub async fn write(
        &self,
        change: impl Fn(&Connection) -> Result<(), Failure> + Send + 'static,
    ) -> Result<(), Problem> {
        let (done, outcome) = oneshot::channel();
        self.writes.send(Write { change: Box::new(change), done }).await.map_err(Problem::internal)?;
        outcome.await.map_err(Problem::internal)?
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Problem> {
        let permit = self.free_readers.clone().acquire_owned().await.map_err(Problem::internal)?;
        let readers = self.readers.clone();
        let read = move || {
            let pool = || readers.lock().unwrap_or_else(PoisonError::into_inner);
            let db = pool().pop().expect("there is a connection for each permit");
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| query(&db)));
            pool().push(db);
            drop(permit);
            outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        let outcome = tokio::task::spawn_blocking(read).await.map_err(Problem::internal)?;
        outcome.map_err(|failure| explain(failure, "The server could not read its database"))
    }
}

fn commit_batch(db: &mut Connection, batch: Vec<Write>) {
    let together = batch.len() > 1 && commit(db, &batch).is_ok();
    for write in batch {
        // After a failure each is tried alone, so that one bad write refuses no other.
        let outcome = if together { Ok(()) } else { commit(db, std::slice::from_ref(&write)) };
        let context = "The server could not save that, so nothing was changed";
        write.done.send(outcome.map_err(|failure| explain(failure, context))).ok();
    }
}

fn commit(db: &mut Connection, writes: &[Write]) -> Result<(), Failure> {
    let transaction = db.transaction()?;
    writes.iter().try_for_each(|write| (write.change)(&transaction))?;
    Ok(transaction.commit()?)
}

fn explain(failure: Failure, context: &str) -> Problem {
    match failure {
        Failure::Refused(problem) => problem,
        Failure::Sqlite(error) => {
            tracing::error!("{context}: {error}");
            ProblemCode::Storage.because(format!("{context}: {error}."))
        }
    }
}
