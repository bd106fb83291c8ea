//! What every request can reach.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::boards::Boards;
use crate::config::Config;
use crate::devices::Devices;
use crate::live::LiveTables;
use crate::playtests::Playtests;
use crate::rates::Rates;
use crate::replay::Replays;
use crate::shares::Shares;
use crate::store::Store;
use crate::workers::{Workers, half_the_cores};
use crate::{address, clock};

const HOUSEKEEPING: Duration = Duration::from_millis(500);

/// The server's parts. Each holds what it needs of those below it, and none knows of this.
pub(crate) struct App {
    pub config: Config,
    pub store: Arc<Store>,
    pub tables: Arc<LiveTables>,
    pub devices: Arc<Devices>,
    pub replays: Replays,
    pub boards: Boards,
    pub playtests: Playtests,
    pub rates: Rates,
    pub sockets: Arc<Semaphore>,
    pub uploads: Shares,
    /// For the editor's checks, which come with every change.
    pub designers: Workers,
    /// For PDFs.
    pub printers: Workers,
    pub url: String,
    /// The address for other devices, if they can get in.
    pub shared_url: Option<String>,
}

impl App {
    pub fn new(config: Config, store: Store, bound: SocketAddr) -> Self {
        let (store, limits) = (Arc::new(store), &config.limits);
        let tables = Arc::new(LiveTables::new(store.clone(), limits));
        Self {
            devices: Arc::new(Devices::new(store.clone(), tables.clone())),
            replays: Replays::new(store.clone(), tables.clone(), config.data.clone()),
            playtests: Playtests::new(store.clone(), limits),
            store,
            tables,
            boards: Boards::new(),
            rates: Rates::new(limits),
            sockets: Arc::new(Semaphore::new(limits.sockets)),
            uploads: Shares::new(limits.uploads, limits.uploads.div_ceil(4)),
            designers: Workers::new(half_the_cores(), 64),
            printers: Workers::new(1, 8),
            url: address::local_url(bound),
            shared_url: address::shared_url(bound, config.public_url.as_ref()),
            config,
        }
    }

    /// Brings into memory the tables whose bots, clock or expiry are due. No other is loaded until
    /// someone asks for it, so start-up takes the same time however many are stored.
    pub async fn keep_house(self: Arc<Self>) -> Infallible {
        loop {
            for id in self.store.due_tables(clock::now()).await.unwrap_or_default() {
                self.tables.open(&id);
            }
            self.devices.settle_merges().await.ok();
            self.rates.tidy();
            tokio::time::sleep(HOUSEKEEPING).await;
        }
    }
}
