//! What a `.heat` file has beside its road: water and tunnels, and all that a track of ours cannot hold.

use std::collections::BTreeSet;

use serde_json::Value;

use super::cells::Found;
use super::corners::{AGGRESSIVE, VERY_AGGRESSIVE};
use super::{Reader, entries, is_set};
use crate::file::document::excerpt;

/// The editor's ordinary save uses the first key of each, and its compressed exports the others.
pub const WATER: &[&str] = &["flooded", "floodedSpaces"];
pub const TUNNELS: &[&str] = &["tunnels", "tunnelsSpaces", "tunnelSpaces"];
const GRAVEL: &[&str] = &["gravel", "gravelSpaces"];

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
    /// The spaces that have `what` on either lane.
    pub(super) fn stretches(&mut self, what: &str, keys: &[&str]) -> Vec<[u16; 2]> {
        let found = self.find(what, keys);
        if let Some(spaces) = in_words(&found.on_one_lane()) {
            self.left_out.push(format!("that {what} is on only one lane of {spaces}: here it is on both"));
        }
        found.spaces()
    }

    fn find(&mut self, what: &str, keys: &[&str]) -> Found {
        let file = self.file;
        for key in keys.iter().filter(|&key| is_set(&file[key]) && entries(&file[key]).is_empty()) {
            self.left_out.push(format!("{what} (`{key}`), which is not a list of cells"));
        }
        let found = self.cells.find(keys.iter().flat_map(|key| entries(&file[key])).map(|(_, id)| id));
        if found.unknown > 0 {
            self.left_out.push(format!("{what} on cells that the track does not have ({})", found.unknown));
        }
        found
    }

    pub(super) fn note_extras(&mut self) {
        let file = self.file;
        if let Some(spaces) = in_words(&self.find("the gravel", GRAVEL).spaces()) {
            self.left_out.push(format!("the gravel ({spaces}), which these rules do not have"));
        }
        let grid = self.find("the starting grid", &["startingCells"]).spaces();
        let is_usual = matches!(grid[..], [[_, front]] if front + 1 == self.cells.length());
        if let Some(spaces) = in_words(&grid).filter(|_| !is_usual) {
            self.left_out.push(format!("the starting grid ({spaces}): cars start right behind the line"));
        }
        if is_set(&file["jpgUrl"]) || is_set(&file["assets"]) {
            self.left_out.push("the background picture".into());
        }
        let within = |key| entries(&file[key]).into_iter().map(|(_, item)| item).collect();
        self.note_unknown_keys("the file", vec![file], FILE_KEYS);
        self.note_unknown_keys("a corner", within("corners"), CORNER_KEYS);
        self.note_unknown_keys("a cell", within("cells"), CELL_KEYS);
    }

    fn note_unknown_keys(&mut self, owner: &str, objects: Vec<&Value>, known: &[&[&str]]) {
        let is_known = |key: &str| known.iter().any(|keys| keys.contains(&key));
        let fields = objects.into_iter().filter_map(Value::as_object).flatten();
        let unknown: BTreeSet<_> =
            fields.filter(|(key, value)| is_set(value) && !is_known(key)).map(|(key, _)| key).collect();
        let mut named: Vec<_> =
            unknown.iter().take(MOST_UNKNOWN_KEYS).map(|key| format!("`{}`", excerpt(key))).collect();
        if unknown.len() > named.len() {
            named.push(format!("and {} more", unknown.len() - named.len()));
        }
        if !named.is_empty() {
            self.left_out
                .push(format!("what {owner} has under {}, which heatkart does not know", named.join(", ")));
        }
    }
}

/// Such as "spaces 3 to 4, 9".
fn in_words(ranges: &[[u16; 2]]) -> Option<String> {
    let range = |&[first, last]: &[u16; 2]| {
        if first == last { format!("{first}") } else { format!("{first} to {last}") }
    };
    match ranges {
        [] => None,
        [[first, last]] if first == last => Some(format!("space {first}")),
        _ => Some(format!("spaces {}", ranges.iter().map(range).collect::<Vec<_>>().join(", "))),
    }
}
