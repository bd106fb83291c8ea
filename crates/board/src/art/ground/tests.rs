use heatkart_rules::{Side, Track};
use kurbo::{BezPath, Point, Shape, Vec2};

use crate::{Geometry, layout, read_track};

/// The parts of the picture whose tip is the message `code`.
fn areas(art: &str, code: &str) -> Vec<BezPath> {
    let path = |after_tip: &str| {
        let data = after_tip.split_once(r#" d=""#).unwrap().1.split_once('"').unwrap().0;
        BezPath::from_svg(data).unwrap()
    };
    art.split(&format!("&quot;{code}&quot;")).skip(1).map(path).collect()
}

/// The four wheels of a car, from only what the client is told.
fn wheels(board: &Geometry, space: usize, lane: u8) -> [Point; 4] {
    let side = if board.race_line[space] == Side::Right { 1.0 } else { -1.0 };
    let across = side * (f64::from(board.lanes) / 2.0 - f64::from(lane) - 0.5);
    [(1, -0.4), (1, 0.4), (board.steps - 1, -0.4), (board.steps - 1, 0.4)].map(|(step, aside)| {
        let [x, y, heading] = board.centre[space * board.steps + step].map(f64::from);
        Point::new(x, y)
            + Vec2::from_angle(heading).turn_90() * (across + aside) * f64::from(board.lane_width)
    })
}

#[test]
fn a_car_stands_on_the_picture_of_its_own_spot_s_surface_and_no_other() {
    let wide = "length = 40\nlanes = 4\ntunnels = [[20, 22]]
        corners = [{ at = 10, limit = 3, line = 'left' }, { at = 18, limit = 4 }, { at = 30, limit = 2 }]
        flooded = [{ spaces = [8, 12], lanes = [0] }, { spaces = [16, 21], lanes = [3, 1] }, [38, 39]]
        gravel = [{ spaces = [0, 39], lanes = [3] }, { spaces = [9, 10], lanes = [0, 1] }]";
    let [africa, japan] = ["south-africa", "japan"].map(|id| Track::built_in(id).unwrap());
    for track in [&read_track(wide.as_bytes()).unwrap(), &africa, &japan] {
        let board = layout(track).unwrap();
        for (code, flooded, gravel) in [
            ("picture-flooded", true, false),
            ("picture-gravel", false, true),
            ("picture-flooded-gravel", true, true),
        ] {
            let (ground, bridges) = board.art.split_once("<clipPath").unwrap_or((&board.art, ""));
            let [ground, bridges] = [ground, bridges].map(|level| areas(level, code));
            for (at, lane) in
                (0..track.length()).flat_map(|at| (0..track.lanes()).map(move |lane| (at, lane)))
            {
                let is_on_bridge =
                    board.bridges.iter().any(|&[from, to]| (from..to).contains(&(at as f32 + 0.5)));
                let areas = if is_on_bridge { &bridges } else { &ground };
                let surface = track.surface(at, lane as i8);
                let is_laid = (surface.flooded, surface.gravel) == (flooded, gravel);
                let is_drawn = wheels(&board, at as usize, lane)
                    .map(|wheel| areas.iter().any(|area| area.contains(wheel)));
                assert_eq!(is_drawn, [is_laid; 4], "{code} on space {at}, lane {lane}");
            }
        }
    }
}

#[test]
fn gravel_is_drawn_over_a_tunnel_s_floor() {
    let track = read_track(b"length = 30\ntunnels = [[4, 8]]\ngravel = [[5, 6]]").unwrap();
    let art = layout(&track).unwrap().art;
    assert!(art.find("picture-tunnel").unwrap() < art.find("picture-gravel").unwrap());
}
