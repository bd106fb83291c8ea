//! The queue of playtests. One runs at a time, on processor time that nothing else wants.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use heatkart_lab::playtest::{EarlyFindings, Playtest, Verdict};
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::ProblemCode::{Illegal, NotFound, TooMany};
use heatkart_table::protocol::{PlaytestStage, PlaytestStatus, Problem};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::task::AbortHandle;

use crate::config::Limits;
use crate::workers::Workers;
use crate::{fault, secret};

/// Finished playtests that are kept in memory: of one device, and in all.
const KEPT_OF_DEVICE: usize = 8;
const KEPT: usize = 128;

pub(crate) struct Playtests {
    /// Oldest first.
    jobs: Mutex<Vec<Job>>,
    runner: Arc<Workers>,
    limits: Limits,
}

struct Job {
    id: String,
    owner: Device,
    work: Arc<Work>,
    task: AbortHandle,
}

/// Shared with threads of low priority, which must never hold a lock that a request waits for.
#[derive(Default)]
struct Work {
    /// The bits of a share from 0 to 1.
    done: AtomicU64,
    cancelled: AtomicBool,
    /// Oldest first. There are more places than a playtest has doublings.
    early: [OnceLock<EarlyFindings>; 16],
    outcome: OnceLock<Result<Verdict, Problem>>,
}

/// Stops the races when their task is dropped: by its owner, or with the server.
struct CancelOnDrop(Arc<Work>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Relaxed);
    }
}

impl Playtests {
    pub fn new(limits: &Limits) -> Self {
        // `start` bounds the queue. This has room to spare, since a cancelled playtest leaves a moment later.
        let runner = Arc::new(Workers::new(1, 4 * limits.playtests));
        Self { jobs: Mutex::default(), runner, limits: limits.clone() }
    }

    pub fn start(&self, owner: Device, playtest: Playtest) -> Result<PlaytestStatus, Problem> {
        let mut jobs = self.jobs();
        let waiting = || jobs.iter().filter(|job| !job.is_over());
        let Limits { device_playtests, playtests, .. } = self.limits;
        if waiting().filter(|job| job.owner == owner).count() >= device_playtests {
            return TooMany.refuse(message!("server-too-many-own-playtests", most = device_playtests));
        }
        if waiting().count() >= playtests {
            return TooMany.refuse(message!("server-too-many-playtests", most = playtests));
        }
        forget_oldest(&mut jobs, KEPT_OF_DEVICE, |job| job.owner == owner);
        forget_oldest(&mut jobs, KEPT, |_| true);

        let work = Arc::<Work>::default();
        let (guard, runner, patience) =
            (CancelOnDrop(work.clone()), self.runner.clone(), self.limits.playtest_time);
        let task = tokio::spawn(async move {
            let work = guard.0.clone();
            let outcome = runner.run(owner, move || work.play(&playtest, patience)).await.flatten();
            guard.0.outcome.get_or_init(|| outcome);
        });
        jobs.push(Job { id: secret::table_id(), owner, work, task: task.abort_handle() });
        Ok(status(&jobs, jobs.len() - 1))
    }

    pub fn status(&self, owner: Device, id: &str) -> Result<PlaytestStatus, Problem> {
        let jobs = self.jobs();
        find(&jobs, owner, id).map(|index| status(&jobs, index))
    }

    pub fn report(&self, owner: Device, id: &str) -> Result<String, Problem> {
        let jobs = self.jobs();
        match jobs[find(&jobs, owner, id)?].work.outcome.get() {
            Some(Ok(verdict)) => Ok(verdict.html.clone()),
            Some(Err(problem)) => Illegal.refuse(problem.reason.clone()),
            None => Illegal.refuse(message!("server-playtest-unfinished")),
        }
    }

    /// Cancels it, or forgets its report.
    pub fn delete(&self, owner: Device, id: &str) -> Result<(), Problem> {
        let mut jobs = self.jobs();
        find(&jobs, owner, id).map(|index| jobs.remove(index).task.abort())
    }

    fn jobs(&self) -> MutexGuard<'_, Vec<Job>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job {
    fn is_over(&self) -> bool {
        self.work.outcome.get().is_some()
    }
}

impl Work {
    fn play(&self, playtest: &Playtest, patience: Duration) -> Result<Verdict, Problem> {
        let (pool, started) = (idle_pool()?, Instant::now());
        let progress = |done: f64| {
            // The bits of positive numbers are in the order of the numbers.
            self.done.fetch_max(done.to_bits(), Relaxed);
            let goes_on = !self.cancelled.load(Relaxed) && started.elapsed() < patience;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut places = self.early.iter();
        let early = |findings| drop(places.next().map(|place| place.set(findings)));
        pool.install(|| playtest.run_aloud(progress, early)).map_err(|error| {
            if started.elapsed() < patience {
                return error.into();
            }
            TooMany.because(message!("server-playtest-too-slow", seconds = patience.as_secs()))
        })
    }
}

/// A thread for each core, which the system puts aside whenever a race needs it.
fn idle_pool() -> Result<rayon::ThreadPool, Problem> {
    let step_back = |_| {
        if let Err(error) = set_current_thread_priority(ThreadPriority::Min) {
            tracing::warn!("could not lower a playtest's priority: {error}");
        }
    };
    rayon::ThreadPoolBuilder::new().start_handler(step_back).build().map_err(fault::internal)
}

/// Another device's playtest does not exist for this one.
fn find(jobs: &[Job], owner: Device, id: &str) -> Result<usize, Problem> {
    let gone = || NotFound.because(message!("server-no-playtest"));
    jobs.iter().position(|job| job.id == id && job.owner == owner).ok_or_else(gone)
}

fn status(jobs: &[Job], index: usize) -> PlaytestStatus {
    let Job { id, work, .. } = &jobs[index];
    let ahead = jobs[..index].iter().filter(|job| !job.is_over()).count();
    let done = f64::from_bits(work.done.load(Relaxed));
    let stage = match work.outcome.get() {
        Some(Ok(verdict)) => PlaytestStage::Done { findings: verdict.findings.clone() },
        Some(Err(problem)) => {
            PlaytestStage::Failed { message: problem.message.clone(), reason: problem.reason.clone() }
        }
        None if ahead > 0 && done == 0.0 => PlaytestStage::Queued { ahead },
        None => {
            PlaytestStage::Running { done, early: work.early.iter().rev().find_map(OnceLock::get).cloned() }
        }
    };
    PlaytestStatus { id: id.clone(), stage }
}

/// Makes room for one more among the finished playtests that `among` picks.
fn forget_oldest(jobs: &mut Vec<Job>, kept: usize, among: impl Fn(&Job) -> bool) {
    let mut surplus =
        (jobs.iter().filter(|job| job.is_over() && among(job)).count() + 1).saturating_sub(kept);
    jobs.retain(|job| {
        let goes = surplus > 0 && job.is_over() && among(job);
        surplus -= usize::from(goes);
        !goes
    });
}

/// Only Linux tells a thread's niceness without `unsafe`.
#[cfg(target_os = "linux")]
#[test]
fn a_playtest_has_the_lowest_priority_and_the_server_keeps_its_own() {
    let niceness = || {
        let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
        stat.rsplit(')').next().unwrap().split_whitespace().nth(16).unwrap().to_owned()
    };
    let own = niceness();
    assert!(idle_pool().unwrap().broadcast(|_| niceness()).iter().all(|niceness| niceness == "19"));
    assert_eq!(niceness(), own);
}
