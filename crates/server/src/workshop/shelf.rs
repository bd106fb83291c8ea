//! What may be saved or kept as a draft, and under which ids.

use std::collections::HashMap;

use heatkart_board::Outline;
use heatkart_rules::{ItemCount, Track, TrackSpec};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::app::App;
use crate::protocol::{NamedMix, NewDraft, Piece, PieceKind, Problem, ProblemCode::Invalid};
use crate::secret::Device;
use crate::store::{Design, Place, Seen};
use crate::table::text;

const ID_LETTERS: usize = 40;

/// A track without faults. Its outline is kept, so that listing tracks lays out none.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedTrack {
    pub spec: TrackSpec,
    pub outline: Outline,
}

impl Design for SavedTrack {
    const KIND: PieceKind = PieceKind::Track;
}

impl Design for NamedMix {
    const KIND: PieceKind = PieceKind::Mix;
}

/// Returns its revision.
pub(crate) async fn save_track(
    app: &App,
    owner: Device,
    id: String,
    spec: TrackSpec,
    seen: Seen,
) -> Result<String, Problem> {
    check_id(PieceKind::Track, &id)?;
    let spec = TrackSpec { name: text::title(&spec.name)?, ..spec };
    let check = move || {
        let track = heatkart_board::check_track(spec.clone()).map_err(Problem::invalid)?;
        let outline = heatkart_board::outline(&track).map_err(Problem::invalid)?;
        Ok::<_, Problem>(SavedTrack { spec, outline })
    };
    let track = app.designers.run(owner, check).await??;
    app.store.save_design(owner, id, &track, seen, app.config.limits.device_designs).await
}

/// Returns its revision.
pub(crate) async fn save_mix(
    app: &App,
    owner: Device,
    id: String,
    named: NamedMix,
    seen: Seen,
) -> Result<String, Problem> {
    check_id(PieceKind::Mix, &id)?;
    named.mix.check().map_err(Problem::invalid)?;
    if named.mix.0.values().all(|count| *count == ItemCount::default()) {
        return Invalid.refuse("The mix has no items. Give it at least one.");
    }
    let named = NamedMix { name: text::title(&named.name)?, ..named };
    app.store.save_design(owner, id, &named, seen, app.config.limits.device_designs).await
}

pub(crate) async fn keep_draft(app: &App, place: Place, draft: NewDraft, seen: Seen) -> Result<(), Problem> {
    check_id(place.kind, &place.id)?;
    check_plain("A revision", &draft.revision)?;
    let heart = match place.kind {
        PieceKind::Track => "spec",
        PieceKind::Mix => "mix",
    };
    let fields: HashMap<String, &RawValue> = serde_json::from_str(draft.work.get()).unwrap_or_default();
    if !fields.get(heart).is_some_and(|value| value.get().starts_with('{')) {
        return Invalid.refuse(format!("A draft's `work` is an object that has an object `{heart}`."));
    }
    app.store.keep_draft(place, draft, seen, app.config.limits.device_drafts).await
}

pub(crate) async fn piece(app: &App, owner: Device, kind: PieceKind, id: String) -> Result<Piece, Problem> {
    fn raw(work: impl Serialize) -> Box<RawValue> {
        to_raw_value(&work).expect("designs are plain data")
    }
    let editable = |track: SavedTrack| raw(heatkart_board::editable(track.spec));
    match kind {
        PieceKind::Track => app.store.piece(owner, id, editable).await,
        PieceKind::Mix => app.store.piece::<NamedMix>(owner, id, raw).await,
    }
}

fn check_id(kind: PieceKind, id: &str) -> Result<(), Problem> {
    if kind == PieceKind::Track && Track::built_in(id).is_some() {
        return Invalid.refuse(format!("`{id}` is a built-in track. Save yours under another id."));
    }
    check_plain("An id", id)
}

fn check_plain(what: &str, text: &str) -> Result<(), Problem> {
    let is_plain = text.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if is_plain && (1..=ID_LETTERS).contains(&text.len()) {
        return Ok(());
    }
    Invalid.refuse(format!("{what} has up to {ID_LETTERS} small letters, digits and hyphens."))
}
