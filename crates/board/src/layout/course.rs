//! A road as a chain of arcs: one for each corner, whose radius its limit sets, and a few between corners.
//!
//! A course is one number for each bend: a corner's angle, or a sweep's turn in each space. Right is positive.

use std::f64::consts::{PI, TAU};

use heatkart_rules::Track;
use kurbo::{Affine, Point, Vec2};

use crate::road::{self, INNER_SPACE, Pose, SPACE, TIGHTEST};

/// The inner radius for limits 1 to 10. At limit 3, four spaces make a half turn.
const RADII: [f64; 10] = [TIGHTEST, 38.0, 43.2, 52.0, 64.0, 78.0, 95.0, 115.0, 138.0, 165.0];
/// The angle that suits limits 1 to 10, in degrees.
const ANGLES: [f64; 10] = [185.0, 175.0, 150.0, 120.0, 105.0, 95.0, 85.0, 80.0, 75.0, 70.0];
const CHICANE_ANGLE: f64 = 1.2;
/// A corner turns enough to be seen as one, and little more than back on itself.
const CORNER_ANGLES: [f64; 2] = [0.8, 3.7];
const SPACES_IN_A_SWEEP: f64 = 5.0;
/// The most that a sweep turns in a space.
const SWEEP_RATE: f64 = 0.3;

/// How far a corner of this limit turns in each space.
fn rate(limit: u8) -> f64 {
    let beyond = limit.saturating_sub(RADII.len() as u8);
    INNER_SPACE / (RADII[usize::from(limit - beyond) - 1] + 5.0 * f64::from(beyond))
}

pub fn spaces_in_a_half_turn(limit: u8) -> f64 {
    PI / rate(limit)
}

#[derive(Clone, Copy, Debug)]
pub enum Bend {
    Corner(CornerBend),
    /// One of `of` equal parts of the road between two corners.
    Sweep {
        of: usize,
        by_the_grid: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct CornerBend {
    pub wish: f64,
    at: f64,
    /// The turn in each space.
    rate: f64,
    /// The spaces that it may take before and after its line.
    room: [f64; 2],
}

impl CornerBend {
    /// The spaces that it takes before and after its line.
    fn reach(&self, angle: f64) -> [f64; 2] {
        let spaces = angle.abs() / self.rate;
        let before = (spaces / 2.0).max(spaces - self.room[1]).min(self.room[0]);
        [before, spaces - before]
    }

    /// The least and the greatest angle.
    pub fn range(&self) -> [f64; 2] {
        let [before, after] = self.room;
        let most = (self.rate * (before + after).min(2.0 * before.min(after) + 2.0)).min(CORNER_ANGLES[1]);
        [CORNER_ANGLES[0].min(most * 0.7), most]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Arc {
    pub spaces: f64,
    pub turn: f64,
    length: f64,
}

impl Arc {
    /// Spaces grow on a bend, so that the inner lane still holds a car.
    pub fn new(spaces: f64, turn: f64, half_width: f64) -> Self {
        let inner = (spaces * INNER_SPACE).max(TIGHTEST * turn.abs());
        Self { spaces, turn, length: (spaces * SPACE).max(inner + half_width * turn.abs()) }
    }

    fn drive(&self, from: Pose, share: f64) -> Pose {
        let half = self.turn * share / 2.0;
        let chord = self.length * share * if half == 0.0 { 1.0 } else { half.sin() / half };
        Pose {
            point: from.point + Vec2::from_angle(from.heading + half) * chord,
            heading: from.heading + 2.0 * half,
        }
    }
}

/// Arcs that follow each other from `start` spaces past the start line.
pub struct Chain {
    pub start: f64,
    pub arcs: Vec<Arc>,
}

impl Chain {
    /// Poses at even steps of each space, from the start line on.
    pub fn poses(&self, spaces: usize, steps: usize) -> Vec<Pose> {
        let count = spaces * steps;
        let mut poses = vec![Pose::default(); count];
        let first = (self.start * steps as f64).ceil() as i64;
        let (mut arc, mut begins, mut pose) = (0, self.start, Pose::default());
        for step in first..first + count as i64 {
            let along = step as f64 / steps as f64;
            while along >= begins + self.arcs[arc].spaces && arc + 1 < self.arcs.len() {
                pose = self.arcs[arc].drive(pose, 1.0);
                begins += self.arcs[arc].spaces;
                arc += 1;
            }
            let share = (along - begins) / self.arcs[arc].spaces.max(1e-6);
            poses[step.rem_euclid(count as i64) as usize] = self.arcs[arc].drive(pose, share);
        }
        poses
    }
}

/// What the numbers of a track fix about its courses.
pub struct Frame {
    pub bends: Vec<Bend>,
    pub spaces: usize,
    pub half_width: f64,
    pub sweep_rate: f64,
}

impl Frame {
    pub fn new(track: &Track) -> Self {
        let (corners, lap) = (track.corners(), f64::from(track.length()));
        let gap_after = |index: usize| {
            let at = i32::from(corners[index % corners.len()].at);
            track.next_line(at).map_or(lap, |line| f64::from(line.at - at))
        };
        let sweeps = |from: f64, gap: f64| {
            let of = (gap / SPACES_IN_A_SWEEP).round().max(1.0) as usize;
            let part = gap / of as f64;
            (0..of).map(move |index| {
                let from_grid = (from + part * (index as f64 + 0.5) + 1.0).rem_euclid(lap);
                Bend::Sweep { of, by_the_grid: from_grid.min(lap - from_grid) < part / 2.0 + 1.5 }
            })
        };
        let mut bends = Vec::new();
        for (index, corner) in corners.iter().enumerate() {
            let grade = usize::from(corner.limit).min(RADII.len()) - 1;
            let in_chicane = corner.chicane || corners[(index + 1) % corners.len()].chicane;
            let angle = if in_chicane { CHICANE_ANGLE } else { ANGLES[grade].to_radians() };
            bends.push(Bend::Corner(CornerBend {
                wish: road::sign(corner.line) * angle,
                at: corner.at.into(),
                rate: rate(corner.limit),
                room: [gap_after(index + corners.len() - 1) / 2.0, gap_after(index) / 2.0],
            }));
            bends.extend(sweeps(corner.at.into(), gap_after(index)));
        }
        if corners.is_empty() {
            bends.extend(sweeps(0.0, lap));
        }
        let sweep_rate = SWEEP_RATE.max(1.3 * TAU / lap);
        Self { bends, spaces: lap as usize, half_width: road::half_width(track), sweep_rate }
    }

    /// One arc for each bend.
    pub fn chain(&self, course: &[f64]) -> Chain {
        let lap = self.spaces as f64;
        let ends = |index: usize| match self.bends[index] {
            Bend::Corner(corner) => {
                let [before, after] = corner.reach(course[index]);
                [corner.at - before, corner.at + after]
            }
            Bend::Sweep { .. } => [0.0, 0.0],
        };
        let start = ends(0)[0];
        let mut free = lap;
        let arc = |(index, bend): (usize, &Bend)| match *bend {
            Bend::Corner(_) => {
                let [from, to] = ends(index);
                let mut later = index + 1..self.bends.len();
                let next = later.find(|&next| matches!(self.bends[next], Bend::Corner(_)));
                free = (next.map_or(start + lap, |next| ends(next)[0]) - to).max(0.0);
                Arc::new(to - from, course[index], self.half_width)
            }
            Bend::Sweep { of, .. } => {
                let spaces = free / of as f64;
                Arc::new(spaces, course[index] * spaces, self.half_width)
            }
        };
        Chain { start, arcs: self.bends.iter().enumerate().map(arc).collect() }
    }

    /// The nearest value that this bend can take while it turns towards the sign of `side`.
    pub fn clamp(&self, index: usize, value: f64, side: f64) -> f64 {
        match self.bends[index] {
            Bend::Corner(corner) => {
                let [least, most] = corner.range();
                (value * side.signum()).clamp(least, most).copysign(side)
            }
            Bend::Sweep { .. } => value.clamp(-self.sweep_rate, self.sweep_rate),
        }
    }

    /// Bends `course` as little as it can, by Newton's method, until it turns by `winding` and ends where it
    /// began. Straights stay straight.
    pub fn close(&self, course: &mut [f64], winding: f64) -> Option<Chain> {
        let mut give: Vec<f64> = course.iter().map(|&value| if value == 0.0 { 0.0 } else { 1.0 }).collect();
        let mut levers = vec![Vec2::ZERO; course.len()];
        for _ in 0..14 {
            let chain = self.chain(course);
            let mut pose = Pose::default();
            for (arc, lever) in chain.arcs.iter().zip(&mut levers) {
                let end = arc.drive(pose, 1.0);
                // The chord's middle lies towards the inside of a bend, as does the point that it opens about.
                *lever = pose.point.midpoint(end.point).to_vec2();
                pose = end;
            }
            let (gap, twist) = (pose.point.to_vec2(), pose.heading - winding);
            if gap.hypot2() < 0.01 && twist.abs() < 1e-3 {
                return Some(chain);
            }
            for ((arc, lever), give) in chain.arcs.iter().zip(&mut levers).zip(&mut give) {
                *lever = (gap - *lever).turn_90();
                if arc.spaces < 0.3 {
                    *give = 0.0;
                }
            }
            for (index, turn) in least_turns(&levers, &give, gap, twist)?.into_iter().enumerate() {
                let wanted = match self.bends[index] {
                    _ if turn == 0.0 => continue,
                    Bend::Corner(_) => course[index] + turn,
                    Bend::Sweep { .. } => course[index] + turn / chain.arcs[index].spaces,
                };
                course[index] = self.clamp(index, wanted, course[index]);
                if course[index] != wanted {
                    give[index] = 0.0;
                }
            }
        }
        None
    }
}

/// The smallest turns that undo `twist` and `gap`, if a turn of each bend moves the road's end by its lever.
fn least_turns(levers: &[Vec2], give: &[f64], gap: Vec2, twist: f64) -> Option<Vec<f64>> {
    let total: f64 = give.iter().sum();
    let mean = levers.iter().zip(give).fold(Vec2::ZERO, |sum, (&lever, &give)| sum + lever * give) / total;
    let arms = levers.iter().zip(give).map(move |(&lever, &give)| (lever - mean, give));
    let [xx, xy, yy] = arms.clone().fold([0.0; 3], |[xx, xy, yy], (arm, give)| {
        [xx + give * arm.x * arm.x, xy + give * arm.x * arm.y, yy + give * arm.y * arm.y]
    });
    let spread = Affine::new([xx, xy, xy, yy, 0.0, 0.0]);
    let pull = (spread.inverse() * (Point::ZERO + (mean * twist - gap))).to_vec2();
    (spread.determinant() > 1.0)
        .then(|| arms.map(move |(arm, give)| give * (pull.dot(arm) - twist / total)).collect())
}
