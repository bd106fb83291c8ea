//! Finds where a road meets itself. It may cross at a clear angle, and must keep its distance everywhere else.

use kurbo::Point;

use super::LayoutError;
use super::measure::{distances, locate, near_pairs};
use crate::road::{Road, SPACE, VERGE};
use crate::span::Span;

/// At less than this, a bridge would hide many spaces and look like a fork in the road.
pub const LEAST_DEGREES: u8 = 30;
/// How far a bridge goes on past the road that it crosses.
const ABUTMENT: f64 = 16.0;
/// Roads that bend may stay near each other this much longer than straight ones that cross at the least angle.
const LEEWAY: f64 = 1.25;

/// The two stretches of a crossing, each for as long as it is near the other.
pub type Crossing = [Span; 2];

pub fn find(road: &Road) -> Result<Vec<Crossing>, LayoutError> {
    let survey = Survey::new(road);
    let mut meetings = survey.meetings()?;
    survey.keep_apart(&mut meetings)?;
    let span = |pass: Pass| {
        road.span(survey.along(pass.middle - pass.before), survey.along(pass.middle + pass.after))
    };
    Ok(meetings.into_iter().map(|passes| passes.map(span)).collect())
}

/// One stretch of a crossing, in millimetres along the road.
#[derive(Clone, Copy)]
struct Pass {
    middle: f64,
    before: f64,
    after: f64,
}

/// The middle of a road, as points that are at most `SPACE` apart.
struct Survey<'a> {
    road: &'a Road,
    points: Vec<Point>,
    /// How far along the road each point is, and then the end of the lap: in spaces, and in millimetres.
    places: Vec<f64>,
    distances: Vec<f64>,
}

impl<'a> Survey<'a> {
    fn new(road: &'a Road) -> Self {
        let mut places: Vec<f64> = road.places(SPACE).collect();
        let points: Vec<Point> = places.iter().map(|&along| road.pose(along).point).collect();
        places.push(road.spaces() as f64);
        Self { road, distances: distances(&points), points, places }
    }

    fn lap(&self) -> f64 {
        self.distances[self.points.len()]
    }

    /// In spaces, a place so many millimetres along the road, on any lap.
    fn along(&self, distance: f64) -> f64 {
        let index = locate(&self.distances, distance.rem_euclid(self.lap()));
        let before = (index as usize).min(self.points.len() - 1);
        let on_lap =
            self.places[before] + (self.places[before + 1] - self.places[before]) * (index - before as f64);
        on_lap + distance.div_euclid(self.lap()) * self.road.spaces() as f64
    }

    /// How far along the road, for each of them, the lines that begin at two points cross.
    fn intersection(&self, pair: [usize; 2]) -> Option<[f64; 2]> {
        let [first, second] =
            pair.map(|index| [self.points[index], self.points[(index + 1) % self.points.len()]]);
        let share = |line: [Point; 2], [from, to]: [Point; 2]| {
            let [start, end] = line.map(|point| (to - from).cross(point - from));
            ((start < 0.0) != (end < 0.0)).then(|| start / (start - end))
        };
        let distance = |index: usize, share: f64| {
            self.distances[index] + (self.distances[index + 1] - self.distances[index]) * share
        };
        Some([distance(pair[0], share(first, second)?), distance(pair[1], share(second, first)?)])
    }

    /// Every crossing, with passes as long as straight roads at its angle would need.
    fn meetings(&self) -> Result<Vec<[Pass; 2]>, LayoutError> {
        let mut intersections = Vec::new();
        let longest = self.distances.windows(2).map(|ends| ends[1] - ends[0]).fold(0.0, f64::max);
        near_pairs(&self.points, 2.0 * longest, |first, second, _| {
            intersections.extend(self.intersection([first, second]));
        });
        let meeting = |middles: [f64; 2]| {
            let places = middles.map(|middle| self.along(middle));
            let [first, second] = places.map(|along| self.road.pose(along).forward());
            let angle = first.cross(second).abs().atan2(first.dot(second).abs());
            let degrees = angle.to_degrees().round() as u8;
            if degrees < LEAST_DEGREES {
                let [first, second] = places.map(|along| along as usize % self.road.spaces());
                return Err(LayoutError::Shallow(first, second, degrees));
            }
            let reach = self.road.half_deck() / (angle / 2.0).tan() + ABUTMENT;
            Ok(middles.map(|middle| Pass { middle, before: reach, after: reach }))
        };
        intersections.into_iter().map(meeting).collect()
    }

    /// Refuses road that is too near other road, unless the two are about to cross or have just done so. The
    /// passes of that crossing then grow to hold it.
    fn keep_apart(&self, meetings: &mut [[Pass; 2]]) -> Result<(), LayoutError> {
        let clearance = 2.0 * self.road.half_width + 1.5 * VERGE;
        let furthest = LEEWAY * clearance / f64::from(LEAST_DEGREES).to_radians().sin();
        let approaches = self.approaches(meetings, furthest);
        let mut nearest = (f64::MAX, Ok(()));
        near_pairs(&self.points, clearance, |first, second, distance| {
            let offsets = |&(meeting, side): &(usize, usize)| {
                let [own, other] = [side, 1 - side].map(|side| meetings[meeting][side].middle);
                (meeting, [(side, self.offset(first, own)), (1 - side, self.offset(second, other))])
            };
            let reach = |offsets: &[(usize, f64); 2]| offsets[0].1.abs().max(offsets[1].1.abs());
            match approaches[first].iter().map(offsets).min_by(|a, b| reach(&a.1).total_cmp(&reach(&b.1))) {
                Some((meeting, offsets)) if reach(&offsets) <= furthest => {
                    for (side, offset) in offsets {
                        let pass = &mut meetings[meeting][side];
                        (pass.before, pass.after) = (pass.before.max(-offset), pass.after.max(offset));
                    }
                }
                _ if distance < nearest.0 => {
                    let [first, second] = [first, second].map(|index| self.places[index] as usize);
                    nearest = (distance, Err(LayoutError::Overlap(first, second)));
                }
                _ => {}
            }
        });
        nearest.1
    }

    /// For each point, the passes whose middle is within `reach`: the index of a meeting, and which of its two.
    fn approaches(&self, meetings: &[[Pass; 2]], reach: f64) -> Vec<Vec<(usize, usize)>> {
        let count = self.points.len();
        let mut approaches = vec![Vec::new(); count];
        for (meeting, side) in (0..meetings.len()).flat_map(|meeting| [(meeting, 0), (meeting, 1)]) {
            let middle = meetings[meeting][side].middle;
            let first = locate(&self.distances, (middle - reach).rem_euclid(self.lap())) as usize + 1;
            let onwards = (first..first + count).map(|index| index % count);
            for index in onwards.take_while(|&index| self.offset(index, middle).abs() <= reach) {
                approaches[index].push((meeting, side));
            }
        }
        approaches
    }

    /// How far a point is past a place, the shorter way round.
    fn offset(&self, index: usize, place: f64) -> f64 {
        (self.distances[index] - place + self.lap() / 2.0).rem_euclid(self.lap()) - self.lap() / 2.0
    }
}
