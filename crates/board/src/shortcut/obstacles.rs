//! What a shortcut must keep off or pass over, filed by square of the board so that open land costs nothing.

use std::collections::HashMap;

use kurbo::Point;

use super::WIDTH;
use crate::road::{Pose, Road, VERGE};

/// A disc of the road's asphalt, or of an earlier shortcut.
#[derive(Clone, Copy)]
pub struct Obstacle {
    centre: Point,
    radius: f64,
    /// Its place on the road, unless it is a shortcut's.
    pub along: Option<f64>,
}

pub struct Obstacles {
    squares: HashMap<(i32, i32), Vec<Obstacle>>,
    side: f64,
}

impl Obstacles {
    pub fn of(road: &Road) -> Self {
        let mut obstacles = Self { squares: HashMap::new(), side: road.half_width + VERGE };
        for along in road.places(10.0) {
            obstacles.add(Obstacle {
                centre: road.pose(along).point,
                radius: road.half_width,
                along: Some(along),
            });
        }
        obstacles
    }

    pub fn add_shortcut(&mut self, poses: &[Pose]) {
        for pose in poses.iter().step_by(2) {
            self.add(Obstacle { centre: pose.point, radius: WIDTH / 2.0, along: None });
        }
    }

    /// At least all that is within a verge of a shortcut at `point`, with the gap between their edges.
    pub fn near(&self, point: Point) -> impl Iterator<Item = (f64, Obstacle)> {
        let gap = move |obstacle: &Obstacle| {
            (point - obstacle.centre).hypot2().sqrt() - obstacle.radius - WIDTH / 2.0
        };
        self.squares
            .get(&self.square(point))
            .into_iter()
            .flatten()
            .map(move |obstacle| (gap(obstacle), *obstacle))
    }

    fn add(&mut self, obstacle: Obstacle) {
        let reach = obstacle.radius + VERGE + WIDTH / 2.0;
        let [(left, top), (right, bottom)] =
            [-reach, reach].map(|by| self.square(obstacle.centre + (by, by)));
        for square in (left..=right).flat_map(|column| (top..=bottom).map(move |row| (column, row))) {
            self.squares.entry(square).or_default().push(obstacle);
        }
    }

    fn square(&self, point: Point) -> (i32, i32) {
        ((point.x / self.side).floor() as i32, (point.y / self.side).floor() as i32)
    }
}
