//! Lays the road through a track's own points. The shape is drawn as small as lets every spot hold a car, and
//! bends that are too tight for one are eased.

use heatkart_rules::{ShapePoint, Track};
use kurbo::{CubicBez, ParamCurve, Point};

use super::measure::{between, distances, locate, running_sum};
use super::{LayoutError, bridges, crossings};
use crate::road::{self, INNER_SPACE, Pose, Road, SPACE, STEPS, TIGHTEST, shortest_turn};

/// Each try draws the shape this much larger, up to nearly four times its least size.
const GROWTH: f64 = 1.03;
const TRIES: i32 = 44;
/// How far, in spaces, a space may begin from the point that names it.
const DRIFT: f64 = 1.0;
/// Points between two of a spline's own.
const FINE: usize = 8;

pub fn road(track: &Track, shape: &[ShapePoint]) -> Result<Road, LayoutError> {
    let mut shape = shape.to_vec();
    let place = |point: &ShapePoint| Point::new(point.x, point.y);
    shape.dedup_by(|a, b| place(a).distance(place(b)) < 1e-6);
    shape.pop_if({
        let first = place(&shape[0]);
        move |last| place(last).distance(first) < 1e-6
    });
    if shape.len() < 3 {
        return Err(LayoutError::NoLoop);
    }
    let curve = spline(&shape.iter().map(place).collect::<Vec<_>>());
    let distances = distances(&curve);
    let lap = distances[curve.len()];
    let named = shape.iter().enumerate().skip(1).filter_map(|(index, point)| Some((index, point.at?)));
    let named = named.map(|(index, at)| (f64::from(at), distances[index * FINE] / lap));
    let pins = [(0.0, 0.0)].into_iter().chain(named).chain([(track.length().into(), 1.0)]).collect();
    let curve = Curve {
        points: curve,
        distances,
        pins,
        spaces: track.length() as usize,
        half_width: road::half_width(track),
    };

    // The shortest track with the widest road needs a lap longer than its spaces.
    let least =
        (f64::from(track.length()) * SPACE).max(std::f64::consts::TAU * (TIGHTEST + curve.half_width));
    let drawn = |attempt| curve.road(track, least * GROWTH.powi(attempt));
    (0..TRIES).find_map(|attempt| drawn(attempt).ok()).map_or_else(|| drawn(TRIES), Ok)
}

/// The line through a shape, before it has a size.
struct Curve {
    points: Vec<Point>,
    /// How far along the curve each of its points is, and then its end.
    distances: Vec<f64>,
    /// Spaces, and the share of the lap at which each begins.
    pins: Vec<(f64, f64)>,
    spaces: usize,
    half_width: f64,
}

impl Curve {
    fn road(&self, track: &Track, lap: f64) -> Result<Road, LayoutError> {
        let drawn = self.distances[self.points.len()];
        let count = (lap / (SPACE / 2.0)) as usize;
        let bead = |index| {
            let point = between(&self.points, locate(&self.distances, drawn * index as f64 / count as f64));
            (point.to_vec2() * (lap / drawn)).to_point()
        };
        let mut beads: Vec<Point> = (0..count).map(bead).collect();
        ease(&mut beads, lap / count as f64, 1.07 * (TIGHTEST + self.half_width));
        let line = round_off(&beads);

        // How many spaces fit on each edge of the line.
        let edge = |index: usize| line[(index + 1) % line.len()] - line[index % line.len()];
        let turn = |index: usize| {
            shortest_turn(edge(index + 1).atan2() - edge(index + line.len() - 1).atan2()) / 2.0
        };
        let inner = |index| (edge(index).length() - self.half_width * turn(index).abs()).max(1e-3);
        let room =
            (0..line.len()).map(|index| (edge(index).length() / SPACE).min(inner(index) / INNER_SPACE));
        let room = running_sum(room);
        let (starts, drift) = self.space_starts(&room);

        let pose = |step: usize| {
            let (space, share) = (step / STEPS, (step % STEPS) as f64 / STEPS as f64);
            let place = locate(&room, starts[space] + (starts[space + 1] - starts[space]) * share);
            let heading = (between(&line, place + 1.0) - between(&line, place - 1.0)).atan2();
            Pose { point: between(&line, place), heading }
        };
        let poses = (0..self.spaces * STEPS).map(pose).collect();
        let mut road = Road { poses, half_width: self.half_width, scale: lap / drawn, bridges: Vec::new() };
        road.bridges = bridges::stack(track, &crossings::find(&road)?)?;
        check_bends(&road)?;
        match drift.iter().position(|&drift| drift > DRIFT) {
            None if room[line.len()] >= self.spaces as f64 => Ok(road),
            space => Err(LayoutError::Crowded(space.unwrap_or(0) % self.spaces)),
        }
    }

    /// Where in `room` each space begins, at least 1 after the last, and how far that is from where it should.
    fn space_starts(&self, room: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let edges = room.len() - 1;
        let (named, pinned): (Vec<f64>, Vec<f64>) = self
            .pins
            .iter()
            .map(|&(space, share)| (space, room[(share * edges as f64).round() as usize]))
            .unzip();
        let wanted = |space: usize| {
            let place = locate(&named, space as f64);
            let pin = (place as usize).min(pinned.len() - 2);
            pinned[pin] + (pinned[pin + 1] - pinned[pin]) * (place - pin as f64)
        };
        // The room to spare before each space must never shrink, so take the mean of pushing on and pushing back.
        let spare: Vec<f64> = (0..=self.spaces).map(|space| wanted(space) - space as f64).collect();
        let total = spare[self.spaces];
        let (mut most, mut least) = (spare.clone(), spare.clone());
        for space in 1..=self.spaces {
            most[space] = most[space].max(most[space - 1]);
            least[self.spaces - space] = least[self.spaces - space].min(least[self.spaces - space + 1]);
        }
        let settled = |space: usize| ((most[space] + least[space]) / 2.0).max(0.0).min(total.max(0.0));
        let ends = |space| {
            if space == 0 {
                0.0
            } else if space == self.spaces {
                total
            } else {
                settled(space)
            }
        };
        (0..=self.spaces)
            .map(|space| (ends(space) + space as f64, (ends(space) - spare[space]).abs()))
            .unzip()
    }
}

fn check_bends(road: &Road) -> Result<(), LayoutError> {
    let too_sharp = |&step: &usize| {
        let [from, to] = [step, step + 2].map(|step| step as f64 / STEPS as f64);
        let length = road.pose(from).point.distance(road.pose(to).point);
        road.turn(from, to).abs() * (TIGHTEST + road.half_width) > length
    };
    (0..road.poses.len()).find(too_sharp).map_or(Ok(()), |step| Err(LayoutError::TooSharp(step / STEPS)))
}

/// Opens every bend of a loop of beads to `radius`, while they stay `spacing` apart.
fn ease(beads: &mut [Point], spacing: f64, radius: f64) {
    let count = beads.len();
    // Looking past the nearest beads opens a whole hairpin at once, not a bead at a time.
    let reaches = [4, 2, 1].map(|reach| (reach, radius * (1.0 - (reach as f64 * spacing / radius).cos())));
    for _ in 0..200 {
        let mut worst = 0.0f64;
        for middle in 0..count {
            for (reach, allowed) in reaches {
                let (before, after) = ((middle + count - reach) % count, (middle + reach) % count);
                let bulge = beads[middle] - beads[before].midpoint(beads[after]);
                let depth = bulge.hypot2().sqrt();
                if depth > allowed {
                    let excess = bulge * (1.0 - allowed / depth) / (3.0 * reach as f64);
                    beads[middle] -= excess * 2.0;
                    beads[before] += excess;
                    beads[after] += excess;
                    worst = worst.max(depth / allowed);
                }
            }
            let next = (middle + 1) % count;
            let link = beads[next] - beads[middle];
            let slack = link * (0.5 - 0.5 * spacing / link.hypot2().sqrt().max(1e-6));
            beads[middle] += slack;
            beads[next] -= slack;
        }
        if worst < 1.02 {
            break;
        }
    }
}

/// A smooth loop through `points`, with `FINE` points for each of them.
fn spline(points: &[Point]) -> Vec<Point> {
    let point = |index: usize| points[index % points.len()];
    let unit = |from: usize| {
        let edge = point(from + 1) - point(from);
        edge / edge.length().max(1e-9)
    };
    let direction = |index: usize| {
        // Akima's rule: lean towards the side that bends less, so that a straight stays straight.
        let [far_behind, behind, ahead, far_ahead] =
            [0, 1, 2, 3].map(|step| unit(index + points.len() - 2 + step));
        let sum =
            behind * ((far_ahead - ahead).length() + 0.02) + ahead * ((behind - far_behind).length() + 0.02);
        sum / sum.length().max(1e-9)
    };
    let span = |index: usize| {
        let (from, to) = (point(index), point(index + 1));
        let handle = from.distance(to) / 3.0;
        let curve =
            CubicBez::new(from, from + direction(index) * handle, to - direction(index + 1) * handle, to);
        steps(curve)
    };
    (0..points.len()).flat_map(span).collect()
}

/// A loop that bends no harder than `points` do, with `FINE` points for each of them: their cubic B-spline.
fn round_off(points: &[Point]) -> Vec<Point> {
    let span = |index: usize| {
        let [before, from, to, after] =
            [0, 1, 2, 3].map(|step| points[(index + points.len() - 1 + step) % points.len()]);
        let third = |from: Point, to: Point| from.lerp(to, 1.0 / 3.0);
        let (leaving, arriving) = (third(from, to), third(to, from));
        steps(CubicBez::new(
            third(from, before).midpoint(leaving),
            leaving,
            arriving,
            third(to, after).midpoint(arriving),
        ))
    };
    (0..points.len()).flat_map(span).collect()
}

fn steps(curve: CubicBez) -> impl Iterator<Item = Point> {
    (0..FINE).map(move |step| curve.eval(step as f64 / FINE as f64))
}
