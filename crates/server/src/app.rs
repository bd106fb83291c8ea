//! What every request can reach.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::clock::{self, Millis};
use crate::devices::{self, Devices};
use crate::playtests::Playtests;
use crate::rates::Rates;
use crate::room::{Door, Registry};
use crate::shares::Shares;
use crate::store::Store;
use crate::tracks::Pictures;
use crate::workers::Workers;
use crate::{Config, address};

const HOUSEKEEPING: Duration = Duration::from_millis(500);

pub(crate) struct App {
    pub config: Config,
    pub store: Store,
    pub registry: Registry,
    pub rates: Rates,
    pub sockets: Arc<Semaphore>,
    pub devices: Devices,
    pub uploads: Shares,
    /// Replays and exports that are being written or sent.
    pub downloads: Shares,
    /// The turns of tables that nobody is waiting for.
    pub unwatched: Shares,
    /// For bots and hints in races, and nothing else.
    pub thinkers: Workers,
    /// For reading finished races, a page at a time.
    pub archivists: Workers,
    /// For reviews of finished races.
    pub reviewers: Workers,
    /// For work that no race waits on: laying out boards.
    pub artists: Workers,
    /// For the editor's checks, which come with every change.
    pub designers: Workers,
    /// For PDFs.
    pub printers: Workers,
    pub playtests: Playtests,
    pub pictures: Pictures,
    pub url: String,
    /// The address for other devices, if they can get in.
    pub shared_url: Option<String>,
    pub started: Millis,
}

impl App {
    pub fn new(config: Config, store: Store, bound: SocketAddr) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            store,
            registry: Registry::default(),
            rates: Rates::new(&config.limits),
            sockets: Arc::new(Semaphore::new(config.limits.sockets)),
            devices: Devices::default(),
            uploads: Shares::new(config.limits.uploads, config.limits.uploads.div_ceil(4)),
            downloads: Shares::new(128, 16),
            unwatched: Shares::new(cores.div_ceil(2), cores.div_ceil(2)),
            // A table has one job at a time.
            thinkers: Workers::new(cores, config.limits.open_tables as usize),
            archivists: Workers::new(cores.div_ceil(2), 256),
            reviewers: Workers::new(cores.div_ceil(2), 32),
            artists: Workers::new(cores.div_ceil(2), 64),
            designers: Workers::new(cores.div_ceil(2), 64),
            printers: Workers::new(1, 8),
            playtests: Playtests::new(&config.limits),
            pictures: Pictures::new(),
            url: address::local_url(bound),
            shared_url: address::shared_url(bound, config.public_url.as_ref()),
            started: clock::now(),
            config,
        }
    }

    /// Brings into memory the tables whose bots, clock or expiry are due. No other is loaded until
    /// someone asks for it, so start-up takes the same time however many are stored.
    pub async fn keep_house(self: Arc<Self>) -> Infallible {
        loop {
            for id in self.store.due_tables(clock::now()).await.unwrap_or_default() {
                Door::open(&self, &id);
            }
            devices::settle_merges(&self).await.ok();
            self.rates.tidy();
            tokio::time::sleep(HOUSEKEEPING).await;
        }
    }
}
