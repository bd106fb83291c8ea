//! The water, gravel and tunnels of a `.heat` file. Its lanes are the two sides of the road, while ours are counted
//! from the race line, which changes side at corners.

use heatkart_messages::{Message, message};
use heatkart_rules::{Corner, Side, Stretch};

use super::Reader;
use super::extras::in_words;

/// The editor's ordinary save uses the first key of each, and its compressed exports the others.
pub const WATER: &[&str] = &["flooded", "floodedSpaces"];
pub const GRAVEL: &[&str] = &["gravel", "gravelSpaces"];
pub const TUNNELS: &[&str] = &["tunnels", "tunnelsSpaces", "tunnelSpaces"];

impl Reader<'_> {
    /// The spots that have `feature`.
    pub(super) fn stretches(&mut self, feature: Message, keys: &[&str], corners: &[Corner]) -> Vec<Stretch> {
        let found = self.find(feature, keys);
        let ours = |(space, lane): (u16, Option<u8>)| {
            (space, lane.map(|lane| u8::from(!self.is_race_line(space, lane, corners))))
        };
        let spots: Vec<_> = found.only_lanes().map(ours).collect();
        let stretch = |run: &[(u16, Option<u8>)]| {
            let ((first, lane), (last, _)) = (run[0], run[run.len() - 1]);
            let spaces = [first, last];
            lane.map_or(spaces.into(), |lane| Stretch::Lanes { spaces, lanes: vec![lane] })
        };
        spots.chunk_by(|a, b| (a.0 + 1, a.1) == *b).map(stretch).collect()
    }

    /// The spaces that have a tunnel on either lane.
    pub(super) fn tunnels(&mut self) -> Vec<[u16; 2]> {
        let found = self.find(message!("import-tunnel"), TUNNELS);
        if let Some(spaces) = in_words(&found.on_one_lane()) {
            self.notes.leave_out(message!("import-tunnel-one-lane", spaces));
        }
        found.spaces()
    }

    /// Sides are judged at the corner that opens the sector, as that corner's `line` was.
    fn is_race_line(&self, space: u16, lane: u8, corners: &[Corner]) -> bool {
        let opening = corners.iter().rfind(|corner| corner.at <= space).or(corners.last());
        let (at, line) = opening.map_or((space, Side::default()), |corner| (corner.at, corner.line));
        self.cells.side(at, lane) == line
    }
}
