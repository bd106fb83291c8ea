//! Notes on all that a `.heat` file has and a track of ours cannot hold.

use std::collections::BTreeSet;

use heatkart_messages::{Message, excerpt, message};
use serde_json::Value;

use super::cells::Found;
use super::corners::{AGGRESSIVE, VERY_AGGRESSIVE};
use super::surfaces::{GRAVEL, TUNNELS, WATER};
use super::{Reader, entries, is_set};

/// The keys that are read, and those that only place things on the picture or serve the editor.
const FILE_KEYS: &[&[&str]] = &[
    &["id", "name", "nbrLaps", "heatCards", "stressCards", "cells", "corners"],
    &["pressCornersPositions", "startingCells"],
    WATER,
    TUNNELS,
    GRAVEL,
    &["jpgUrl", "assets", "width", "height", "podium", "weatherCardPos", "computed"],
];
const CORNER_KEYS: &[&[&str]] = &[
    &["position", "speed", "legend", "lane", "chicane"],
    &AGGRESSIVE,
    &VERY_AGGRESSIVE,
    &["x", "y", "tentX", "tentY", "sectorTentX", "sectorTentY"],
];
const CELL_KEYS: &[&[&str]] = &[&["position", "lane", "x", "y"], &["a", "d", "neighbours"]];

/// More would bury the other notes.
const MOST_UNKNOWN_KEYS: usize = 20;

impl Reader<'_> {
    /// The cells that are listed under any of `keys`.
    pub(super) fn find(&mut self, feature: Message, keys: &[&str]) -> Found {
        let file = self.file;
        for &key in keys.iter().filter(|&key| is_set(&file[key]) && entries(&file[key]).is_empty()) {
            self.notes.leave_out(message!("import-not-cells", feature = feature.clone(), key));
        }
        let found = self.cells.find(keys.iter().flat_map(|key| entries(&file[key])).map(|(_, id)| id));
        if found.unknown > 0 {
            self.notes.leave_out(message!("import-unknown-cells", feature, count = found.unknown));
        }
        found
    }

    pub(super) fn note_extras(&mut self) {
        let file = self.file;
        let grid = self.find(message!("import-grid"), &["startingCells"]).spaces();
        let is_usual = matches!(grid[..], [[_, front]] if front + 1 == self.cells.length());
        if let Some(spaces) = in_words(&grid).filter(|_| !is_usual) {
            self.notes.leave_out(message!("import-grid-moved", spaces));
        }
        if is_set(&file["jpgUrl"]) || is_set(&file["assets"]) {
            self.notes.leave_out(message!("import-picture"));
        }
        let within = |key| entries(&file[key]).into_iter().map(|(_, item)| item).collect();
        self.note_unknown_keys("file", vec![file], FILE_KEYS);
        self.note_unknown_keys("corner", within("corners"), CORNER_KEYS);
        self.note_unknown_keys("cell", within("cells"), CELL_KEYS);
    }

    fn note_unknown_keys(&mut self, owner: &str, objects: Vec<&Value>, known: &[&[&str]]) {
        let is_known = |key: &str| known.iter().any(|keys| keys.contains(&key));
        let fields = objects.into_iter().filter_map(Value::as_object).flatten();
        let unknown: BTreeSet<_> =
            fields.filter(|(key, value)| is_set(value) && !is_known(key)).map(|(key, _)| key).collect();
        let quoted = |key: &&String| Message::verbatim(format!("`{}`", excerpt(key)));
        let mut keys: Vec<_> = unknown.iter().take(MOST_UNKNOWN_KEYS).map(quoted).collect();
        if unknown.len() > keys.len() {
            keys.push(message!("import-more-keys", count = unknown.len() - keys.len()));
        }
        if !keys.is_empty() {
            self.notes.leave_out(message!("import-unknown-keys", owner, keys));
        }
    }
}

/// Such as "spaces 3 to 4 and 9".
pub fn in_words(ranges: &[[u16; 2]]) -> Option<Message> {
    let count: u16 = ranges.iter().map(|[first, last]| last - first + 1).sum();
    let range = |&[first, last]: &[u16; 2]| -> heatkart_messages::Value {
        if first == last { first.into() } else { message!("import-range", first, last).into() }
    };
    (count > 0)
        .then(|| message!("import-spaces", count, ranges = ranges.iter().map(range).collect::<Vec<_>>()))
}
