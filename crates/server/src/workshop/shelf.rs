//! What may be saved, and under which ids.

use heatkart_board::Outline;
use heatkart_rules::{ItemCount, Track, TrackSpec};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::protocol::{NamedMix, Problem, ProblemCode::Invalid};
use crate::secret::Device;
use crate::store::Design;
use crate::table::text;

const ID_LETTERS: usize = 40;

/// A track without faults. Its picture is kept, so that listing tracks lays out none.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedTrack {
    pub spec: TrackSpec,
    pub outline: Outline,
}

impl Design for SavedTrack {
    const KIND: &str = "track";
}

impl Design for NamedMix {
    const KIND: &str = "mix";
}

pub(crate) async fn save_track(app: &App, owner: Device, id: String, spec: TrackSpec) -> Result<(), Problem> {
    check_id(&id)?;
    if Track::built_in(&id).is_some() {
        return Invalid.refuse(format!("`{id}` is a built-in track. Save yours under another id."));
    }
    let spec = TrackSpec { name: text::title(&spec.name)?, ..spec };
    let check = move || {
        let track = heatkart_board::check_track(spec.clone()).map_err(Problem::invalid)?;
        let outline = heatkart_board::outline(&track).map_err(Problem::invalid)?;
        Ok::<_, Problem>(SavedTrack { spec, outline })
    };
    let track = app.designers.run(owner, check).await??;
    app.store.save_design(owner, id, &track, app.config.limits.device_designs).await
}

pub(crate) async fn save_mix(app: &App, owner: Device, id: String, named: NamedMix) -> Result<(), Problem> {
    check_id(&id)?;
    named.mix.check().map_err(Problem::invalid)?;
    if named.mix.0.values().all(|count| *count == ItemCount::default()) {
        return Invalid.refuse("The mix has no items. Give it at least one.");
    }
    let named = NamedMix { name: text::title(&named.name)?, ..named };
    app.store.save_design(owner, id, &named, app.config.limits.device_designs).await
}

fn check_id(id: &str) -> Result<(), Problem> {
    let is_plain = id.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if is_plain && id.len() <= ID_LETTERS {
        return Ok(());
    }
    Invalid.refuse(format!("An id has up to {ID_LETTERS} small letters, digits and hyphens."))
}
