//! How far other drivers tend to move: a log-linear model of what everyone can see of them.

use heatkart_rules::{CarView, Game};

/// Longer moves count as the longest.
pub(super) const MOVES: usize = 24;
/// The model's tables, and the room that each has.
const TABLES: usize = 5;
const TABLE: usize = 256;
const LEARNING_RATE: f32 = 0.01;

/// What a driver's next move depends on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Situation {
    /// The gear from 0, and 4 more once this round's shift is known.
    gear: usize,
    engine: usize,
    adrenaline: bool,
    /// The distances to the next two lines before the finish, and their limits.
    lines: [(i32, i32); 2],
}

impl Situation {
    pub fn new(game: &Game, car: &CarView, has_shifted: bool) -> Self {
        let mut lines = game.track().lines_after(car.at).take_while(|line| line.at <= car.finish);
        let mut next =
            || lines.next().map_or((99, 99), |line| (line.at - car.at, game.facts().limits[line.corner]));
        Self {
            gear: usize::from(car.gear - 1) + 4 * usize::from(has_shifted),
            engine: car.engine.min(5).into(),
            adrenaline: car.adrenaline,
            lines: [next(), next()],
        }
    }

    /// The weight in each table that speaks for a move of `distance`.
    fn weights(&self, distance: usize) -> [usize; TABLES] {
        let [(first, limit), (second, second_limit)] = self.lines;
        let moved = distance as i32;
        let bucket = |value: i32, low: i32, high: i32| (value.clamp(low, high) - low) as usize;
        let at_corner =
            if moved < first { bucket(first - moved, 1, 14) } else { 14 + bucket(moved - limit, -4, 9) };
        let next_corner = match (moved < first, moved < second) {
            (true, _) => bucket(first - limit, -2, 9),
            (false, true) => 12 + bucket(second - moved, 1, 10),
            (false, false) => 22 + bucket(moved - second_limit, -2, 6),
        };
        let entries = [
            self.gear * MOVES + distance,
            self.gear * 28 + at_corner,
            self.engine * 28 + at_corner,
            self.engine * 31 + next_corner,
            (usize::from(self.adrenaline) * 5 + bucket((first + 3) / 4, 1, 5)) * MOVES + distance,
        ];
        std::array::from_fn(|table| table * TABLE + entries[table])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Habits {
    pub weights: Vec<f32>,
}

impl Habits {
    pub fn zero() -> Self {
        Self { weights: vec![0.0; TABLES * TABLE] }
    }

    /// The chance of each distance.
    pub fn odds(&self, situation: &Situation) -> [f32; MOVES] {
        let strength = |distance| {
            situation.weights(distance).iter().map(|&index| self.weights[index]).sum::<f32>().exp()
        };
        let strengths: [f32; MOVES] = std::array::from_fn(strength);
        let total: f32 = strengths.iter().sum();
        strengths.map(|strength| strength / total)
    }

    pub fn learn(&mut self, situation: &Situation, moved: i32) {
        let moved = moved.clamp(0, MOVES as i32 - 1) as usize;
        for (distance, chance) in self.odds(situation).into_iter().enumerate() {
            let step = LEARNING_RATE * (f32::from(distance == moved) - chance);
            situation.weights(distance).into_iter().for_each(|index| self.weights[index] += step);
        }
    }
}
