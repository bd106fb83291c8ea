//! The queue of playtests. One runs at a time, on processor time that nothing else wants.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use heatkart_lab::playtest::{EarlyFindings, Proposal, Verdict, Version};
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::ProblemCode::{Illegal, NotFound, TooMany};
use heatkart_table::protocol::{KeptPlaytest, NewPlaytest, PlaytestStage, PlaytestStatus, Problem};
use heatkart_table::workshop::Trial;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::task::AbortHandle;

use crate::config::Limits;
use crate::store::Store;
use crate::workers::Workers;
use crate::{clock, fault, secret};

/// Finished jobs that are remembered. One with a report is in the database too.
const KEPT: usize = 128;

pub(crate) struct Playtests {
    /// Oldest first.
    jobs: Mutex<Vec<Job>>,
    runner: Arc<Workers>,
    store: Arc<Store>,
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
    outcome: OnceLock<PlaytestStage>,
}

enum Outcome {
    Verdict(Verdict),
    Proposal(Proposal),
}

/// Stops the races when their task is dropped: by its owner, or with the server.
struct CancelOnDrop(Arc<Work>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Relaxed);
    }
}

impl Playtests {
    pub fn new(store: Arc<Store>, limits: &Limits) -> Self {
        // `start` bounds the queue. This has room to spare, since a cancelled playtest leaves a moment later.
        let runner = Arc::new(Workers::new(1, 4 * limits.playtests));
        Self { jobs: Mutex::default(), runner, store, limits: limits.clone() }
    }

    /// `trial` is the checked form of `wanted`.
    pub fn start(&self, owner: Device, wanted: NewPlaytest, trial: Trial) -> Result<PlaytestStatus, Problem> {
        let mut jobs = self.jobs();
        let waiting = || jobs.iter().filter(|job| !job.is_over());
        let Limits { device_playtests, playtests, playtest_time, device_reports, .. } = self.limits;
        if waiting().filter(|job| job.owner == owner).count() >= device_playtests {
            return TooMany.refuse(message!("server-too-many-own-playtests", most = device_playtests));
        }
        if waiting().count() >= playtests {
            return TooMany.refuse(message!("server-too-many-playtests", most = playtests));
        }
        forget_oldest(&mut jobs);

        let (id, work) = (secret::table_id(), Arc::<Work>::default());
        let (guard, runner, store, own_id) =
            (CancelOnDrop(work.clone()), self.runner.clone(), self.store.clone(), id.clone());
        let task = tokio::spawn(async move {
            let work = guard.0.clone();
            let finish = async {
                let verdict = match runner.run(owner, move || work.play(&trial, playtest_time)).await?? {
                    Outcome::Proposal(proposal) => return Ok(PlaytestStage::Balanced { proposal }),
                    Outcome::Verdict(verdict) => verdict,
                };
                let (Verdict { conclusions, findings, html }, cars) =
                    (verdict, wanted.cars.unwrap_or(Version::USUAL_CARS));
                let kept = KeptPlaytest {
                    id: own_id,
                    finished: clock::now(),
                    version: wanted.version(),
                    cars,
                    conclusions,
                    findings,
                };
                store.keep_playtest(owner, wanted.subject, &kept, html, device_reports).await?;
                Ok(done(kept))
            };
            let stage = finish
                .await
                .unwrap_or_else(|Problem { message, reason, .. }| PlaytestStage::Failed { message, reason });
            guard.0.outcome.get_or_init(|| stage);
        });
        jobs.push(Job { id, owner, work, task: task.abort_handle() });
        Ok(status(&jobs, jobs.len() - 1))
    }

    pub async fn status(&self, owner: Device, id: String) -> Result<PlaytestStatus, Problem> {
        if let Some(status) = self.status_of_job(owner, &id) {
            return Ok(status);
        }
        let kept = self.store.playtests(owner, None, Some(id.clone())).await?.pop().ok_or_else(gone)?;
        Ok(PlaytestStatus { id, stage: done(kept) })
    }

    pub async fn report(&self, owner: Device, id: String) -> Result<Vec<u8>, Problem> {
        match self.status_of_job(owner, &id).map(|status| status.stage) {
            Some(PlaytestStage::Failed { reason, .. }) => Illegal.refuse(reason),
            Some(PlaytestStage::Queued { .. } | PlaytestStage::Running { .. }) => {
                Illegal.refuse(message!("server-playtest-unfinished"))
            }
            _ => self.store.playtest_report(owner, id).await?.ok_or_else(gone),
        }
    }

    /// Cancels it, or deletes its report.
    pub async fn delete(&self, owner: Device, id: String) -> Result<(), Problem> {
        self.status(owner, id.clone()).await?;
        self.jobs().extract_if(.., |job| job.id == id).for_each(|job| job.task.abort());
        self.store.delete_playtest(owner, id).await
    }

    /// Another device's playtest does not exist for this one.
    fn status_of_job(&self, owner: Device, id: &str) -> Option<PlaytestStatus> {
        let jobs = self.jobs();
        jobs.iter().position(|job| job.id == id && job.owner == owner).map(|index| status(&jobs, index))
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
    fn play(&self, trial: &Trial, patience: Duration) -> Result<Outcome, Problem> {
        let (pool, started) = (idle_pool()?, Instant::now());
        let progress = |done: f64| {
            // The bits of positive numbers are in the order of the numbers.
            self.done.fetch_max(done.to_bits(), Relaxed);
            let goes_on = !self.cancelled.load(Relaxed) && started.elapsed() < patience;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut places = self.early.iter();
        let early = |findings| drop(places.next().map(|place| place.set(findings)));
        let run = || match trial {
            Trial::Playtest(playtest) => playtest.run_aloud(progress, early).map(Outcome::Verdict),
            Trial::Balancing(balancing) => balancing.run(progress).map(Outcome::Proposal),
        };
        pool.install(run).map_err(|error| {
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

fn gone() -> Problem {
    NotFound.because(message!("server-no-playtest"))
}

fn done(KeptPlaytest { conclusions, findings, .. }: KeptPlaytest) -> PlaytestStage {
    PlaytestStage::Done { conclusions, findings }
}

fn status(jobs: &[Job], index: usize) -> PlaytestStatus {
    let Job { id, work, .. } = &jobs[index];
    let ahead = jobs[..index].iter().filter(|job| !job.is_over()).count();
    let done = f64::from_bits(work.done.load(Relaxed));
    let stage = match work.outcome.get() {
        Some(stage) => stage.clone(),
        None if ahead > 0 && done == 0.0 => PlaytestStage::Queued { ahead },
        None => {
            PlaytestStage::Running { done, early: work.early.iter().rev().find_map(OnceLock::get).cloned() }
        }
    };
    PlaytestStatus { id: id.clone(), stage }
}

/// Makes room for one more among the finished jobs.
fn forget_oldest(jobs: &mut Vec<Job>) {
    let mut surplus = (jobs.iter().filter(|job| job.is_over()).count() + 1).saturating_sub(KEPT);
    jobs.retain(|job| {
        let goes = surplus > 0 && job.is_over();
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
