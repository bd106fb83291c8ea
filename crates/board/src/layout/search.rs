//! Lays out a road from a track's numbers: rough closed courses are improved by small random changes, and the
//! worse half is dropped after each heat. The seed and the effort are fixed, so a track always gets one road.

use std::f64::consts::{PI, TAU};

use heatkart_rules::{Route, Track};
use kurbo::{Affine, Point, Vec2};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::course::{self, Arc, Bend, Chain, Frame};
use super::measure::near_pairs;
use crate::road::{self, Pose, Road, SPACE, STEPS, VERGE};
use crate::shortcut;

/// The width of a window's board over its height.
const ASPECT: f64 = 1.7;
/// The least land between two verges, and as much as looks right.
const LAND: [f64; 2] = [8.0, 40.0];
const ENTRANTS: usize = 16;
/// The changes tried in each heat, on a track of up to `USUAL_LENGTH` spaces. Longer ones get fewer.
const EFFORT: usize = 900;
const USUAL_LENGTH: usize = 200;

pub fn road(track: &Track) -> Road {
    let frame = Frame::new(track);
    let mut search = Search { track, frame: &frame, chance: ChaCha8Rng::seed_from_u64(1) };
    if let Some(stadium) = search.stadium() {
        return level(&frame, &stadium, |poses| (poses[0].heading / PI).round() * PI);
    }
    // Corners too many or too wide to make a loop of still get a board: a plain ring.
    let ring = || Chain { start: 0.0, arcs: vec![Arc::new(frame.spaces as f64, TAU, frame.half_width)] };
    level(&frame, &search.best().unwrap_or_else(ring), |poses| {
        let points: Vec<_> = poses.iter().step_by(STEPS).map(|pose| pose.point).collect();
        window(&points, 90, frame.half_width).1
    })
}

/// Turns the road so that the direction which `across` picks runs from left to right.
fn level(frame: &Frame, chain: &Chain, across: impl Fn(&[Pose]) -> f64) -> Road {
    let mut poses = chain.poses(frame.spaces, STEPS);
    let angle = across(&poses);
    for pose in &mut poses {
        *pose = Pose { point: Affine::rotate(-angle) * pose.point, heading: pose.heading - angle };
    }
    Road { poses, half_width: frame.half_width, scale: 1.0, bridges: Vec::new() }
}

/// The height of the smallest window that holds the road, and the direction of its width. `tries` is even.
fn window(points: &[Point], tries: usize, half_width: f64) -> (f64, f64) {
    let angle = |index: usize| PI * index as f64 / tries as f64;
    let extent = |index| {
        let direction = Vec2::from_angle(angle(index));
        let (mut least, mut most) = (f64::MAX, f64::MIN);
        for point in points {
            let distance = point.to_vec2().dot(direction);
            (least, most) = (least.min(distance), most.max(distance));
        }
        most - least + 2.0 * (half_width + VERGE)
    };
    let extents: Vec<f64> = (0..tries).map(extent).collect();
    let height = |index: usize| (extents[index] / ASPECT).max(extents[(index + tries / 2) % tries]);
    (0..tries)
        .map(|index| (height(index), angle(index)))
        .fold((f64::MAX, 0.0), |a, b| if b.0 < a.0 { b } else { a })
}

#[derive(Clone)]
struct Entrant {
    course: Vec<f64>,
    winding: f64,
    cost: f64,
    overlaps: bool,
}

struct Search<'a> {
    track: &'a Track,
    frame: &'a Frame,
    chance: ChaCha8Rng,
}

impl Search<'_> {
    /// Two like corners about half a lap apart are the ends of a stadium. Its bends are exactly alike and opposite,
    /// so a corner's line may lie off the middle of its bend.
    fn stadium(&self) -> Option<Chain> {
        let [first, second] = self.track.corners() else { return None };
        let (half_lap, half_width) = (self.frame.spaces as f64 / 2.0, self.frame.half_width);
        // Middling limits all get Baby Park's bends, so that correcting one adds no sheet to its printed board.
        let limit = first.limit.min(second.limit);
        let bend = course::spaces_in_a_half_turn(if (2..=5).contains(&limit) { 3 } else { limit });
        let off_the_middle = (f64::from(second.at - first.at) - half_lap) / 2.0;
        let is_alike = first.line == second.line && first.limit.abs_diff(second.limit) <= 2;
        let half = [
            Arc::new(bend, PI * road::sign(first.line), half_width),
            Arc::new(half_lap - bend, 0.0, half_width),
        ];
        (is_alike && bend <= half_lap && off_the_middle.abs() <= bend / 2.0)
            .then(|| Chain { start: f64::from(first.at) + off_the_middle - bend / 2.0, arcs: half.repeat(2) })
    }

    fn best(&mut self) -> Option<Chain> {
        let mut field: Vec<_> =
            (0..ENTRANTS * 12).filter_map(|_| self.entrant()).take(ENTRANTS * 3).collect();
        let effort = EFFORT * USUAL_LENGTH / self.frame.spaces.max(USUAL_LENGTH);
        let mut places = ENTRANTS;
        let mut best: Option<Entrant> = None;
        while places > 0 && !field.is_empty() {
            field.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            field.truncate(places);
            let changes = effort / field.len();
            for entrant in &mut field {
                for _ in 0..changes {
                    if let Some(better) = self.change(entrant).filter(|changed| changed.cost < entrant.cost) {
                        *entrant = better;
                    }
                    if !entrant.overlaps && best.as_ref().is_none_or(|best| entrant.cost < best.cost) {
                        best = Some(entrant.clone());
                    }
                }
            }
            places /= 2;
        }
        best.map(|best| self.frame.chain(&best.course))
    }

    /// A course that takes each corner roughly as it wishes, and steers back towards a ring between them.
    /// A cautious one stays near the ring even if a corner must then turn the other way.
    fn entrant(&mut self) -> Option<Entrant> {
        let frame = self.frame;
        let wish = |bend: &Bend| if let Bend::Corner(corner) = bend { corner.wish } else { 0.0 };
        let mut course: Vec<f64> = frame.bends.iter().map(wish).collect();
        let winding = TAU.copysign(course.iter().sum::<f64>() + self.chance.random_range(-3.0..3.0));
        let boldness: f64 = self.chance.random_range(0.1..1.3);
        for (index, value) in course.iter_mut().enumerate() {
            *value = frame.clamp(index, *value * boldness * self.chance.random_range(0.7..1.3), *value);
        }
        let mut astray = 0.0;
        for (index, arc) in frame.chain(&course).arcs.iter().enumerate() {
            astray -= winding * arc.spaces / frame.spaces as f64;
            if let Bend::Corner(_) = frame.bends[index] {
                if astray * arc.turn > 0.0 && (astray + arc.turn).abs() > 1.0 + 5.0 * boldness {
                    course[index] = -course[index];
                }
                astray += course[index];
            } else {
                let turn = -astray * (1.0 - 0.7 * boldness) + self.chance.random_range(-1.0..1.0) * boldness;
                course[index] = frame.clamp(index, turn / arc.spaces.max(1.0), turn);
                astray += course[index] * arc.spaces;
            }
        }
        self.judge(course, winding)
    }

    fn change(&mut self, entrant: &Entrant) -> Option<Entrant> {
        let mut course = entrant.course.clone();
        for _ in 0..self.chance.random_range(1..=2u32) {
            let index = self.chance.random_range(0..course.len() as u32) as usize;
            let nudge = self.chance.random_range(-1.0..1.0f64) * self.chance.random_range(0.1..1.0);
            let (old, bold) = (course[index], self.chance.random_bool(0.25));
            course[index] = match self.frame.bends[index] {
                Bend::Corner(corner) if bold => self.frame.clamp(index, corner.wish, corner.wish),
                Bend::Corner(_) => self.frame.clamp(index, old + 1.2 * nudge, old),
                Bend::Sweep { .. } if bold && old != 0.0 => 0.0,
                Bend::Sweep { .. } => self.frame.clamp(index, old + self.frame.sweep_rate * nudge, old),
            };
        }
        self.judge(course, entrant.winding)
    }

    /// Closes a course and scores it: lower is better.
    fn judge(&self, mut course: Vec<f64>, winding: f64) -> Option<Entrant> {
        let frame = self.frame;
        let chain = frame.close(&mut course, winding)?;
        let points: Vec<Point> = chain.poses(frame.spaces, 1).iter().map(|pose| pose.point).collect();
        let width = 2.0 * (frame.half_width + VERGE);

        let (mut crowding, mut overlaps) = (0.0, false);
        near_pairs(&points, width + LAND[1], |_, _, distance| {
            crowding += 0.3 * ((width + LAND[1] - distance) / LAND[1]).powi(2);
            if distance < width + LAND[0] {
                crowding += 2.0;
                overlaps = true;
            }
        });
        let area = frame.spaces as f64 * SPACE * (width + LAND[1]);
        let sprawl = window(&points, 12, frame.half_width).0 / area.sqrt();
        let bends: f64 = frame.bends.iter().zip(&chain.arcs).map(|(bend, arc)| bend_cost(bend, arc)).sum();
        let cost = bends + crowding + 3.0 * (frame.spaces as f64).sqrt() * sprawl + self.detours(&points);
        Some(Entrant { course, winding, cost, overlaps })
    }

    /// A shortcut should look short, so the road should double back between its ends.
    fn detours(&self, points: &[Point]) -> f64 {
        let end = |space: i32| points[usize::from(self.track.space(space))];
        let directness = |route: Route| {
            end(route.front).distance(end(route.exit + 1)) / (SPACE * f64::from(route.exit + 1 - route.front))
        };
        6.0 * shortcut::routes(self.track).map(directness).sum::<f64>()
    }
}

fn bend_cost(bend: &Bend, arc: &Arc) -> f64 {
    match *bend {
        Bend::Corner(corner) if arc.turn * corner.wish < 0.0 => 8.0,
        Bend::Corner(corner) => 0.6 * (arc.turn - corner.wish).powi(2),
        Bend::Sweep { .. } if arc.turn == 0.0 => 0.0,
        Bend::Sweep { by_the_grid, .. } => {
            let cost = 0.15 + 0.2 * arc.turn.abs() + 0.8 * arc.turn.powi(2) / arc.spaces;
            if by_the_grid { 7.0 * cost } else { cost }
        }
    }
}
