//! The tracks that a device can race on, and their boards.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use heatkart_board::Geometry;
use heatkart_rules::{Track, TrackSpec, UnknownName};
use lru::LruCache;
use tokio::sync::OnceCell;

use crate::app::App;
use crate::protocol::{Encoded, Problem, TrackInfo, encode};
use crate::secret::Device;
use crate::workers::Workers;
use crate::workshop::SavedTrack;

const BOARDS_KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();

/// The track that a set-up names. A table keeps its own copy of it.
pub(crate) async fn find(app: &App, device: Device, id: &str) -> Result<Arc<Track>, Problem> {
    // A device's own comes first, so that a built-in track of a later release hides none.
    if let Some(SavedTrack { spec, .. }) = app.store.design(device, id).await? {
        return Track::new(spec).map(Arc::new).map_err(Problem::invalid);
    }
    let built_in = UnknownName::find("track", id, Track::all_built_in()).cloned();
    built_in.map_err(|unknown| Problem::invalid(format!("{unknown}, and those that you have saved")))
}

pub(crate) async fn list(app: &App, device: Device) -> Result<Vec<TrackInfo>, Problem> {
    let mut tracks = app.pictures.list(&app.artists).await?;
    let saved = app.store.designs(device).await?.into_iter();
    tracks.extend(saved.map(|(id, SavedTrack { spec, outline })| TrackInfo { id, own: true, spec, outline }));
    Ok(tracks)
}

pub(crate) fn built_in_id(track: &Track) -> Option<String> {
    Track::all_built_in().find(|(_, known)| known.spec() == track.spec()).map(|(id, _)| id.to_owned())
}

/// Laying out a track takes tens of milliseconds, so the results are kept.
pub(crate) struct Pictures {
    built_in: OnceCell<Vec<TrackInfo>>,
    boards: Mutex<LruCache<String, Encoded<Geometry>>>,
}

impl Pictures {
    pub fn new() -> Self {
        Self { built_in: OnceCell::new(), boards: Mutex::new(LruCache::new(BOARDS_KEPT)) }
    }

    pub async fn list(&self, artists: &Workers) -> Result<Vec<TrackInfo>, Problem> {
        let describe = |(id, track): (&str, &Arc<Track>)| {
            let outline = heatkart_board::outline(track).map_err(Problem::internal)?;
            Ok(TrackInfo { id: id.to_owned(), own: false, spec: track.spec().clone(), outline })
        };
        let draw = async || {
            artists.run(Device::OPERATOR, move || Track::all_built_in().map(describe).collect()).await?
        };
        self.built_in.get_or_try_init(draw).await.cloned()
    }

    pub async fn layout(
        &self,
        artists: &Workers,
        device: Device,
        spec: TrackSpec,
    ) -> Result<Encoded<Geometry>, Problem> {
        let key = encode(&spec);
        if let Some(known) = self.boards().get(&key) {
            return Ok(known.clone());
        }
        let draw = move || {
            let track = Track::new(spec).map_err(Problem::invalid)?;
            let geometry = heatkart_board::layout(&track).map_err(Problem::invalid)?;
            Ok::<_, Problem>(Encoded::new(&geometry))
        };
        let geometry = artists.run(device, draw).await??;
        self.boards().put(key, geometry.clone());
        Ok(geometry)
    }

    fn boards(&self) -> MutexGuard<'_, LruCache<String, Encoded<Geometry>>> {
        self.boards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
