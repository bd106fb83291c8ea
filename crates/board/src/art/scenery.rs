//! The land round the road: ground, a grandstand, landmarks, fields and plants.

use kurbo::{Point, Rect};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Theme, stroke};
use crate::landscape::{Land, Landscape};
use crate::road::VERGE;
use crate::svg::{At, put, short};

/// The radius that props are drawn at.
const PROP: f64 = 20.0;
/// The ground reaches further than any window shows.
const HORIZON: f64 = 4000.0;

struct Prop {
    name: &'static str,
    point: Point,
    radius: f64,
}

struct Planter {
    land: Land,
    chance: ChaCha8Rng,
}

pub fn draw(svg: &mut String, landscape: &Landscape, theme: &Theme) {
    let far = landscape.bounds.inflate(HORIZON, HORIZON);
    let sheet = format!("M{}h{:.0}v{:.0}h-{1:.0}z", At(far.origin()), far.width(), far.height());
    put!(svg, "<defs>{}{}</defs>", include_str!("../../art/scenery/common.svg"), theme.props);
    put!(svg, r#"<path d="{sheet}" fill="{}"/>"#, theme.ground);
    let side = far.width() + far.height();
    let mown = format!("M{}l{side:.0} {:.0}", At(far.center() - (side / 2.0, side / 4.0)), side / 2.0);
    stroke(svg, &mown, "#fff", side, r#"stroke-opacity=".055" stroke-dasharray="36""#);

    let mut planter = Planter {
        land: landscape.land.clone(),
        chance: ChaCha8Rng::seed_from_u64(landscape.road.spaces() as u64),
    };
    let stand = planter.grandstand(landscape);
    let bounds = landscape.bounds;
    // Enough to fill the rest of a window that is taller or wider than the board.
    let around = bounds.inflate(
        (bounds.height() * 1.1 - bounds.width() / 2.0).max(70.0),
        (bounds.width() * 0.42 - bounds.height() / 2.0).max(70.0),
    );
    let mut standing: Vec<_> =
        theme.landmarks.iter().filter_map(|name| planter.landmark(name, bounds)).collect();
    let plots = ((around.area() / 4000.0) as usize).min(500);
    for patch in
        (0..plots / 3).filter_map(|_| planter.plant(theme.patches, around, 30.0..58.0)).collect::<Vec<_>>()
    {
        place(svg, &patch, planter.chance.random_range(-35..35));
    }
    put!(svg, r#"<path class="frost" d="{sheet}"/>"#);
    for _ in 0..plots * 2 / 3 {
        let Some(first) = planter.plant(theme.plants, around, 13.0..20.0) else { continue };
        let clump = Rect::from_center_size(first.point, (80.0, 60.0));
        standing.extend((0..4).filter_map(|_| planter.plant(&[first.name], clump, 10.0..17.0)));
        standing.push(first);
    }
    standing.sort_by(|a, b| a.point.y.total_cmp(&b.point.y));
    for prop in &standing {
        place(svg, prop, 0);
    }
    svg.push_str(&stand);
    put!(svg, r#"<path class="dusk" d="{sheet}"/>"#);
}

fn place(svg: &mut String, prop: &Prop, degrees: i32) {
    let (at, scale) = (At(prop.point), prop.radius / PROP);
    put!(
        svg,
        r##"<g transform="translate({at}) scale({scale:.2}) rotate({degrees})"><use class="upright" href="#hk-{}"/></g>"##,
        prop.name
    );
}

impl Planter {
    fn anywhere(&mut self, area: Rect) -> Point {
        Point::new(self.chance.random_range(area.x0..area.x1), self.chance.random_range(area.y0..area.y1))
    }

    /// One of `names` at a random place, if that is free.
    fn plant(&mut self, names: &[&'static str], area: Rect, radii: std::ops::Range<f64>) -> Option<Prop> {
        let point = self.anywhere(area);
        let radius = self.chance.random_range(radii.clone()).min(self.land.room(point));
        let name = names.choose(&mut self.chance).filter(|_| radius >= radii.start)?;
        self.land.take(point, radius * if radius > PROP { 1.1 } else { 0.65 });
        Some(Prop { name, point, radius })
    }

    /// On the most open land within the board, or near it.
    fn landmark(&mut self, name: &'static str, bounds: Rect) -> Option<Prop> {
        let mut roomiest = |area: Rect| {
            let choices: Vec<Point> = (0..150).map(|_| self.anywhere(area)).collect();
            let to_edge = |point: Point| {
                (point.x - area.x0).min(area.x1 - point.x).min(point.y - area.y0).min(area.y1 - point.y)
            };
            let choices = choices.into_iter().map(|point| (self.land.room(point).min(to_edge(point)), point));
            choices.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(room, _)| room > 30.0)
        };
        let (room, point) = roomiest(bounds).or_else(|| roomiest(bounds.inflate(0.0, 85.0)))?;
        let radius = room.min(52.0);
        self.land.take(point, radius);
        Some(Prop { name, point, radius })
    }

    /// Rows of people along the longest free stretch beside the start line.
    fn grandstand(&mut self, landscape: &Landscape) -> String {
        const DEPTH: f64 = 28.0;
        let road = &landscape.road;
        let middle = road.half_width + VERGE + 5.0 + DEPTH / 2.0;
        let places = |from: i32, to: i32| (2 * from..=2 * to).map(|half| f64::from(half) / 2.0);
        // What a window of the usual shape shows, so that it never cuts the stand in two.
        let shown = landscape
            .bounds
            .inflate(0.0, (landscape.bounds.width() / 1.8 - landscape.bounds.height()).max(0.0) / 2.0);
        let free = |&(from, to, side): &(i32, i32, f64)| {
            let mut points = places(from, to).map(|along| road.point(along, side * middle));
            points.all(|point| {
                self.land.room(point) > DEPTH / 2.0 + 2.0 && shown.inset(-DEPTH / 2.0).contains(point)
            })
        };
        let stretches = [(-3, 3), (-2, 2), (-4, 0), (0, 4), (-1, 1), (-7, -3), (3, 7)].into_iter();
        let mut choices = stretches.flat_map(|(from, to)| [(from, to, 1.0), (from, to, -1.0)]);
        let Some((from, to, side)) = choices.find(free) else { return String::new() };
        places(from, to).for_each(|along| self.land.take(road.point(along, side * middle), DEPTH * 0.75));

        let row = |out: f64, inset: f64| {
            road.line(f64::from(from) + inset, f64::from(to) - inset, side * (middle + out))
        };
        let mut svg = String::new();
        stroke(&mut svg, &row(0.0, 0.0), "#0003", DEPTH, r#"transform="translate(1.5 2.5)""#);
        stroke(&mut svg, &row(0.0, 0.0), "#39425a", DEPTH, "");
        for (seat, out) in [-10.0, -4.0, 2.0].into_iter().enumerate() {
            stroke(&mut svg, &row(out, 0.04), "#4d5875", 4.6, "");
            // Each colour repeats at its own interval, so the crowd shows no pattern.
            for (colour, every) in
                [("#f4f1ea", 1), ("#62b6ff", 2), ("#ffd23f", 3), ("#ff6b6b", 5), ("#b794ff", 7)]
            {
                let (gap, shift) = (short(5.4 * f64::from(every)), short(5.4 * (seat * 3 + 1) as f64));
                let dots = format!(
                    r#"stroke-linecap="round" stroke-dasharray="0 {gap}" stroke-dashoffset="{shift}""#
                );
                stroke(&mut svg, &row(out, 0.12), colour, 3.9, &dots);
            }
        }
        stroke(&mut svg, &row(10.5, -0.04), "#fff", 9.0, "");
        stroke(&mut svg, &row(10.5, -0.04), "#ee5a45", 9.0, r#"stroke-dasharray="9""#);
        svg
    }
}
