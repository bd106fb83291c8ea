//! A board as the browser receives it. Lengths are millimetres of the printed board, and `y` grows downwards.

use heatkart_rules::{ShapePoint, Side, Track};
use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::art::{self, Layers, Theme};
use crate::landscape::{CornerSite, Landscape};
use crate::layout::{self, LayoutError};
use crate::road::{self, LANE, STEPS};
use crate::roof::Roof;
use crate::svg::{short, text};

/// Everything needed to show a track and to move cars on it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Geometry {
    /// Holds the road and its signs. Scenery goes on beyond it.
    pub bounds: Bounds,
    /// Millimetres to a unit of the track's `shape`, or 1 without one. The two share their origin.
    pub scale: f32,
    pub lanes: u8,
    pub lane_width: f32,
    /// How many entries of `centre` each space has.
    pub steps: usize,
    /// The middle of the road from the start line on: x, y, and the heading in radians.
    pub centre: Vec<[f32; 3]>,
    /// For each space, the side that lane 0 is on.
    pub race_line: Vec<Side>,
    pub corners: Vec<CornerPlaces>,
    /// For each shortcut, points from the edge of its front entry space to the edge of its exit.
    pub shortcuts: Vec<Vec<[f32; 2]>>,
    /// Where each bridge begins and ends, in spaces from the start line. The lowest is first.
    pub bridges: Vec<[f32; 2]>,
    pub underpasses: Vec<Underpass>,
    /// The middle of the track's name, and the height of its letters.
    pub title: [f32; 3],
    /// The colour of the land.
    pub ground: String,
    /// SVG elements for all that never moves. The groups of class `hk-items`, `hk-shortcuts` and `hk-legends`
    /// may be hidden, and class `upright` should not turn with the board. `data-tip` explains an element in
    /// English, and `data-message` holds the same as a `Message` in JSON. A part that names a corner's limit has
    /// that corner's index in `data-corner`.
    pub art: String,
}

/// A stretch of road that a bridge or a shortcut passes over.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Underpass {
    /// In spaces from the start line. A car anywhere between the two is lower than the roof.
    pub from: f32,
    pub to: f32,
    /// SVG path data round what passes over it.
    pub roof: String,
    /// The roof is a shortcut's, and is hidden with the shortcuts.
    pub shortcut: bool,
}

/// Where things stand beside a corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct CornerPlaces {
    pub token: [f32; 2],
    pub press: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Just enough of a board for a thumbnail. `road`, `bridges`, `corners` and `start` are SVG path data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub bounds: Bounds,
    pub road: String,
    pub road_width: f32,
    /// The stretches of `road` that pass over others, the lowest first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bridges: Option<Vec<String>>,
    pub corners: String,
    pub start: String,
    pub ground: String,
}

/// The board of a track. One track always gives one board.
///
/// ```
/// let track = heatkart_rules::Track::built_in("baby-park").unwrap();
/// let geometry = heatkart_board::layout(&track).unwrap();
/// assert_eq!(geometry.centre.len(), 28 * geometry.steps);
/// ```
pub fn layout(track: &Track) -> Result<Geometry, LayoutError> {
    let mut landscape = Landscape::new(track, layout::road(track)?);
    landscape.picture = art::picture::address(&landscape);
    let pair = |point: Point| [short(point.x), short(point.y)];
    let pose =
        |pose: &road::Pose| [short(pose.point.x), short(pose.point.y), short(pose.heading * 100.0) / 100.0];
    let places = |site: &CornerSite| CornerPlaces { token: pair(site.token), press: pair(site.press) };
    Ok(Geometry {
        bounds: landscape.bounds.into(),
        scale: landscape.road.scale as f32,
        lanes: track.lanes(),
        lane_width: short(LANE),
        steps: STEPS,
        centre: landscape.road.poses.iter().map(pose).collect(),
        race_line: (0..track.length()).map(|at| road::race_line(track, at)).collect(),
        corners: landscape.corners.iter().map(places).collect(),
        shortcuts: landscape.shortcuts.iter().map(|shortcut| shortcut.points().map(pair).collect()).collect(),
        bridges: landscape
            .road
            .bridges
            .iter()
            .map(|bridge| [bridge.deck.from, bridge.deck.to].map(short))
            .collect(),
        underpasses: underpasses(&landscape),
        title: [landscape.title.point.x, landscape.title.point.y, landscape.title.size].map(short),
        ground: Theme::of(track).ground.into(),
        art: art::board(&landscape, Layers { items: true, shortcuts: true }),
    })
}

fn underpasses(landscape: &Landscape) -> Vec<Underpass> {
    let beneath = |(roof, shortcut): (&Roof, bool)| {
        // The nose of a car may be under the roof before its middle is in the span.
        let spans = roof.under.iter().map(|span| span.grown(0.2));
        spans
            .map(|span| Underpass { from: short(span.from), to: short(span.to), roof: roof.path(), shortcut })
            .collect::<Vec<_>>()
    };
    let flyovers =
        landscape.shortcuts.iter().flat_map(|shortcut| &shortcut.flyovers).map(|roof| (roof, true));
    landscape.decks.iter().map(|roof| (roof, false)).chain(flyovers).flat_map(beneath).collect()
}

/// The road of [`layout`], without its surroundings.
pub fn outline(track: &Track) -> Result<Outline, LayoutError> {
    let road = layout::road(track)?;
    let decks: Vec<_> = road.bridges.iter().map(|bridge| road.follow(bridge.deck, 0.0)).collect();
    Ok(Outline {
        bounds: road.bounds().inflate(20.0, 20.0).into(),
        road: road.follow(road.whole_lap(), 0.0),
        road_width: short(2.0 * road.half_width),
        bridges: (!decks.is_empty()).then_some(decks),
        corners: track.corners().iter().map(|corner| road.rung(corner.at.into())).collect(),
        start: road.rung(0.0),
        ground: Theme::of(track).ground.into(),
    })
}

/// The road of [`layout`] as a `shape` to edit: a point at every other space, and at each corner.
pub fn shape_of(track: &Track) -> Result<Vec<ShapePoint>, LayoutError> {
    let road = layout::road(track)?;
    let origin = road.bounds().origin();
    let is_corner = |space: u16| track.corners().iter().any(|corner| corner.at == space);
    let point = |space: u16| {
        let point = (road.pose(space.into()).point - origin).round();
        ShapePoint { x: point.x, y: point.y, at: is_corner(space).then_some(space) }
    };
    Ok((0..track.spec().length).filter(|&space| space % 2 == 0 || is_corner(space)).map(point).collect())
}

/// The board as an SVG file, at the size that it prints at.
pub fn draw(track: &Track) -> Result<String, LayoutError> {
    let landscape = Landscape::new(track, layout::road(track)?);
    let Bounds { x, y, width, height } = landscape.bounds.inflate(20.0, 20.0).into();
    let art = art::board(&landscape, Layers { items: !track.spec().item_boxes.is_empty(), shortcuts: true });
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}mm" height="{height}mm"><title>{}</title>{art}</svg>"#,
        text(&track.spec().name)
    ))
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        Self {
            x: short(rect.x0),
            y: short(rect.y0),
            width: short(rect.width()),
            height: short(rect.height()),
        }
    }
}
