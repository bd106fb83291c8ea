//! The one thread that writes.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use heatkart_messages::message;
use heatkart_table::protocol::Problem;
use rusqlite::{Connection, ErrorCode};
use tokio::sync::{mpsc, oneshot};

use super::{DatabaseError, Failure, database, explain, reserve};

const QUEUE: usize = 4096;
/// The most writes that share one transaction, and so one sync of the disk.
const BATCH: usize = 256;
/// Enough for an ordinary read to end. Every other write waits meanwhile.
const SCRUB_PATIENCE: Duration = Duration::from_millis(20);

pub(super) enum Job {
    Write(Write),
    /// Empties the log, which holds old pages, unless someone is reading it.
    Scrub(oneshot::Sender<()>),
    Close(oneshot::Sender<Result<(), DatabaseError>>),
}

type Change = Box<dyn Fn(&Connection) -> Result<(), Failure> + Send>;

pub(super) struct Write {
    pub change: Change,
    pub done: oneshot::Sender<Result<(), Problem>>,
}

pub(super) fn spawn(mut db: Connection, folder: PathBuf) -> mpsc::Sender<Job> {
    let (sender, mut queue) = mpsc::channel(QUEUE);
    thread::spawn(move || {
        let mut jobs = Vec::new();
        while queue.blocking_recv_many(&mut jobs, BATCH) > 0 {
            let (mut batch, mut scrubs) = (Vec::new(), Vec::new());
            for job in jobs.drain(..) {
                match job {
                    Job::Write(write) => batch.push(write),
                    Job::Scrub(done) => scrubs.push(done),
                    Job::Close(done) => return drop(done.send(database::close(db, &folder))),
                }
            }
            reserve::refill(&folder);
            commit_batch(&mut db, &folder, batch);
            if !scrubs.is_empty() {
                database::empty_log(&db, SCRUB_PATIENCE).ok();
                scrubs.into_iter().for_each(|done| done.send(()).unwrap_or_default());
            }
        }
    });
    sender
}

fn commit_batch(db: &mut Connection, folder: &Path, batch: Vec<Write>) {
    let explain = |failure| explain(failure, message!("server-write-failed"));
    let all = |db: &Connection| batch.iter().try_for_each(|write| (write.change)(db));
    let shared = match (batch.len() > 1).then(|| database::commit(db, all)) {
        Some(Ok(())) => Some(Ok(())),
        // They have all waited for the lock once.
        Some(Err(Failure::Sqlite(error))) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            Some(Err(explain(error.into())))
        }
        // Each is tried alone, so that one bad write refuses no other.
        Some(Err(_)) | None => None,
    };
    for Write { change, done } in batch {
        done.send(shared.clone().unwrap_or_else(|| reserve::commit(db, folder, change).map_err(explain)))
            .ok();
    }
}
