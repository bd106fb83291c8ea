//! What makes a track's numbers unfit to race on.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Track, TrackSpec};

/// Every fault in a track's numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))]
pub struct TrackError {
    pub faults: Vec<TrackFault>,
}

/// One fault, with where it is and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TrackFault {
    pub place: FaultPlace,
    pub problem: String,
    pub remedy: String,
}

/// A top-level key of the track and, for a list, the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FaultPlace {
    pub key: &'static str,
    pub index: Option<usize>,
}

impl fmt::Display for TrackFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.problem, self.remedy)
    }
}

pub(super) fn faults(spec: &TrackSpec) -> Vec<TrackFault> {
    let mut check = Check { spec, faults: Vec::new() };
    // The other checks measure round the lap, so they need a sound length and bounded lists.
    if check.size() {
        check.numbers();
        check.corners();
        check.spaces();
        check.shortcuts();
        check.shape();
    }
    check.faults
}

struct Check<'a> {
    spec: &'a TrackSpec,
    faults: Vec<TrackFault>,
}

impl Check<'_> {
    fn fault(&mut self, key: &'static str, index: Option<usize>, problem: String, remedy: impl Into<String>) {
        self.faults.push(TrackFault { place: FaultPlace { key, index }, problem, remedy: remedy.into() });
    }

    fn within(&mut self, key: &'static str, value: u16, least: u16, most: u16) {
        if !(least..=most).contains(&value) {
            self.fault(key, None, format!("`{key}` is {value}"), format!("use {least} to {most}"));
        }
    }

    fn on_track(&mut self, key: &'static str, index: usize, what: &str, space: u16) -> bool {
        let last = self.spec.length - 1;
        if space > last {
            let problem = format!("{what} is at space {space}, off the track");
            self.fault(key, Some(index), problem, format!("use a space from 0 to {last}"));
        }
        space <= last
    }

    /// Spaces from `from` forwards to `to`.
    fn gap(&self, from: u16, to: u16) -> i32 {
        (i32::from(to) - i32::from(from)).rem_euclid(self.spec.length.into())
    }

    fn size(&mut self) -> bool {
        let spec = self.spec;
        self.within("length", spec.length, Track::MIN_LENGTH, Track::MAX_LENGTH);
        let spaces = usize::from(Track::MAX_LENGTH);
        for (key, count, most) in [
            ("corners", spec.corners.len(), Track::MAX_CORNERS),
            ("shortcuts", spec.shortcuts.len(), Track::MAX_CORNERS),
            ("press_corners", spec.press_corners.len(), Track::MAX_CORNERS),
            ("item_boxes", spec.item_boxes.len(), spaces),
            ("flooded", spec.flooded.len(), spaces),
            ("tunnels", spec.tunnels.len(), spaces),
            ("shape", spec.shape.as_ref().map_or(0, Vec::len), 2 * spaces),
        ] {
            if count > most {
                self.fault(key, None, format!("`{key}` has {count} entries"), format!("use at most {most}"));
            }
        }
        self.faults.is_empty()
    }

    fn numbers(&mut self) {
        self.within("lanes", self.spec.lanes.into(), 1, Track::MAX_LANES.into());
        self.within("laps", self.spec.laps.into(), 1, Track::MAX_LAPS.into());
        self.within("heat", self.spec.heat.into(), 0, 50);
        self.within("stress", self.spec.stress.into(), 0, 50);
    }

    fn corners(&mut self) {
        let corners = &self.spec.corners;
        for (index, corner) in corners.iter().enumerate() {
            let name = format!("corner {}", index + 1);
            let on_track = self.on_track("corners", index, &name, corner.at);
            if index > 0 && corner.at <= corners[index - 1].at {
                let before = corners[index - 1].at;
                let problem = format!("{name} is at {}, but the one before it is at {before}", corner.at);
                self.fault("corners", Some(index), problem, "list corners in driving order, one to a space");
            }
            if !(1..=50).contains(&corner.limit) {
                let problem = format!("{name} has a limit of {}", corner.limit);
                self.fault("corners", Some(index), problem, "use 1 to 50");
            }
            if corner.chicane && corners.iter().all(|other| other.chicane) {
                let problem = format!("{name} is the second line of a chicane that has no first");
                self.fault("corners", Some(index), problem, "mark only the second line as `chicane`");
            }
            if let Some(line) = corner.legend_line
                && self.on_track("corners", index, &format!("the Legends line of {name}"), line)
                && on_track
            {
                self.legend_line(index, line);
            }
        }
    }

    /// A Legend before the line may be sent to 4 spaces from the corner, which must not be behind it.
    fn legend_line(&mut self, index: usize, line: u16) {
        let corners = &self.spec.corners;
        let at = corners[index].at;
        let previous = corners[(index + corners.len() - 1) % corners.len()].at;
        let sector = if corners.len() == 1 { self.spec.length.into() } else { self.gap(previous, at) };
        if self.gap(line, at) < sector.min(3) {
            let problem = format!("the Legends line of corner {} would move a Legend backwards", index + 1);
            self.fault("corners", Some(index), problem, "put it at least 3 spaces before the corner");
        }
    }

    fn spaces(&mut self) {
        let spec = self.spec;
        for (index, &space) in spec.item_boxes.iter().enumerate() {
            self.on_track("item_boxes", index, "an item box", space);
        }
        for (key, ranges) in [("flooded", &spec.flooded), ("tunnels", &spec.tunnels)] {
            for (index, &[first, last]) in ranges.iter().enumerate() {
                if self.on_track(key, index, &format!("an end of a `{key}` range"), first.max(last))
                    && first > last
                {
                    let problem = format!("the `{key}` range from {first} to {last} runs backwards");
                    self.fault(
                        key,
                        Some(index),
                        problem,
                        "write the lower space first, and split it at the start line",
                    );
                }
            }
        }
        for (index, &at) in spec.press_corners.iter().enumerate() {
            if spec.corners.iter().all(|corner| corner.at != at) {
                let problem = format!("there is no corner at {at} to be a press corner");
                self.fault("press_corners", Some(index), problem, "use the `at` of a corner");
            }
        }
    }

    fn shape(&mut self) {
        const FURTHEST: f64 = 1e6;
        let Some(shape) = &self.spec.shape else { return };
        if shape.len() < 3 {
            let problem = format!("the shape has {} points", shape.len());
            self.fault("shape", None, problem, "give it at least 3, or leave it out");
        }
        let mut reached = 0;
        for (index, point) in shape.iter().enumerate() {
            let name = format!("point {} of the shape", index + 1);
            if !(point.x.abs() <= FURTHEST && point.y.abs() <= FURTHEST) {
                let remedy = format!("keep `x` and `y` between -{FURTHEST} and {FURTHEST}");
                self.fault("shape", Some(index), format!("{name} is too far out"), remedy);
            }
            let Some(at) = point.at.filter(|&at| self.on_track("shape", index, &name, at)) else { continue };
            if (index == 0 && at != 0) || (index > 0 && at <= reached) {
                let remedy = "list points in driving order, the first at space 0";
                self.fault("shape", Some(index), format!("{name} is at space {at}, out of order"), remedy);
            }
            reached = at;
        }
    }

    fn shortcuts(&mut self) {
        let spec = self.spec;
        for (index, shortcut) in spec.shortcuts.iter().enumerate() {
            let name = format!("shortcut {}", index + 1);
            let entry = &shortcut.entry;
            let (Some(&front), 1..=4) = (entry.last(), entry.len()) else {
                let problem = format!("{name} has {} entry spaces", entry.len());
                self.fault("shortcuts", Some(index), problem, "give it 1 to 4");
                continue;
            };
            let furthest = entry.iter().fold(shortcut.exit, |furthest, &space| furthest.max(space));
            if !self.on_track("shortcuts", index, &format!("an end of {name}"), furthest) {
                continue;
            }
            if entry.windows(2).any(|pair| self.gap(pair[0], pair[1]) != 1) {
                let problem = format!("the entry spaces of {name} do not follow each other");
                self.fault("shortcuts", Some(index), problem, "list neighbouring spaces in driving order");
            }
            let reach = self.gap(front, shortcut.exit);
            if spec.corners.iter().all(|corner| !(1..=reach).contains(&self.gap(front, corner.at))) {
                let problem = format!("{name} passes no corner");
                self.fault(
                    "shortcuts",
                    Some(index),
                    problem,
                    "put its entry before a corner and its exit after it",
                );
            } else if reach < Track::SHORTCUT_NEED {
                let problem = format!("{name} is longer than the road that it passes");
                self.fault(
                    "shortcuts",
                    Some(index),
                    problem,
                    "put its exit at least 3 spaces past its front entry",
                );
            }
            if spec.shortcuts[..index]
                .iter()
                .any(|other| other.entry.iter().any(|space| entry.contains(space)))
            {
                let problem = format!("{name} shares an entry space with another");
                self.fault("shortcuts", Some(index), problem, "give each shortcut its own entry spaces");
            }
        }
    }
}
