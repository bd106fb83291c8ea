//! Measuring along a loop of points.

use std::f64::consts::PI;

use kurbo::Point;

/// How far along the loop each point is, and then its end.
pub fn distances(points: &[Point]) -> Vec<f64> {
    running_sum(points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| from.distance(*to)))
}

/// 0, and then the sum so far after each value.
pub fn running_sum(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let sums = values.scan(0.0, |sum, value| {
        *sum += value;
        Some(*sum)
    });
    std::iter::once(0.0).chain(sums).collect()
}

/// The fractional index at which rising `values` reach `value`.
pub fn locate(values: &[f64], value: f64) -> f64 {
    let index = values.partition_point(|&other| other <= value).clamp(1, values.len() - 1) - 1;
    index as f64 + ((value - values[index]) / (values[index + 1] - values[index]).max(1e-12)).clamp(0.0, 1.0)
}

/// The point at a fractional index of a loop.
pub fn between(points: &[Point], index: f64) -> Point {
    let index = index.rem_euclid(points.len() as f64);
    points[index as usize % points.len()].lerp(points[(index as usize + 1) % points.len()], index.fract())
}

/// Calls `found` with each pair of a loop's points that are nearer than `reach` although the road between them
/// is long enough to have turned back, and with their distance.
pub fn near_pairs(points: &[Point], reach: f64, mut found: impl FnMut(usize, usize, f64)) {
    let mut travelled = vec![0.0];
    let mut longest_step = f64::EPSILON;
    for (index, point) in points.iter().enumerate() {
        let step = (points[(index + 1) % points.len()] - *point).length();
        longest_step = longest_step.max(step);
        travelled.push(travelled[index] + step);
    }
    let (lap, turned_back) = (travelled[points.len()], reach * PI / 2.0);
    for first in 0..points.len() {
        let mut second = travelled.partition_point(|&distance| distance < travelled[first] + turned_back);
        while second < points.len() && lap - (travelled[second] - travelled[first]) >= turned_back {
            let distance = (points[second] - points[first]).hypot2().sqrt();
            if distance < reach {
                found(first, second, distance);
            }
            // The road cannot come within reach in fewer steps than these.
            second += 1 + ((distance - reach) / longest_step) as usize;
        }
    }
}
