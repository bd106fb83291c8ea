//! The one thread that writes.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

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

/// A server is busy while this many writes take less than a second to come. Its commits then keep this far
/// apart, so that more writes share each sync.
const BUSY: usize = 400;
const PACE: Duration = Duration::from_millis(5);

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
        let (mut jobs, mut tempo) = (Vec::new(), Tempo::default());
        while queue.blocking_recv_many(&mut jobs, BATCH) > 0 {
            let next_commit = tempo.after(jobs.len(), Instant::now());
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
            thread::sleep(next_commit.saturating_duration_since(Instant::now()));
        }
    });
    sender
}

/// When the last [`BUSY`] writes came.
#[derive(Default)]
struct Tempo(VecDeque<Instant>);

impl Tempo {
    /// The earliest time for the commit that follows one of so many `writes`.
    fn after(&mut self, writes: usize, now: Instant) -> Instant {
        self.0.extend(std::iter::repeat_n(now, writes));
        let oldest = self.0.drain(..self.0.len().saturating_sub(BUSY)).next_back();
        let is_busy = oldest.is_some_and(|oldest| now - oldest < Duration::from_secs(1));
        if is_busy && writes < BATCH { now + PACE } else { now }
    }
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

#[test]
fn commits_wait_for_company_only_on_a_busy_server() {
    let waits = |millis_apart: u32| {
        let (mut tempo, start) = (Tempo::default(), Instant::now());
        let times = (0..1000).map(|index| start + Duration::from_millis(1) * millis_apart * index);
        times.filter(|&now| tempo.after(1, now) > now).count()
    };
    assert_eq!([waits(1), waits(3)], [1000 - BUSY, 0]);
}
