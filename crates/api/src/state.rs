//! What every route can reach.

use std::sync::Arc;

use heatkart_table::Device;
use heatkart_table::protocol::Problem;

use crate::boards::Boards;
use crate::history::History;
use crate::host::{Host, Work};
use crate::limits::RouteLimits;
use crate::playtests::{Playtests, Reports};
use crate::replay::Replays;
use crate::shares::Shares;
use crate::shelf::{Designs, Shelves};
use crate::tables::Tables;

pub struct Api {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) tables: Arc<dyn Tables>,
    pub(crate) designs: Designs,
    pub(crate) replays: Replays,
    pub(crate) playtests: Playtests,
    pub boards: Boards,
    pub(crate) limits: RouteLimits,
    pub(crate) starting_daily: Shares,
}

impl Api {
    pub fn new(
        host: Arc<dyn Host>,
        tables: Arc<dyn Tables>,
        store: Arc<impl History + Shelves + Reports + 'static>,
        limits: RouteLimits,
    ) -> Self {
        Self {
            designs: Designs::new(host.clone(), store.clone(), limits),
            replays: Replays::new(host.clone(), tables.clone(), store.clone()),
            playtests: Playtests::new(host.clone(), store, limits),
            boards: Boards::new(host.clone()),
            host,
            tables,
            limits,
            starting_daily: Shares::one_each(),
        }
    }

    pub(crate) async fn check_design<T: Send + 'static>(
        &self,
        device: Device,
        check: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.host.run(Work::Design, device, check).await
    }
}

/// So that a host's own routes, whose state holds an [`Api`], can read requests in the same way.
impl AsRef<Self> for Api {
    fn as_ref(&self) -> &Self {
        self
    }
}
