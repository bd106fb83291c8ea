//! Chooses which stretch of each crossing is on top.
//!
//! Crossings that follow closely share one stretch, and the stretches are put in one order of height, so that
//! drawing them in that order is right at every crossing.

use heatkart_rules::Track;

use super::LayoutError;
use super::crossings::Crossing;
use crate::road::Bridge;
use crate::span::Span;

/// The spaces that the road needs to climb from under one bridge onto another.
const CLIMB: f64 = 1.0;
/// The rows of the grid that a usual field fills.
const GRID_ROWS: i32 = 3;

/// The lowest first.
pub fn stack(track: &Track, crossings: &[Crossing]) -> Result<Vec<Bridge>, LayoutError> {
    let mut stretches = Span::joined(crossings.iter().flatten().copied(), CLIMB);
    stretches.sort_by_cached_key(|&stretch| claim_to_the_top(track, stretch));
    let mut bridges: Vec<_> = stretches.iter().map(|&deck| Bridge { deck, under: Vec::new() }).collect();
    for passes in crossings {
        let middles = passes.map(|pass| pass.from.midpoint(pass.to));
        let [first, second] = middles.map(|middle| {
            stretches.iter().position(|stretch| stretch.has(middle)).expect("each pass is in a stretch")
        });
        if first == second {
            let [first, second] = middles.map(|middle| track.space(middle.floor() as i32).into());
            return Err(LayoutError::Knot(first, second));
        }
        bridges[first.max(second)].under.push(passes[usize::from(second < first)]);
    }
    bridges.retain(|bridge| !bridge.under.is_empty());
    Ok(bridges)
}

/// A tunnel goes below. Otherwise the stretch with more to show is on top, or else the later one.
fn claim_to_the_top(track: &Track, stretch: Span) -> (bool, usize, usize) {
    let spec = track.spec();
    let holds = |space: &i32| stretch.has(f64::from(*space) + 0.5);
    let in_tunnel =
        spec.tunnels.iter().flat_map(|&[first, last]| first..=last).any(|space| holds(&space.into()));
    let shortcuts = spec.shortcuts.iter().flat_map(|shortcut| shortcut.entry.iter().chain([&shortcut.exit]));
    let shortcut_ends = shortcuts.map(|&space| space.into()).filter(holds).count();
    let corners = track.corners().iter().map(|corner| &corner.at);
    let markings = corners.chain(track.item_boxes()).map(|&space| space.into()).chain(-GRID_ROWS..=0);
    (!in_tunnel, shortcut_ends, markings.filter(holds).count())
}
