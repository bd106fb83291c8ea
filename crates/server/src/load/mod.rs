//! The load generator. It starts a server of its own, on loopback and in a temporary folder, so it
//! cannot be aimed at anyone's.

mod crowd;
mod largest;
mod process;
mod table;

use std::fmt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use heatkart_table::protocol::ProblemCode;
use tokio::task::JoinSet;
use tokio::time::Instant;

pub use self::crowd::{CrowdReport, measure_crowd};
pub use self::largest::measure_largest;
pub use self::process::ServerProcess;
use self::table::BusyTable;
use crate::client::{ClientError, Visitor};

/// How many tables are set up at once.
const SETTING_UP: usize = 32;
/// The rush of setting up can itself fill a server for a moment.
const TRIES: usize = 3;
const BETWEEN_TRIES: Duration = Duration::from_secs(6);
/// Its multiples spread evenly over a second, however many tables the server takes.
const GOLDEN: f64 = 0.618_033_988_749_895;

pub struct Load {
    /// Tables of four connected people, each table acting once a second.
    pub tables: u32,
    pub seconds: u32,
    /// Races stored beforehand, to time a start with them.
    pub stored: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("the server could not be run")]
    Server(#[from] std::io::Error),
    #[error(transparent)]
    Client(#[from] ClientError),
}

pub struct LoadReport {
    load: Load,
    /// The tables that the server took.
    seated: usize,
    start_up: Duration,
    /// From when an action was due to be sent until every socket at its table had the update; sorted.
    latencies: Vec<Duration>,
    elapsed: Duration,
    peak_memory: u64,
    processor_time: Duration,
}

impl Load {
    /// `program` is the heatkart binary, and `scratch` a folder on the disk to be measured.
    pub async fn run(self, program: &Path, scratch: &Path) -> Result<LoadReport, LoadError> {
        rlimit::increase_nofile_limit(u64::from(self.tables) * 4 + 1024)?;
        let folder = scratch_folder(scratch)?;
        let server = ServerProcess::start(program, folder.path()).await?;
        let visitor = Visitor::new(server.port());
        let races = stream::iter(0..self.stored).map(|_| table::store(visitor.another()));
        races.buffer_unordered(SETTING_UP).try_collect::<()>().await?;
        server.kill().await?;

        let starting = Instant::now();
        let mut server = ServerProcess::start(program, folder.path()).await?;
        let visitor = Visitor::new(server.port());
        visitor.get::<serde_json::Value>("/api/tables").await?;
        let start_up = starting.elapsed();

        // Each plays from the moment that it is set up, at its own fraction of a second.
        let (begin, began) = tokio::sync::watch::channel(None);
        let mut playing = JoinSet::new();
        let origin = Instant::now();
        let is_full = AtomicBool::new(false);
        let set_up = async |index| seat(&visitor, index, &is_full).await.map(|table| (index, table));
        let mut tables = stream::iter(0..self.tables).map(set_up).buffer_unordered(SETTING_UP);
        while let Some((index, table)) = tables.try_next().await? {
            let beat = origin + Duration::from_secs(1).mul_f64((f64::from(index) * GOLDEN).fract());
            table.into_iter().for_each(|table| drop(playing.spawn(table.play(beat, began.clone()))));
        }
        drop(tables);
        let seated = playing.len();

        // Each table learns of the window before its first beat in it.
        let start = Instant::now() + Duration::from_millis(1500);
        let end = start + Duration::from_secs(self.seconds.into());
        begin.send_replace(Some(start..end));
        tokio::time::sleep_until(start).await;
        let busy_before = server.usage().1;
        let mut peak_memory = 0;
        while Instant::now() < end {
            peak_memory = peak_memory.max(server.usage().0);
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        let mut latencies = playing.join_all().await.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        latencies.sort_unstable();
        let (elapsed, processor_time) = (start.elapsed(), server.usage().1 - busy_before);
        server.kill().await?;
        Ok(LoadReport { load: self, seated, start_up, latencies, elapsed, peak_memory, processor_time })
    }
}

/// None once the server has refused some table [`TRIES`] times in a row.
async fn seat(visitor: &Visitor, index: u32, is_full: &AtomicBool) -> Result<Option<BusyTable>, ClientError> {
    for _ in (0..TRIES).take_while(|_| !is_full.load(Relaxed)) {
        match BusyTable::set_up(visitor, index).await {
            Err(ClientError::Refused(problem)) if problem.code == ProblemCode::TooMany => {
                tokio::time::sleep(BETWEEN_TRIES).await;
            }
            table => return table.map(Some),
        }
    }
    is_full.store(true, Relaxed);
    Ok(None)
}

fn scratch_folder(parent: &Path) -> std::io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("heatkart-load-").tempdir_in(parent)
}

impl fmt::Display for LoadReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1e3);
        let percentile = |percent: usize| {
            let rank = (self.latencies.len() * percent).div_ceil(100).saturating_sub(1);
            ms(self.latencies.get(rank).copied().unwrap_or_default())
        };
        let (actions, seconds) = (self.latencies.len(), self.elapsed.as_secs_f64());
        writeln!(f, "Start-up with {} stored races: {}", self.load.stored, ms(self.start_up))?;
        writeln!(f, "{} tables of four: {actions} actions in {seconds:.1} s", self.seated)?;
        if let refused @ 1.. = self.load.tables as usize - self.seated {
            writeln!(f, "The server was full, and refused {refused} more")?;
        }
        let [p50, p90, p99, worst] = [50, 90, 99, 100].map(percentile);
        writeln!(f, "Action to broadcast: p50 {p50}, p90 {p90}, p99 {p99}, worst {worst}")?;
        let cores = self.processor_time.as_secs_f64() / seconds;
        write!(f, "Server: {} MB of memory at most, {cores:.2} cores", self.peak_memory / 1_000_000)?;
        write!(f, ", {:.2} ms an action", 1e3 * self.processor_time.as_secs_f64() / actions.max(1) as f64)
    }
}
