//! The cells of a `.heat` file: one for each lane of each space, with its place on the picture.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use heatkart_rules::{ShapePoint, Side, Track};
use kurbo::{Point, Vec2};
use serde_json::Value;

use super::{entries, number, whole};

pub struct Cells {
    /// The space and the lane of each cell that has them, by id.
    spots: BTreeMap<String, (u16, u8)>,
    /// Lanes 1 and 2 of each space.
    places: Vec<[Option<Point>; 2]>,
}

/// The cells that a list of ids names.
#[derive(Default)]
pub struct Found {
    /// Their lanes, by space.
    lanes: BTreeMap<u16, BTreeSet<u8>>,
    /// How many of the ids are no cell's.
    pub unknown: usize,
}

impl Found {
    /// The spaces with a cell among them, as inclusive ranges.
    pub fn spaces(&self) -> Vec<[u16; 2]> {
        self.ranges(1..=usize::MAX)
    }

    pub fn on_one_lane(&self) -> Vec<[u16; 2]> {
        self.ranges(1..=1)
    }

    /// Each of their spaces, with its lane if they have only one there.
    pub fn only_lanes(&self) -> impl Iterator<Item = (u16, Option<u8>)> {
        self.lanes.iter().map(|(&space, lanes)| (space, lanes.first().copied().filter(|_| lanes.len() == 1)))
    }

    fn ranges(&self, count: RangeInclusive<usize>) -> Vec<[u16; 2]> {
        let spaces = self.lanes.iter().filter(|(_, lanes)| count.contains(&lanes.len()));
        let spaces: Vec<u16> = spaces.map(|(&space, _)| space).collect();
        spaces.chunk_by(|a, b| a + 1 == *b).map(|run| [run[0], run[run.len() - 1]]).collect()
    }
}

impl Cells {
    pub fn read(cells: &Value) -> Self {
        let cells = entries(cells);
        let length = cells.len().div_ceil(2);
        let (mut spots, mut places) = (BTreeMap::new(), vec![[None; 2]; length]);
        for (id, cell) in cells {
            let space = whole::<u16>(&cell["position"]).and_then(|position| position.checked_sub(1));
            let Some(space) = space.filter(|&space| usize::from(space) < length) else { continue };
            let Some(lane @ 1..=2) = whole::<u8>(&cell["lane"]) else { continue };
            spots.insert(id, (space, lane));
            if let (Some(x), Some(y)) = (number(&cell["x"]), number(&cell["y"])) {
                places[usize::from(space)][usize::from(lane) - 1] = Some(Point::new(x, y));
            }
        }
        Self { spots, places }
    }

    pub fn length(&self) -> u16 {
        self.places.len().try_into().unwrap_or(u16::MAX)
    }

    /// The positions, counted from 1 as the editor does, that lack a cell in one of the lanes.
    pub fn gaps(&self) -> Vec<usize> {
        (1..=self.places.len()).filter(|position| self.places[position - 1].contains(&None)).collect()
    }

    pub fn find<'a>(&self, ids: impl Iterator<Item = &'a Value>) -> Found {
        let mut found = Found::default();
        for id in ids {
            match whole::<u64>(id).and_then(|id| self.spots.get(&id.to_string())) {
                Some(&(space, lane)) => _ = found.lanes.entry(space).or_default().insert(lane),
                None => found.unknown += 1,
            }
        }
        found
    }

    fn lanes(&self, space: i32) -> Option<[Point; 2]> {
        let [first, second] = self.places[space.checked_rem_euclid(self.places.len() as i32)? as usize];
        Some([first?, second?])
    }

    fn middle(&self, space: i32) -> Option<Vec2> {
        self.lanes(space).map(|[first, second]| first.midpoint(second).to_vec2())
    }

    /// The side that a lane is on at a space. Which lane is 1 differs from file to file: where cells are missing,
    /// it is taken to be on the right.
    pub fn side(&self, space: u16, lane: u8) -> Side {
        let second_is_right = self.second_is_right(space.into()).unwrap_or(false);
        if second_is_right == (lane == 2) { Side::Right } else { Side::Left }
    }

    fn second_is_right(&self, space: i32) -> Option<bool> {
        let [first, second] = self.lanes(space)?;
        Some((self.middle(space + 1)? - self.middle(space - 1)?).cross(second - first) > 0.0)
    }

    /// A point where each space begins. Only `lines` are pinned, so that the spaces between can even out.
    pub fn shape(&self, lines: &[u16]) -> Option<Vec<ShapePoint>> {
        let point = |space: u16| {
            let [far_behind, behind, ahead, far_ahead] =
                [-2, -1, 0, 1].map(|step| self.middle(i32::from(space) + step));
            let point = (((behind? + ahead?) * 9.0 - far_behind? - far_ahead?) / 16.0).round();
            Some(ShapePoint { x: point.x, y: point.y, at: lines.contains(&space).then_some(space) })
        };
        let drawable = (Track::MIN_LENGTH..=Track::MAX_LENGTH).contains(&self.length());
        drawable.then(|| (0..self.length()).map(point).collect())?
    }
}
