use heatkart_rules::{Track, TrackSpec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Shortcut, WIDTH, all};
use crate::layout;
use crate::road::{Road, STEPS};

/// The track with this one shortcut, if the rules allow it.
fn cut(track: &Track, entry: u16, exit: u16) -> Option<Track> {
    let shortcuts = vec![heatkart_rules::Shortcut { entry: vec![entry], exit }];
    Track::new(TrackSpec { shortcuts, ..track.spec().clone() }).ok()
}

/// The places on the road whose asphalt is under the middle or an edge of the shortcut, by pose.
fn overlaps(road: &Road, shortcut: &Shortcut) -> Vec<(usize, f64)> {
    let mut found = Vec::new();
    // The planks end in a straight line, which cuts a little into the inside of a bend.
    for (index, pose) in shortcut.poses.iter().enumerate().take(shortcut.poses.len() - 2).skip(2) {
        for point in [-0.5, 0.0, 0.5].map(|share| pose.beside(share * WIDTH)) {
            let steps = (0..road.poses.len())
                .filter(|&step| road.poses[step].point.distance(point) < road.half_width - 1.0);
            found.extend(steps.map(|step| (index, step as f64 / STEPS as f64)));
        }
    }
    found
}

#[test]
fn baby_park_needs_no_flyover() {
    let track = Track::built_in("baby-park").unwrap();
    assert!(all(&track, &layout::road(&track).unwrap()).iter().all(|shortcut| shortcut.flyovers.is_empty()));
}

#[test]
fn a_shortcut_goes_round_other_road_where_that_is_little_further() {
    let track = cut(&Track::built_in("japan").unwrap(), 13, 38).unwrap();
    let road = layout::road(&track).unwrap();
    assert_eq!(overlaps(&road, &all(&track, &road)[0]), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_shortcut_meets_other_road_only_on_a_flyover_that_crosses_it_briefly(
        track in prop::sample::select(Track::all_built_in().map(|(id, _)| id).collect::<Vec<_>>()),
        lanes in 1..=6u8,
        ends in prop::collection::vec((0.0..1.0f64, 0.1..0.5f64), 30),
    ) {
        let track = Track::new(TrackSpec { lanes, ..Track::built_in(track).unwrap().spec().clone() }).unwrap();
        let road = layout::road(&track).unwrap();
        let space = |share: f64| track.space((share * f64::from(track.length())) as i32);
        for track in ends.iter().filter_map(|&(from, length)| cut(&track, space(from), space(from + length))) {
            let shortcut = &all(&track, &road)[0];
            for (index, along) in overlaps(&road, shortcut) {
                let mut over = shortcut.flyovers.iter().filter(|flyover| flyover.poses.contains(&shortcut.poses[index]));
                let is_bridged = over.any(|flyover| flyover.under.iter().any(|span| span.grown(0.2).has(along)));
                prop_assert!(is_bridged, "{:?} runs through the road at {along}", shortcut.route);
            }
            for span in shortcut.flyovers.iter().flat_map(|flyover| &flyover.under) {
                let hidden = road.pose(span.from).point.distance(road.pose(span.to).point);
                prop_assert!(hidden < 3.0 * (2.0 * road.half_width + WIDTH), "{:?} hides {hidden} mm", shortcut.route);
            }
        }
    }
}
