//! The tracks that a device can race on, and their boards.

use std::sync::Arc;

use heatkart_board::Geometry;
use heatkart_messages::{Message, message};
use heatkart_rules::{Track, TrackSpec, UnknownName};

use crate::protocol::{Problem, ProblemCode::Invalid, TrackInfo};

/// The track that an id names. A device's own comes first, so that a built-in track of a later release hides none.
pub fn find(id: &str, saved: Option<TrackSpec>) -> Result<Arc<Track>, Problem> {
    if let Some(spec) = saved {
        return Ok(Arc::new(Track::new(spec)?));
    }
    let built_in = UnknownName::find("track", id, Track::all_built_in()).cloned();
    built_in.map_err(|unknown| {
        Invalid.because(message!("table-unknown-track", id, known = unknown.known.join(", ")))
    })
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
    Ok(heatkart_board::layout(&Track::new(spec)?)?)
}

/// A built-in track is named by its id, and anybody's own by its maker.
pub(crate) fn name(track: &Track) -> Message {
    let own = || Message::verbatim(&track.spec().name);
    built_in_id(track).map_or_else(own, |id| Message::new(format!("track-{id}")))
}

/// A stored race may be from a release in which the track had no shape yet.
pub(crate) fn built_in_id(track: &Track) -> Option<String> {
    let spec = track.spec();
    let is_same = |known: &TrackSpec| {
        known == spec || known.shape.is_some() && TrackSpec { shape: None, ..known.clone() } == *spec
    };
    Track::all_built_in().find(|(_, known)| is_same(known.spec())).map(|(id, _)| id.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japan_is_known_without_its_shape_but_not_with_another() {
        let japan = Track::built_in("japan").unwrap().spec().clone();
        let id = |shape| built_in_id(&Track::new(TrackSpec { shape, ..japan.clone() }).unwrap());
        assert_eq!(id(None).as_deref(), Some("japan"));
        assert_eq!(id(japan.shape.as_ref().map(|points| points[1..].to_vec())), None);
    }
}
