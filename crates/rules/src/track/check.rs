//! What makes a track's numbers unfit to race on.

use std::fmt;

use heatkart_messages::{Fault, Message, message};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Corner, Stretch, Track, TrackSpec};

/// Every fault in a track's numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TrackError {
    pub faults: Vec<TrackFault>,
}

/// One fault, with where it is and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct TrackFault {
    pub place: FaultPlace,
    /// In English.
    pub problem: String,
    /// In English.
    pub remedy: String,
    pub messages: Fault,
}

/// A top-level key of the track and, for a list, the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct FaultPlace {
    pub key: &'static str,
    pub index: Option<usize>,
}

impl TrackError {
    /// A line for each fault.
    pub fn message(&self) -> Message {
        Message::lines(&self.faults.iter().map(TrackFault::message).collect::<Vec<_>>())
    }
}

impl TrackFault {
    /// A fault under `key` or, with an `index`, in that entry of it.
    pub fn new(key: &'static str, index: Option<usize>, fault: impl Into<Fault>) -> Self {
        let messages = fault.into();
        let (problem, remedy) = (messages.problem.to_string(), messages.remedy.to_string());
        Self { place: FaultPlace { key, index }, problem, remedy, messages }
    }

    /// The problem, and then its remedy.
    pub fn message(&self) -> Message {
        self.messages.message()
    }
}

impl fmt::Display for TrackFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.messages.fmt(f)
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
    fn fault(&mut self, key: &'static str, problem: Message) {
        self.faults.push(TrackFault::new(key, None, problem));
    }

    /// A fault in one entry of a list. Its sentence gets the entry's `number`.
    fn fault_in(&mut self, key: &'static str, index: usize, problem: Message) {
        self.faults.push(TrackFault::new(key, Some(index), problem.with("number", index + 1)));
    }

    fn within(&mut self, key: &'static str, value: u16, least: u16, most: u16) {
        if !(least..=most).contains(&value) {
            self.fault(key, message!("fault-out-of-range", key, value, least, most));
        }
    }

    fn on_track(&mut self, key: &'static str, index: usize, part: &str, space: u16) -> bool {
        let last = self.spec.length - 1;
        if space > last {
            self.fault_in(key, index, message!("fault-off-track", part, key, space, last));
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
            ("gravel", spec.gravel.len(), spaces),
            ("tunnels", spec.tunnels.len(), spaces),
            ("shape", spec.shape.as_ref().map_or(0, Vec::len), 2 * spaces),
        ] {
            if count > most {
                self.fault(key, message!("fault-too-many", key, count, most));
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
        const HIGHEST_LIMIT: u8 = 50;
        let corners = &self.spec.corners;
        for (index, &Corner { at, limit, chicane, legend_line, .. }) in corners.iter().enumerate() {
            let on_track = self.on_track("corners", index, "corner", at);
            if index > 0 && at <= corners[index - 1].at {
                let before = corners[index - 1].at;
                self.fault_in("corners", index, message!("fault-corner-order", at, before));
            }
            if !(1..=HIGHEST_LIMIT).contains(&limit) {
                self.fault_in("corners", index, message!("fault-corner-limit", limit, most = HIGHEST_LIMIT));
            }
            if chicane && corners.iter().all(|other| other.chicane) {
                self.fault_in("corners", index, message!("fault-lone-chicane"));
            }
            if let Some(line) = legend_line
                && self.on_track("corners", index, "legends-line", line)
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
            self.fault_in("corners", index, message!("fault-legends-line-near"));
        }
    }

    fn spaces(&mut self) {
        let spec = self.spec;
        for (index, &space) in spec.item_boxes.iter().enumerate() {
            self.on_track("item_boxes", index, "item-box", space);
        }
        let tunnels = spec.tunnels.iter().map(|&spaces| spaces.into()).collect();
        for (key, list) in [("flooded", &spec.flooded), ("gravel", &spec.gravel), ("tunnels", &tunnels)] {
            for (index, stretch) in list.iter().enumerate() {
                self.stretch(key, index, stretch);
            }
        }
        for (index, &at) in spec.press_corners.iter().enumerate() {
            if spec.corners.iter().all(|corner| corner.at != at) {
                self.fault_in("press_corners", index, message!("fault-press-corner", at));
            }
        }
    }

    fn stretch(&mut self, key: &'static str, index: usize, stretch: &Stretch) {
        let [first, last] = stretch.spaces();
        if self.on_track(key, index, "range", first.max(last)) && first > last {
            self.fault_in(key, index, message!("fault-range-backwards", key, first, last));
        }
        let Stretch::Lanes { lanes, .. } = stretch else { return };
        let count = self.spec.lanes;
        let problem = if lanes.is_empty() {
            message!("fault-no-lanes", key)
        } else if let Some(&lane) = lanes.iter().find(|&&lane| lane >= count) {
            message!("fault-no-such-lane", key, lane, count, outermost = count.saturating_sub(1))
        } else if let Some(lane) =
            (0..count).find(|&lane| lanes.iter().filter(|&&other| other == lane).count() > 1)
        {
            message!("fault-lane-twice", key, lane)
        } else {
            return;
        };
        self.fault_in(key, index, problem.with("first", first).with("last", last));
    }

    fn shape(&mut self) {
        const FURTHEST: f64 = 1e6;
        let Some(shape) = &self.spec.shape else { return };
        if shape.len() < 3 {
            self.fault("shape", message!("fault-shape-points", count = shape.len()));
        }
        let mut reached = 0;
        for (index, point) in shape.iter().enumerate() {
            if !(point.x.abs() <= FURTHEST && point.y.abs() <= FURTHEST) {
                self.fault_in("shape", index, message!("fault-point-far", most = FURTHEST));
            }
            let Some(at) = point.at.filter(|&at| self.on_track("shape", index, "point", at)) else {
                continue;
            };
            if (index == 0 && at != 0) || (index > 0 && at <= reached) {
                self.fault_in("shape", index, message!("fault-point-order", at));
            }
            reached = at;
        }
    }

    fn shortcuts(&mut self) {
        let spec = self.spec;
        for (index, shortcut) in spec.shortcuts.iter().enumerate() {
            let entry = &shortcut.entry;
            let (Some(&front), 1..=4) = (entry.last(), entry.len()) else {
                self.fault_in("shortcuts", index, message!("fault-shortcut-entries", count = entry.len()));
                continue;
            };
            let furthest = entry.iter().fold(shortcut.exit, |furthest, &space| furthest.max(space));
            if !self.on_track("shortcuts", index, "shortcut", furthest) {
                continue;
            }
            if entry.windows(2).any(|pair| self.gap(pair[0], pair[1]) != 1) {
                self.fault_in("shortcuts", index, message!("fault-shortcut-entries-apart"));
            }
            let reach = self.gap(front, shortcut.exit);
            if spec.corners.iter().all(|corner| !(1..=reach).contains(&self.gap(front, corner.at))) {
                self.fault_in("shortcuts", index, message!("fault-shortcut-no-corner"));
            } else if reach < Track::SHORTCUT_NEED {
                self.fault_in(
                    "shortcuts",
                    index,
                    message!("fault-shortcut-long", least = Track::SHORTCUT_NEED),
                );
            }
            let mut earlier = spec.shortcuts[..index].iter().flat_map(|other| &other.entry);
            if earlier.any(|space| entry.contains(space)) {
                self.fault_in("shortcuts", index, message!("fault-shortcut-shared"));
            }
        }
    }
}
