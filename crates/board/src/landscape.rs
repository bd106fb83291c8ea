//! What stands where on the land round the road.

use heatkart_rules::{ItemSet, Track};
use kurbo::{BezPath, Circle, Point, Rect, Shape, Vec2};

use crate::road::{Road, STEPS, VERGE};
use crate::roof::Roof;
use crate::shortcut::{self, Shortcut};
use crate::typeface::Line;

pub const SIGN: f64 = 14.0;
const TOKEN: f64 = 13.0;
/// The side of the place for a pile of items.
pub const PILE: f64 = 27.0;
/// The width of a letter of the title, over its height.
const LETTER: f64 = 0.72;

/// The ground that is taken, as discs.
#[derive(Clone)]
pub struct Land(Vec<Circle>);

impl Land {
    /// How far the nearest thing is.
    pub fn room(&self, point: Point) -> f64 {
        self.0.iter().map(|disc| (point - disc.center).hypot2().sqrt() - disc.radius).fold(f64::MAX, f64::min)
    }

    /// Whether anything stands in `area`, or just beside it.
    pub fn reaches(&self, area: Rect) -> bool {
        self.0.iter().any(|disc| disc.bounding_box().overlaps(area))
    }

    pub fn take(&mut self, point: Point, radius: f64) {
        self.0.push(Circle::new(point, radius));
    }

    /// Takes the first of `choices` with `needed` room, or else the roomiest.
    fn settle(&mut self, choices: impl Iterator<Item = Point>, needed: f64, radius: f64) -> Point {
        let mut best = (f64::MIN, Point::ZERO);
        for choice in choices {
            let room = self.room(choice);
            if room > best.0 {
                best = (room, choice);
            }
            if room >= needed {
                break;
            }
        }
        self.take(best.1, radius);
        best.1
    }
}

/// The middle of the track's name and the height of its letters. A caption fits below it.
pub struct Title {
    pub line: Line,
    pub point: Point,
    pub size: f64,
}

/// Where things stand beside a corner.
pub struct CornerSite {
    pub sign: Point,
    /// The road token of a race with weather.
    pub token: Point,
    /// The press camera.
    pub press: Point,
}

/// The place for one set of items, on a printed board.
pub struct Pile {
    pub set: ItemSet,
    pub point: Point,
    pub name: Line,
}

/// A road with its surroundings.
pub struct Landscape<'a> {
    pub track: &'a Track,
    pub road: Road,
    pub land: Land,
    pub bounds: Rect,
    /// The same without the places of a race's tokens, which a printed board does not mark.
    pub drawn: Rect,
    /// The deck of each of the road's bridges.
    pub decks: Vec<Roof>,
    pub shortcuts: Vec<Shortcut>,
    pub corners: Vec<CornerSite>,
    pub title: Title,
    /// The places of Set A and Set B, on a board that has them.
    pub piles: Vec<Pile>,
    /// The address of the track's own picture, where it is to be shown.
    pub picture: Option<String>,
}

impl<'a> Landscape<'a> {
    pub fn new(track: &'a Track, road: Road) -> Self {
        Self::titled(track, road, Line::estimated(track.spec().name.to_uppercase()))
    }

    pub fn titled(track: &'a Track, road: Road, name: Line) -> Self {
        let verges =
            road.poses.iter().step_by(STEPS / 2).map(|pose| Circle::new(pose.point, road.half_width + VERGE));
        let mut land = Land(verges.collect());
        let decks = road.bridges.iter().map(|bridge| Roof::of_bridge(&road, bridge)).collect();
        let shortcuts = shortcut::all(track, &road);
        let mut bounds = road.bounds();
        for point in shortcuts.iter().flat_map(Shortcut::points) {
            land.take(point, shortcut::WIDTH * 0.7);
            bounds = bounds.union(Circle::new(point, shortcut::WIDTH / 2.0).bounding_box());
        }
        let lines = || track.corners().iter().map(|corner| f64::from(corner.at));
        let signs: Vec<Point> = lines().map(|at| sign(&road, &mut land, at)).collect();
        for sign in &signs {
            bounds = bounds.union(Circle::new(*sign, SIGN).bounding_box());
        }
        let drawn = bounds;
        let beside = |(at, sign)| {
            let [token, press] = [1.0, -1.0].map(|way| token(&road, &mut land, bounds, at, way));
            CornerSite { sign, token, press }
        };
        let corners: Vec<CornerSite> = lines().zip(signs).map(beside).collect();
        for point in corners.iter().flat_map(|site| [site.sign, site.token, site.press]) {
            bounds = bounds.union(Circle::new(point, TOKEN).bounding_box());
        }
        let title = title(&road, &mut land, drawn, name);
        let [bounds, drawn] = [bounds, drawn].map(|area| area.inflate(8.0, 8.0));
        Self {
            track,
            road,
            land,
            bounds,
            drawn,
            decks,
            shortcuts,
            corners,
            title,
            piles: Vec::new(),
            picture: None,
        }
    }

    /// Gives the two piles the free places on `board` that are nearest to the title.
    pub fn place_piles(&mut self, board: Rect, name: impl Fn(ItemSet) -> String) {
        const STEPS_ACROSS: i32 = 80;
        let (radius, within) = (0.7 * PILE, board.inset(-0.6 * PILE));
        let share = |step: i32| f64::from(step) / f64::from(STEPS_ACROSS);
        let point =
            |column, row| within.origin() + (share(column) * within.width(), share(row) * within.height());
        let mut choices: Vec<Point> = (0..=STEPS_ACROSS)
            .flat_map(|row| (0..=STEPS_ACROSS).map(move |column| point(column, row)))
            .collect();
        choices.sort_by(|a, b| a.distance(self.title.point).total_cmp(&b.distance(self.title.point)));
        for set in [ItemSet::A, ItemSet::B] {
            let point = self.land.settle(choices.iter().copied(), radius, 0.5 * PILE);
            self.piles.push(Pile { set, point, name: Line::estimated(name(set)) });
        }
    }

    /// All that passes over the road.
    pub fn roofs(&self) -> impl Iterator<Item = &Roof> {
        let flyovers = self.shortcuts.iter().flat_map(|shortcut| &shortcut.flyovers);
        self.decks.iter().chain(flyovers)
    }
}

fn outside(road: &Road, at: f64) -> f64 {
    -road.turn(at - 0.3, at + 0.3).signum()
}

/// At an end of the corner's line, on the outside where there is room. It may stand on the verge.
/// Where other road passes both ends of the line, it stands as near as it can before or after them.
fn sign(road: &Road, land: &mut Land, at: f64) -> Point {
    let across = outside(road, at) * (road.half_width + 5.0 + SIGN);
    let ends = |shift: f64| [across, -across].map(|across| road.point(at + shift, across));
    let is_blocked = ends(0.0).iter().all(|&end| land.room(end) < 0.0);
    let shifts =
        (1..=if is_blocked { 16 } else { 0 }).flat_map(|step| [-0.25, 0.25].map(|by| by * f64::from(step)));
    land.settle([0.0].into_iter().chain(shifts).flat_map(ends), 4.0, SIGN)
}

/// Near the corner's line, after it or before it as `way` says, and within `bounds` if it can be.
fn token(road: &Road, land: &mut Land, bounds: Rect, at: f64, way: f64) -> Point {
    let across = outside(road, at) * (road.half_width + VERGE + TOKEN + 1.0);
    let near = [0.4, 0.6, 0.8, 1.0, 1.3, 1.6].into_iter().map(|spaces| at + way * spaces);
    let choices =
        [across, -across].into_iter().flat_map(|across| near.clone().map(move |at| road.point(at, across)));
    let within = choices.clone().filter(|&point| bounds.inset(-TOKEN).contains(point));
    land.settle(within.chain(choices), TOKEN, TOKEN)
}

/// As large as fits on open land, and in the infield if that costs little.
fn title(road: &Road, land: &mut Land, bounds: Rect, line: Line) -> Title {
    const LARGEST: f64 = 40.0;
    /// Down to a size at which the longest name fits on the smallest board.
    const SIZES: i32 = 50;
    let mut infield = BezPath::new();
    infield.move_to(road.poses[0].point);
    road.poses.iter().step_by(STEPS).for_each(|pose| infield.line_to(pose.point));
    infield.close_path();
    // A row of discs, each as wide as the title and its caption are tall.
    let reach = line.width.max(line.words.chars().count().max(6) as f64 * LETTER) / 2.0 - 0.5;
    let each_side = (reach / 1.5).ceil().max(4.0) as i32;
    let discs = |point: Point, size: f64| {
        let step = Vec2::new(reach * size / f64::from(each_side), 0.0);
        (-each_side..=each_side).map(move |disc| point + step * f64::from(disc))
    };
    let fits = |point, size| {
        discs(point, size).all(|disc| bounds.inset(-size).contains(disc) && land.room(disc) >= 0.95 * size)
    };
    let mut best = (f64::MIN, bounds.center(), 0.0);
    for (column, row) in (-12..=12).flat_map(|column| (-10..=10).map(move |row| (column, row))) {
        let offset = Vec2::new(f64::from(column) / 26.0, f64::from(row) / 22.0);
        let point = bounds.center() + Vec2::new(offset.x * bounds.width(), offset.y * bounds.height());
        let favour = if infield.contains(point) { 1.0 } else { 0.65 } - 0.2 * offset.length();
        let sizes = (0..SIZES).map(|step| LARGEST * 0.88f64.powi(step));
        if let Some(size) = sizes.take_while(|size| size * favour > best.0).find(|&size| fits(point, size)) {
            best = (size * favour, point, size);
        }
    }
    let (_, point, size) = best;
    discs(point, size).for_each(|disc| land.take(disc, size));
    Title { line, point: point - Vec2::new(0.0, 0.28 * size), size }
}
