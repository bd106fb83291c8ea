//! Tracks for an editor, which takes them unfinished.

use heatkart_messages::message;
use heatkart_rules::{Corner, Track, TrackSpec};

use super::document::Document;
use super::import::{Note, Notes};
use super::track::TRACK;
use super::{FileError, Import, import_heat, read_track, text};

/// Of a draft whose file gives none.
const LENGTH: u16 = 60;

/// Whatever can be read of a track file or a `.heat` file. Faults in its numbers stay, to be mended.
///
/// ```
/// let draft = heatkart_board::import_draft(b"corners = [{ at = 9, limit = 0 }]").unwrap();
/// assert_eq!(draft.spec.corners[0].at, 9);
/// assert_eq!(draft.missing, ["the number of spaces (`length`)"]);
/// ```
pub fn import_draft(bytes: &[u8]) -> Result<Import, FileError> {
    let is_json = text::decode(bytes)?.trim_start().starts_with('{');
    let mut import = if is_json { import_heat(bytes) } else { import_toml(bytes) }?;
    if import.spec.length == 0 {
        import.spec.length = LENGTH;
    }
    Ok(Import { spec: editable(import.spec), ..import })
}

/// The same track without the Legends lines that are in their usual places, so that they follow their corners.
pub fn editable(mut spec: TrackSpec) -> TrackSpec {
    let corners = spec.corners.iter().map(|&corner| Corner { legend_line: None, ..corner }).collect();
    if let Ok(usual) = Track::new(TrackSpec { corners, ..spec.clone() }) {
        for (corner, usual) in spec.corners.iter_mut().zip(usual.corners()) {
            corner.legend_line.take_if(|line| Some(*line) == usual.legend_line);
        }
    }
    spec
}

fn import_toml(bytes: &[u8]) -> Result<Import, FileError> {
    let document = Document::read(bytes, TRACK)?;
    let mut table = document.table.clone();
    table.extend(document.salvaged.clone());
    if table.keys().all(|key| key == "name") {
        return Err(FileError::new(None, message!("file-no-track")));
    }
    let mut notes = Notes::default();
    if table.entry("length").or_insert(0.into()).as_integer() == Some(0) {
        notes.miss(message!("import-length"));
    }
    let Some(spec) = table.try_into().ok().filter(is_editable) else {
        return read_track(bytes).map(|track| notes.on(track.into()));
    };
    let misspellings = document.misspellings.clone();
    for unread in document.finish(Some(())).err().into_iter().flat_map(|error| error.faults) {
        let Some(line) = unread.line else { continue };
        let what = if misspellings.contains(&unread) {
            message!("import-misspelling", line)
        } else {
            message!("import-line", line)
        };
        notes.left_out.push(Note::because(what, unread.fault.problem));
    }
    Ok(notes.on(spec))
}

/// Within the limits on size, and with a shape that can be drawn somehow.
fn is_editable(spec: &TrackSpec) -> bool {
    let lists = [spec.corners.len(), spec.shortcuts.len(), spec.item_boxes.len(), spec.press_corners.len()];
    let ranges = [
        spec.flooded.len(),
        spec.gravel.len(),
        spec.tunnels.len(),
        spec.shape.as_ref().map_or(0, Vec::len) / 2,
    ];
    spec.length <= Track::MAX_LENGTH
        && lists.into_iter().chain(ranges).all(|size| size <= Track::MAX_LENGTH.into())
        && spec.shape.iter().flatten().all(|point| point.x.is_finite() && point.y.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_keeps_every_corner_that_can_be_read_and_a_misspelt_keys_value() {
        let file = "length = 0\nlapps = 3\ncorners = [\n{ at = 9, limit = 3 },\n{ at = 20 },\n{ at = 30, limit = 4 }]";
        let Import { spec, left_out, missing, notes } = import_draft(file.as_bytes()).unwrap();
        assert_eq!(spec.corners.iter().map(|corner| corner.at).collect::<Vec<_>>(), [9, 30]);
        assert_eq!((spec.laps, spec.length, missing.len()), (3, LENGTH, 1));
        assert_eq!(notes[2].to_string(), "Left out: line 5. `limit` is missing.");
        assert_eq!(
            left_out,
            ["only a misspelling on line 2. There is no key `lapps`.", "line 5. `limit` is missing."]
        );
    }
}
