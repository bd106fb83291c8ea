//! The corners of a `.heat` file, and its chicanes.

use heatkart_messages::message;
use heatkart_rules::Corner;
use serde_json::Value;

use super::{Reader, entries, is_set, whole};

/// The editor has spelt each of them both ways.
pub const AGGRESSIVE: [&str; 2] = ["aggressiveLegends", "agressiveLegend"];
pub const VERY_AGGRESSIVE: [&str; 2] = ["doubleAggressiveLegends", "veryAgressiveLegend"];

/// A corner as it is written, with its position read.
struct Line<'a> {
    /// Counted from 1, in the file's order.
    number: usize,
    key: String,
    at: u16,
    written: &'a Value,
}

impl Line<'_> {
    fn limit(&self) -> Option<u8> {
        whole(&self.written["speed"]).filter(|&limit| limit > 0)
    }
}

impl<'a> Reader<'a> {
    /// In driving order.
    pub(super) fn corners(&mut self) -> Vec<Corner> {
        let lines = self.lines();
        let chicanes = self.chicanes(&lines);
        let mut corners: Vec<Corner> = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            // A chicane has one limit, which only one of its lines need give.
            let partners = chicanes.iter().filter(|pair| pair.contains(&index)).flatten();
            let shared =
                partners.filter(|_| !is_set(&line.written["speed"])).find_map(|&other| lines[other].limit());
            let Some(limit) = line.limit().or(shared) else {
                self.notes.miss(message!("import-corner-limit", number = line.number));
                continue;
            };
            let follows = |first: usize| corners.last().is_none_or(|before| before.at == lines[first].at);
            let chicane = chicanes.iter().any(|&[first, second]| second == index && follows(first));
            let lane = |lane: &Value| whole::<u8>(lane).filter(|lane| (1..=2).contains(lane));
            let legend_line = self.line(&line.written["legend"]);
            corners.push(Corner {
                at: line.at,
                limit,
                legend_line: self.optional(line, &["legend"], |_| legend_line),
                line: self
                    .optional(line, &["lane"], lane)
                    .map(|lane| self.cells.side(line.at, lane))
                    .unwrap_or_default(),
                aggressive: self.optional(line, &AGGRESSIVE, whole).unwrap_or(0),
                very_aggressive: self.optional(line, &VERY_AGGRESSIVE, whole).unwrap_or(0),
                chicane,
            });
        }
        corners
    }

    fn lines(&mut self) -> Vec<Line<'a>> {
        let all = &self.file["corners"];
        if entries(all).is_empty() {
            self.notes.miss(message!("import-corners"));
        }
        let mut lines = Vec::new();
        for (number, (key, written)) in (1..).zip(entries(all)) {
            // An old file has no `position`, and keys each corner by it.
            let old_position = Value::from(all.is_object().then(|| key.clone()));
            match self.line(written.get("position").unwrap_or(&old_position)) {
                Some(at) => lines.push(Line { number, key, at, written }),
                None => self.notes.miss(message!("import-corner-position", number)),
            }
        }
        lines.sort_by_key(|line| line.at);
        lines
    }

    /// The indexes of each chicane's first and second line. Either may name the other.
    fn chicanes(&mut self, lines: &[Line]) -> Vec<[usize; 2]> {
        let length = i32::from(self.cells.length()).max(1);
        let gap = |&[from, to]: &[usize; 2]| {
            (i32::from(lines[to].at) - i32::from(lines[from].at)).rem_euclid(length)
        };
        let are_neighbours =
            |&[first, second]: &[usize; 2]| first != second && (first + 1) % lines.len() == second;
        let mut chicanes = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let mark = &line.written["chicane"];
            let named = whole::<u64>(mark).map(|key| key.to_string());
            let other = lines.iter().position(|other| Some(&other.key) == named.as_ref());
            // A track's only two corners are neighbours both ways round.
            let orders = other.into_iter().flat_map(|other| [[other, index], [index, other]]);
            match orders.filter(are_neighbours).min_by_key(|pair| (gap(pair), *pair)) {
                Some(pair) => chicanes.push(pair),
                None if named.is_some() || is_set(mark) => {
                    self.notes.leave_out(message!("import-chicane", number = line.number));
                }
                None => {}
            }
        }
        chicanes
    }

    /// A value that has a default, under any of its `keys`.
    fn optional<T>(&mut self, line: &Line, keys: &[&str], read: impl Fn(&Value) -> Option<T>) -> Option<T> {
        let key = keys.iter().find(|&key| is_set(&line.written[key])).unwrap_or(&keys[0]);
        let value = read(&line.written[key]);
        if value.is_none() && is_set(&line.written[key]) {
            self.notes.leave_out(message!("import-corner-value", key = *key, number = line.number));
        }
        value
    }
}
