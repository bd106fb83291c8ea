//! Where each shortcut runs: round other road if that costs little, and otherwise over it on a flyover.

mod obstacles;
mod ways;

use std::ops::Range;

use heatkart_rules::{Route, Track};
use kurbo::{BezPath, Point, Shape};

use self::obstacles::{Obstacle, Obstacles};
use crate::road::{Pose, Road, VERGE, shortest_turn};
use crate::roof::Roof;
use crate::span::Span;

pub const WIDTH: f64 = 26.0;
/// The most that a shortcut's poses are apart.
const STEP: f64 = 6.0;
/// What a millimetre over asphalt, or over a verge, adds to a way, in millimetres of detour.
const OVER_ROAD: f64 = 5.0;
const OVER_VERGE: f64 = 1.5;
/// What a radian of a bend adds, and a radian too many for the planks to follow.
const BEND: f64 = 10.0;
const KINK: f64 = 400.0;
/// The poses by which a flyover goes on past the asphalt that it crosses.
const RAMP: usize = 3;
/// The millimetres of way that are weighed for one board. Only dozens of long shortcuts use them up, and the
/// longer ways are then left untried.
const EFFORT: f64 = 5e6;
const MOST_POINTS: usize = 128;

pub struct Shortcut {
    pub route: Route,
    /// From the edge of the front entry space to the edge of the exit.
    pub path: BezPath,
    pub poses: Vec<Pose>,
    pub flyovers: Vec<Roof>,
}

impl Shortcut {
    /// Points along it, with both its ends. They are closer than its width unless it is metres long.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let last = self.poses.len() - 1;
        let parts = last.min(MOST_POINTS);
        (0..=parts).map(move |part| self.poses[part * last / parts].point)
    }
}

/// Each shortcut's route from its front entry space.
pub fn routes(track: &Track) -> impl Iterator<Item = Route> {
    let fronts = track.spec().shortcuts.iter().filter_map(|shortcut| shortcut.entry.last());
    fronts.filter_map(|&front| track.route_from(front.into()))
}

/// In the order of the track's own. A later one passes over an earlier one.
pub fn all(track: &Track, road: &Road) -> Vec<Shortcut> {
    let effort = EFFORT / track.spec().shortcuts.len().max(1) as f64;
    let mut obstacles = None;
    let build = |route| {
        let obstacles = obstacles.get_or_insert_with(|| Obstacles::of(road));
        let shortcut = Site { road, obstacles, route }.build(effort);
        obstacles.add_shortcut(&shortcut.poses);
        shortcut
    };
    routes(track).map(build).collect()
}

struct Site<'a> {
    road: &'a Road,
    obstacles: &'a Obstacles,
    route: Route,
}

impl Site<'_> {
    fn ends(&self) -> [f64; 2] {
        [self.route.front, self.route.exit].map(|at| f64::from(at) + 0.5)
    }

    fn build(&self, mut effort: f64) -> Shortcut {
        let ways = ways::between(self.ends().map(|along| self.road.pose(along)), self.road.half_width);
        let mut ways: Vec<_> = ways.into_iter().map(|way| (way.perimeter(1.0), way)).collect();
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best = (f64::MAX, BezPath::new());
        for (length, way) in ways {
            if length >= best.0 || effort < 0.0 {
                break;
            }
            effort -= length;
            let cost = length + self.trouble(&ways::poses(&way, STEP));
            if cost < best.0 {
                best = (cost, way);
            }
        }
        let poses = ways::poses(&best.1, STEP);
        Shortcut { route: self.route, flyovers: self.flyovers(&poses), poses, path: best.1 }
    }

    /// What lies near one of a way's poses, with the gap between their edges. The road that it joins is left out.
    fn near(&self, poses: &[Pose], index: usize) -> impl Iterator<Item = (f64, Obstacle)> {
        let point = poses[index].point;
        let mouths = [poses[0], poses[poses.len() - 1]].into_iter().zip(self.ends());
        let joined = mouths
            .filter(move |(mouth, _)| mouth.point.distance(point) < WIDTH / 2.0 + 2.0)
            .map(|(_, along)| self.road.span(along, along).grown(1.5));
        let is_joined = move |along: f64| joined.clone().any(|span| span.has(along));
        self.obstacles.near(point).filter(move |(_, obstacle)| !obstacle.along.is_some_and(&is_joined))
    }

    /// The places on the road that lie under one of a way's poses.
    fn road_under(&self, poses: &[Pose], index: usize) -> impl Iterator<Item = f64> {
        self.near(poses, index).filter(|&(gap, _)| gap < 0.0).filter_map(|(_, obstacle)| obstacle.along)
    }

    /// The detour that it would be worth to avoid a way's bends and all that it passes over.
    fn trouble(&self, poses: &[Pose]) -> f64 {
        let of_step = |index: usize| {
            let (from, to) = (poses[index - 1], poses[index]);
            let (length, turn) =
                (from.point.distance(to.point), shortest_turn(to.heading - from.heading).abs());
            let toll = |is_road: bool| {
                let near =
                    self.near(poses, index).filter(|(_, obstacle)| obstacle.along.is_some() == is_road);
                match near.map(|(gap, _)| gap).fold(f64::MAX, f64::min) {
                    ..0.0 => OVER_ROAD,
                    0.0..VERGE => OVER_VERGE,
                    _ => 0.0,
                }
            };
            // Road and an earlier shortcut each take their own, so that ways avoid crossing both at once.
            let tolls = toll(true) + toll(false);
            tolls * length + BEND * turn + KINK * (turn - length / (WIDTH / 2.0)).max(0.0)
        };
        (1..poses.len()).map(of_step).sum()
    }

    fn flyovers(&self, poses: &[Pose]) -> Vec<Roof> {
        let over_road: Vec<usize> =
            (0..poses.len()).filter(|&index| self.road_under(poses, index).next().is_some()).collect();
        let with_ramps =
            |run: &[usize]| run[0].saturating_sub(RAMP)..poses.len().min(run[run.len() - 1] + RAMP + 1);
        let runs = over_road.chunk_by(|a, b| b - a <= 2 * RAMP + 1).map(with_ramps);
        runs.map(|run| self.flyover(poses, run)).collect()
    }

    fn flyover(&self, poses: &[Pose], run: Range<usize>) -> Roof {
        let places = run.clone().flat_map(|index| self.road_under(poses, index));
        let under = Span::joined(places.map(|along| self.road.span(along, along)), 1.0);
        Roof { poses: poses[run].to_vec(), half_width: WIDTH / 2.0 + 1.0, under }
    }
}

#[cfg(test)]
mod tests;
