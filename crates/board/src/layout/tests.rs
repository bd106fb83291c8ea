use std::f64::consts::{PI, TAU};

use heatkart_rules::{Corner, ShapePoint, Side, Track, TrackSpec};
use kurbo::{Affine, BezPath, Line, Point, Shape, Vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{LayoutError, road};
use crate::road::{LANE, Road, STEPS, sign};

fn usa() -> TrackSpec {
    Track::built_in("usa").unwrap().spec().clone()
}

fn with_lanes(track: &Track, lanes: u8) -> Track {
    Track::new(TrackSpec { lanes, ..track.spec().clone() }).unwrap()
}

fn numbered(length: u16, lanes: u8, mut corners: Vec<(u16, u8, bool)>) -> Track {
    corners.sort_by_key(|corner| corner.0 % length);
    corners.dedup_by_key(|corner| corner.0 % length);
    let corner = |(at, limit, left)| Corner {
        at: at % length,
        limit,
        line: if left { Side::Left } else { Side::Right },
        legend_line: None,
        ..usa().corners[0]
    };
    Track::new(TrackSpec { length, lanes, corners: corners.into_iter().map(corner).collect(), ..usa() })
        .unwrap()
}

fn shaped(length: u16, points: &[(f64, f64)]) -> Track {
    let shape = points.iter().map(|&(x, y)| ShapePoint { x, y, at: None }).collect();
    Track::new(TrackSpec { length, corners: Vec::new(), shape: Some(shape), ..usa() }).unwrap()
}

/// A closed curve, as a shape of many points.
fn traced(length: u16, curve: impl Fn(f64) -> (f64, f64)) -> Track {
    shaped(length, &(0..48).map(|step| curve(TAU * f64::from(step) / 48.0)).collect::<Vec<_>>())
}

/// It crosses itself at this angle, a quarter and three quarters of the way round.
fn eight(degrees: f64) -> Track {
    traced(60, |turn| (turn.cos(), (degrees / 2.0).to_radians().tan() * (2.0 * turn).sin() / 2.0))
}

/// Whether the road at `upper` is drawn over the road at `lower`, and known to be.
fn passes_over(road: &Road, upper: f64, lower: f64) -> bool {
    let height = |along| road.bridges.iter().position(|bridge| bridge.deck.has(along));
    let spans_it = |bridge: usize| road.bridges[bridge].under.iter().any(|span| span.has(lower));
    height(upper) > height(lower) && height(upper).is_some_and(spans_it)
}

/// In quarters of a space, each with the place of its middle.
fn edge(road: &Road, side: f64) -> Vec<(Line, f64)> {
    let point = |step: usize| road.point(step as f64 / 4.0, side * road.half_width);
    (0..road.spaces() * 4)
        .map(|step| (Line::new(point(step), point(step + 1)), (step as f64 + 0.5) / 4.0))
        .collect()
}

fn cross(a: Line, b: Line) -> bool {
    let side = |line: Line, point: Point| (line.p1 - line.p0).cross(point - line.p0);
    side(a, b.p0) * side(a, b.p1) < -1e-9 && side(b, a.p0) * side(b, a.p1) < -1e-9
}

/// The road is one closed loop whose edges cross only at bridges, with room for a car along each edge of each space.
fn assert_sound(road: &Road, track: &Track) {
    assert_eq!(road.spaces(), track.length() as usize);
    for step in 0..road.poses.len() {
        let [from, to] = [step, step + 1].map(|step| road.pose(step as f64 / STEPS as f64));
        let way = (to.point - from.point).normalize();
        assert!(way.dot(from.forward()) > 0.97, "the road jumps at step {step}");
    }
    let mut edges = [edge(road, 1.0), edge(road, -1.0)].concat();
    for space in edges.chunks(4) {
        let length: f64 = space.iter().map(|(line, _)| line.length()).sum();
        assert!(length > 32.5, "a space is only {length} long");
    }
    let left = |line: &Line| line.p0.x.min(line.p1.x);
    edges.sort_by(|a, b| left(&a.0).total_cmp(&left(&b.0)));
    for (index, &(line, along)) in edges.iter().enumerate() {
        let mut near =
            edges[index + 1..].iter().take_while(|(other, _)| left(other) <= line.p0.x.max(line.p1.x));
        let is_bridged = |other| passes_over(road, along, other) || passes_over(road, other, along);
        assert!(
            near.all(|&(other, place)| !cross(line, other) || is_bridged(place)),
            "edges cross at {line:?}"
        );
    }
}

/// Whether a 15 × 32 mm car can be set down within a spot's lines, which are 0.6 mm wide.
fn holds_a_car(road: &Road, space: usize, lane: u8) -> bool {
    let middle = (f64::from(lane) + 0.5) * LANE - road.half_width;
    let side = |across: f64| {
        (0..=8).map(move |step| road.point(space as f64 + f64::from(step) / 8.0, middle + across))
    };
    let mut spot = BezPath::new();
    spot.move_to(road.point(space as f64, middle + LANE / 2.0 + 0.3));
    side(LANE / 2.0 + 0.3).chain(side(-LANE / 2.0 - 0.3).rev()).for_each(|point| spot.line_to(point));
    spot.close_path();
    let [back, front] = [0.0, 1.0].map(|end| road.point(space as f64 + end, middle));
    let car = || (-4..=4).flat_map(|x| [-7.5, 7.5].map(|y| Point::new(f64::from(x) * 4.0, y)));
    let nudges = || (0..=8).flat_map(|nudge| [nudge, -nudge]).skip(1).map(|nudge| f64::from(nudge) / 8.0);
    let mut placings = nudges().flat_map(|a| nudges().flat_map(move |b| nudges().map(move |c| (a, b, c))));
    placings.any(|(ahead, across, twist)| {
        let centre = road.point(space as f64 + 0.5 + 0.15 * ahead, middle + 1.5 * across);
        let placing =
            Affine::translate(centre.to_vec2()) * Affine::rotate((front - back).atan2() + 0.08 * twist);
        car().all(|point| spot.contains(placing * point))
    })
}

#[test]
fn every_built_in_track_is_sound_at_2_and_at_6_lanes_and_bends_as_its_corners_say() {
    for ((id, track), lanes) in Track::all_built_in().flat_map(|track| [(track, 2), (track, 6)]) {
        let track = with_lanes(track, lanes);
        let road = road(&track).unwrap();
        assert_sound(&road, &track);
        let bend = |corner: &Corner| {
            road.turn(f64::from(corner.at) - 0.25, f64::from(corner.at) + 0.25) * sign(corner.line)
        };
        for corner in track.corners() {
            assert!(bend(corner) > 0.09, "{id} at {lanes} lanes does not bend its way at {}", corner.at);
            let mut faster = track.corners().iter().filter(|other| other.limit > corner.limit);
            assert!(faster.all(|other| bend(other) < bend(corner)), "{id} is too open at {}", corner.at);
        }
        for (space, lane) in (0..road.spaces()).flat_map(|space| [(space, 0), (space, lanes - 1)]) {
            assert!(holds_a_car(&road, space, lane), "{id} at {lanes} lanes is too small at {space}");
        }
    }
}

#[test]
fn baby_park_is_a_stadium_whose_shortcuts_cross_the_infield() {
    let track = Track::built_in("baby-park").unwrap();
    let road = road(&track).unwrap();
    assert!((-5..=5).all(|along| road.pose(along.into()).heading.abs() < 0.01));
    assert!((9..=19).all(|along| (road.pose(along.into()).heading.abs() - PI).abs() < 0.01));
    for deck in crate::layout(&track).unwrap().shortcuts {
        assert!(deck.iter().all(|[x, _]| (x - deck[0][0]).abs() < 0.5));
    }
}

#[test]
fn one_track_always_gives_one_board() {
    let track = Track::built_in("italy").unwrap();
    assert_eq!(crate::layout(&track), crate::layout(&track));
}

#[test]
fn tracks_at_every_limit_get_a_board() {
    let everywhere = |length: u16, every| {
        (0..length).step_by(every).map(|at| (at, 1 + (at % 7) as u8, at % 3 == 0)).collect()
    };
    for track in [
        numbered(5, 1, Vec::new()),
        numbered(5, 32, everywhere(5, 1)),
        numbered(200, 2, everywhere(200, 1)),
        numbered(1000, 6, everywhere(1000, 5)),
    ] {
        assert_sound(&road(&track).unwrap(), &track);
    }
}

#[test]
fn a_shape_is_followed_in_any_unit() {
    for unit in [0.01, 300.0] {
        let track = shaped(
            60,
            &[(0.0, 0.0), (2.0, 0.0), (4.0, 0.0), (4.0, 1.0), (2.0, 1.0), (0.0, 1.0)]
                .map(|(x, y)| (x * unit, y * unit)),
        );
        let road = road(&track).unwrap();
        assert_sound(&road, &track);
        let size = road.bounds().size();
        assert!((2.5..4.0).contains(&(size.width / size.height)), "{size}");
        assert!(road.pose(0.0).point.distance(Point::ZERO) < 10.0);
    }
}

#[test]
fn a_laid_out_road_keeps_its_corners_when_it_is_saved_as_a_shape() {
    let track = Track::built_in("france").unwrap();
    let saved = TrackSpec { shape: Some(crate::shape_of(&track).unwrap()), ..track.spec().clone() };
    let (before, after) = (road(&track).unwrap(), road(&Track::new(saved).unwrap()).unwrap());
    let share =
        |road: &Road, at: u16| (road.pose(at.into()).point - road.bounds().center()) / road.bounds().width();
    for corner in track.corners() {
        assert!((share(&before, corner.at) - share(&after, corner.at)).length() < 0.04);
    }
}

#[test]
fn a_shape_that_is_no_loop_is_refused() {
    assert_eq!(road(&shaped(60, &[(1.0, 1.0); 4])).err(), Some(LayoutError::NoLoop));
}

#[test]
fn a_crossing_at_a_clear_angle_is_a_bridge_at_any_width() {
    for (degrees, lanes) in
        [31.0, 60.0, 90.0].into_iter().flat_map(|degrees| [1, 2, 6].map(|lanes| (degrees, lanes)))
    {
        let track = with_lanes(&eight(degrees), lanes);
        let road = road(&track).unwrap();
        assert_sound(&road, &track);
        assert!(road.bridges.len() == 1 && passes_over(&road, 45.0, 15.0), "{degrees}° at {lanes} lanes");
    }
}

#[test]
fn a_shallow_crossing_is_refused_with_its_angle() {
    let error = road(&eight(20.0)).unwrap_err();
    assert!(matches!(error, LayoutError::Shallow(14..=15, 44..=45, 19..=21)), "{error}");
}

#[test]
fn road_that_touches_other_road_without_crossing_it_is_refused() {
    let hourglass = traced(60, |turn| (turn.cos(), turn.sin() * (turn.cos().powi(2) + 0.005)));
    assert!(matches!(road(&hourglass), Err(LayoutError::Overlap(..))));
}

#[test]
fn a_bridge_excuses_no_road_that_touches_elsewhere() {
    let pinched = |gap: f64| {
        let lobe = move |x: f64| if x > 0.0 { (4.0 * (x - 0.5).powi(2)).min(1.0) + gap } else { 1.0 + gap };
        road(&traced(90, |turn| (turn.cos(), 0.3 * (2.0 * turn).sin() * lobe(turn.cos()))))
    };
    assert_eq!(pinched(0.7).unwrap().bridges.len(), 1);
    assert!(matches!(pinched(0.01), Err(LayoutError::Overlap(..))));
}

#[test]
fn a_road_may_cross_itself_many_times_and_more_than_once_at_one_place() {
    let trefoil =
        traced(70, |turn| (turn.sin() + 2.0 * (2.0 * turn).sin(), turn.cos() - 2.0 * (2.0 * turn).cos()));
    let clover = traced(70, |turn| (Vec2::from_angle(turn / 2.0) * (1.5 * turn).cos()).into());
    let weave = traced(200, |turn| ((3.0 * turn).sin(), (4.0 * turn).sin()));
    for (track, crossings) in [(trefoil, 3), (clover, 3), (weave, 17)] {
        let road = road(&track).unwrap();
        assert_sound(&road, &track);
        assert_eq!(road.bridges.iter().map(|bridge| bridge.under.len()).sum::<usize>(), crossings);
    }
}

#[test]
fn a_tunnel_goes_under_and_the_start_line_or_an_item_box_on_top() {
    let with = |track: &Track, item_boxes, tunnels| {
        road(&Track::new(TrackSpec { item_boxes, tunnels, ..track.spec().clone() }).unwrap()).unwrap()
    };
    assert!(passes_over(&with(&eight(70.0), vec![15], vec![]), 15.0, 45.0));
    let from_the_crossing = traced(60, |turn| (turn.sin(), (2.0 * turn).sin() / 3.0));
    assert!(passes_over(&with(&from_the_crossing, vec![], vec![]), 0.0, 30.0));
    assert!(passes_over(&with(&from_the_crossing, vec![], vec![[0, 2]]), 30.0, 0.0));
}

#[test]
fn japan_is_a_figure_of_eight_at_any_width() {
    for lanes in 1..=crate::MAX_LANES {
        let road = road(&with_lanes(&Track::built_in("japan").unwrap(), lanes)).unwrap();
        assert!(road.bridges.len() == 1 && passes_over(&road, 34.0, 5.0), "at {lanes} lanes");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_numbers_give_a_sound_road(
        length in 5..130u16,
        lanes in 1..=12u8,
        corners in prop::collection::vec((0..130u16, 1..=12u8, any::<bool>()), 0..14),
    ) {
        let track = numbered(length, lanes, corners);
        assert_sound(&road(&track).unwrap(), &track);
    }

    #[test]
    fn any_shape_gives_a_sound_road_or_a_refusal(
        length in 5..100u16,
        points in prop::collection::vec((0..6u8, 0..6u8), 3..7),
    ) {
        let track = shaped(length, &points.iter().map(|&(x, y)| (x.into(), y.into())).collect::<Vec<_>>());
        if let Ok(road) = road(&track) {
            assert_sound(&road, &track);
        }
    }

    #[test]
    fn any_looping_road_is_bridged_wherever_it_crosses_itself(
        lanes in 1..=6u8,
        loops in 2..5u8,
        size in 0.7..1.6f64,
        phase in 0.0..TAU,
    ) {
        let curve = |turn: f64| Vec2::from_angle(turn) + Vec2::from_angle(phase - f64::from(loops) * turn) * size;
        let track = with_lanes(&traced(120, |turn| curve(turn).into()), lanes);
        match road(&track) {
            Ok(road) => assert_sound(&road, &track),
            Err(error) => assert!(matches!(error, LayoutError::Shallow(..) | LayoutError::Knot(..)), "{error}"),
        }
    }

    #[test]
    fn any_lumpy_ring_gives_a_sound_road(length in 40..120u16, radii in prop::collection::vec(6.0..10.0f64, 5..12)) {
        let point = |(index, radius)| (Vec2::from_angle(TAU * index as f64 / radii.len() as f64) * radius).into();
        let track = shaped(length, &radii.iter().copied().enumerate().map(point).collect::<Vec<_>>());
        assert_sound(&road(&track).unwrap(), &track);
    }
}
