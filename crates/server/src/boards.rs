//! Tracks' pictures. Laying out a track takes tens of milliseconds, so the results are kept.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};

use heatkart_board::Geometry;
use heatkart_rules::TrackSpec;
use heatkart_table::protocol::{Encoded, Problem, TrackInfo, encode};
use heatkart_table::{Device, tracks};
use lru::LruCache;
use tokio::sync::OnceCell;

use crate::secret::OPERATOR;
use crate::workers::{Workers, half_the_cores};

const KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();

pub(crate) struct Boards {
    artists: Workers,
    built_in: OnceCell<Vec<TrackInfo>>,
    recent: Mutex<LruCache<String, Encoded<Geometry>>>,
}

impl Boards {
    pub fn new() -> Self {
        let artists = Workers::new(half_the_cores(), 64);
        Self { artists, built_in: OnceCell::new(), recent: Mutex::new(LruCache::new(KEPT)) }
    }

    pub async fn built_in(&self) -> Result<Vec<TrackInfo>, Problem> {
        self.built_in.get_or_try_init(|| self.artists.run(OPERATOR, tracks::built_in)).await.cloned()
    }

    pub async fn layout(&self, device: Device, spec: TrackSpec) -> Result<Encoded<Geometry>, Problem> {
        let key = encode(&spec);
        if let Some(known) = self.recent().get(&key) {
            return Ok(known.clone());
        }
        let draw = move || tracks::layout(spec).map(|geometry| Encoded::new(&geometry));
        let geometry = self.artists.run(device, draw).await??;
        self.recent().put(key, geometry.clone());
        Ok(geometry)
    }

    fn recent(&self) -> MutexGuard<'_, LruCache<String, Encoded<Geometry>>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
