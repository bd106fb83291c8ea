//! What the routes need of a server: its threads and its network, shared fairly among devices.

pub(crate) mod bodies;
mod spool;
mod trials;
mod upload;

use std::path::PathBuf;
use std::sync::Arc;

use async_trait::async_trait;
use axum::body::Bytes;
use axum::extract::Request;
use futures_util::future::BoxFuture;
use heatkart_api::host::{Host, Progress, Reader, Spool, Work};
use heatkart_api::shares::Shares;
use heatkart_messages::message;
use heatkart_table::protocol::{NewPlaytest, Problem};
use heatkart_table::workshop::{Trial, TrialOutcome};
use heatkart_table::{Device, Millis, Seed};

use self::spool::SpooledDownload;
use self::trials::Trials;
use self::upload::RaceUpload;
use crate::clock;
use crate::config::Config;
use crate::workers::{Workers, half_the_cores};

pub(crate) struct Hosting {
    artists: Workers,
    designers: Workers,
    printers: Workers,
    archivists: Workers,
    reviewers: Workers,
    trials: Trials,
    uploads: Shares,
    race_file_bytes: u64,
    /// Replays and exports that are being written or sent.
    downloads: Shares,
    /// Where downloads wait.
    folder: PathBuf,
}

impl Hosting {
    pub fn new(Config { limits, data, .. }: &Config) -> Self {
        let with_queue = |length| Workers::new(half_the_cores(), length);
        Self {
            artists: with_queue(64),
            designers: with_queue(64),
            printers: Workers::new(1, 8),
            archivists: with_queue(256),
            reviewers: with_queue(32),
            trials: Trials::new(limits),
            uploads: Shares::new(limits.uploads, limits.uploads.div_ceil(4)),
            race_file_bytes: limits.race_file_bytes,
            downloads: Shares::new(128, 16),
            folder: data.clone(),
        }
    }
}

#[async_trait]
impl Host for Hosting {
    fn now(&self) -> Millis {
        clock::now()
    }

    fn seed(&self) -> Seed {
        rand::random()
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    async fn work(&self, kind: Work, device: Device, job: Box<dyn FnOnce() + Send>) -> Result<(), Problem> {
        let workers = match kind {
            Work::Layout => &self.artists,
            Work::Design => &self.designers,
            Work::Print => &self.printers,
            Work::Archive => &self.archivists,
            Work::Review => &self.reviewers,
        };
        workers.run(device, job).await
    }

    async fn run_trial(
        &self,
        owner: Device,
        _: &NewPlaytest,
        trial: Trial,
        progress: Arc<Progress>,
    ) -> Result<TrialOutcome, Problem> {
        self.trials.run(owner, trial, progress).await
    }

    async fn receive(&self, request: Request, limit: usize) -> Result<Bytes, Problem> {
        bodies::read(request, limit).await
    }

    async fn receive_file(&self, request: Request, limit: usize) -> Result<Bytes, Problem> {
        upload::receive(request, &self.uploads, limit).await
    }

    async fn read_through(&self, request: Request, reader: Reader) -> Result<Box<dyn Spool>, Problem> {
        RaceUpload::new(request, &self.uploads, self.race_file_bytes)?.read_with(|file| reader(file)).await
    }

    fn spool(&self, device: Device) -> Result<Box<dyn Spool>, Problem> {
        let place = self
            .downloads
            .try_take(device)
            .map_err(|full| full.refusal(message!("server-too-many-downloads")))?;
        Ok(Box::new(SpooledDownload::new(&self.folder, place)))
    }
}
