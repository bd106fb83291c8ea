//! The tracks that a device can race on, and their boards.

use std::sync::Arc;

use heatkart_board::Geometry;
use heatkart_rules::{Track, TrackSpec, UnknownName};

use crate::protocol::{Problem, TrackInfo};

/// The track that an id names. A device's own comes first, so that a built-in track of a later release hides none.
pub fn find(id: &str, saved: Option<TrackSpec>) -> Result<Arc<Track>, Problem> {
    if let Some(spec) = saved {
        return Track::new(spec).map(Arc::new).map_err(Problem::invalid);
    }
    let built_in = UnknownName::find("track", id, Track::all_built_in()).cloned();
    built_in.map_err(|unknown| Problem::invalid(format!("{unknown}, and those that you have saved")))
}

/// It lays out every one, so keep the answer.
pub fn built_in() -> Vec<TrackInfo> {
    let describe = |(id, track): (&str, &Arc<Track>)| {
        let outline = heatkart_board::outline(track).expect("a built-in track can be drawn");
        TrackInfo { id: id.to_owned(), own: false, spec: track.spec().clone(), outline }
    };
    Track::all_built_in().map(describe).collect()
}

pub fn layout(spec: TrackSpec) -> Result<Geometry, Problem> {
    heatkart_board::layout(&Track::new(spec).map_err(Problem::invalid)?).map_err(Problem::invalid)
}

pub(crate) fn built_in_id(track: &Track) -> Option<String> {
    Track::all_built_in().find(|(_, known)| known.spec() == track.spec()).map(|(id, _)| id.to_owned())
}
