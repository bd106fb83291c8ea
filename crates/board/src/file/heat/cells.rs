//! The cells of a `.heat` file: one for each lane of each space, with its place on the picture.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use heatkart_rules::{ShapePoint, Side, Track};
use kurbo::{Point, Vec2};
use serde_json::Value;

use super::{entries, number, whole};

pub struct Cells {
    /// The space of each cell that has one, by id.
    spaces: BTreeMap<String, u16>,
    /// Lanes 1 and 2 of each space.
    places: Vec<[Option<Point>; 2]>,
}

/// The cells that a list of ids names.
#[derive(Default)]
pub struct Found {
    /// Their ids, by space.
    cells: BTreeMap<u16, BTreeSet<String>>,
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

    fn ranges(&self, lanes: RangeInclusive<usize>) -> Vec<[u16; 2]> {
        let spaces = self.cells.iter().filter(|(_, ids)| lanes.contains(&ids.len()));
        let spaces: Vec<u16> = spaces.map(|(&space, _)| space).collect();
        spaces.chunk_by(|a, b| a + 1 == *b).map(|run| [run[0], run[run.len() - 1]]).collect()
    }
}

impl Cells {
    pub fn read(cells: &Value) -> Self {
        let cells = entries(cells);
        let length = cells.len().div_ceil(2);
        let (mut spaces, mut places) = (BTreeMap::new(), vec![[None; 2]; length]);
        for (id, cell) in cells {
            let space = whole::<u16>(&cell["position"]).and_then(|position| position.checked_sub(1));
            let Some(space) = space.filter(|&space| usize::from(space) < length) else { continue };
            spaces.insert(id, space);
            if let (Some(lane @ 1..=2), Some(x), Some(y)) =
                (whole::<usize>(&cell["lane"]), number(&cell["x"]), number(&cell["y"]))
            {
                places[usize::from(space)][lane - 1] = Some(Point::new(x, y));
            }
        }
        Self { spaces, places }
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
            match whole::<u64>(id).and_then(|id| self.spaces.get_key_value(&id.to_string())) {
                Some((id, &space)) => _ = found.cells.entry(space).or_default().insert(id.clone()),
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

    /// The side that a lane is on at a space. Which lane is 1 differs from file to file.
    pub fn side(&self, space: u16, lane: u8) -> Option<Side> {
        let space = i32::from(space);
        let [first, second] = self.lanes(space)?;
        let second_is_right = (self.middle(space + 1)? - self.middle(space - 1)?).cross(second - first) > 0.0;
        Some(if second_is_right == (lane == 2) { Side::Right } else { Side::Left })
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
