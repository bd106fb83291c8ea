//! Cuts a board into sheets that overlap.

use heatkart_messages::{Language, message};
use kurbo::{Point, Rect, Size, Vec2};

use super::page::{MARGIN, Page};
use super::{Paper, PrintError};
use crate::landscape::Landscape;
use crate::svg::At;
use crate::typeface::Line;

pub const OVERLAP: f64 = 10.0;
/// Scenery is added round the road, up to this much, where the sheets have room for it.
const SURROUND: f64 = 45.0;
/// A board of more sheets than this leaves out those with nothing to drive on.
const MANY_SHEETS: usize = 36;
/// 200 inches: the most that PDF readers take.
const LARGEST_PAGE: f64 = 5080.0;
const HEADING: f64 = 3.6;

pub struct Tiling {
    pub board: Rect,
    /// The part of the board on each sheet, row by row.
    pub tiles: Vec<Rect>,
    /// Whether anything passes over the road.
    pub has_bridges: bool,
    page: Size,
}

impl Tiling {
    pub fn new(landscape: &Landscape, paper: Paper) -> Result<Self, PrintError> {
        let margins = Size::new(2.0 * MARGIN, 2.0 * MARGIN);
        let has_bridges = landscape.roofs().next().is_some();
        if paper == Paper::Single {
            let board = landscape.drawn.inflate(SURROUND / 3.0, SURROUND / 3.0);
            let page = board.size() + margins;
            if page.max_side() > LARGEST_PAGE {
                return Err(PrintError::TooLarge(page.max_side() / 1000.0));
            }
            return Ok(Self { board, tiles: vec![board], has_bridges, page });
        }
        let step = |page: Size| page - margins - Size::new(OVERLAP, OVERLAP);
        let grid = |page: Size| {
            let (needed, step) = (landscape.drawn.size(), step(page));
            Size::new((needed.width - OVERLAP) / step.width, (needed.height - OVERLAP) / step.height).ceil()
        };
        let (upright, sideways) = (paper.size(), Size::new(paper.size().height, paper.size().width));
        let page = if grid(upright).area() < grid(sideways).area() { upright } else { sideways };
        let (grid, step) = (grid(page), step(page));
        let most = landscape.drawn.inflate(SURROUND, SURROUND).size();
        let size = (
            (grid.width * step.width + OVERLAP).min(most.width),
            (grid.height * step.height + OVERLAP).min(most.height),
        );
        let board = Rect::from_center_size(landscape.drawn.center(), size);

        let tile = |(row, column): (usize, usize)| {
            let corner = board.origin() + Vec2::new(column as f64 * step.width, row as f64 * step.height);
            Rect::from_origin_size(corner, page - margins).intersect(board)
        };
        let cells = (0..grid.height as usize)
            .flat_map(|row| (0..grid.width as usize).map(move |column| (row, column)));
        let mut tiles: Vec<Rect> = cells.map(tile).collect();
        if tiles.len() > MANY_SHEETS {
            tiles.retain(|tile| landscape.land.reaches(*tile));
        }
        Ok(Self { board, tiles, has_bridges, page })
    }

    pub fn pages(&self, name: &Line, language: Language) -> Vec<Page> {
        (1..).zip(&self.tiles).map(|(number, &tile)| self.page(number, tile, name, language)).collect()
    }

    fn page(&self, number: usize, tile: Rect, name: &Line, language: Language) -> Page {
        let mut page = Page::new(self.page);
        let frame = tile.with_origin((MARGIN, MARGIN));
        page.window = Some((tile, frame));
        for (x, out) in [(frame.x0, -1.0), (frame.x1, 1.0)] {
            for (y, down) in [(frame.y0, -1.0), (frame.y1, 1.0)] {
                page.line(
                    &format!("M{x} {y}m{out} 0h{}M{x} {y}m0 {down}v{}", 6.0 * out, 6.0 * down),
                    0.2,
                    "",
                );
            }
        }
        // Dashes in the margins show where the trimmed edge of the next sheet goes.
        let mut guide = |from: Point, to: Vec2| {
            page.line(&format!("M{}l{}", At(from), At(to.to_point())), 0.3, r#"stroke-dasharray="1 .7""#);
        };
        if tile.x1 < self.board.x1 - 0.01 {
            guide(Point::new(frame.x1 - OVERLAP, frame.y0), Vec2::new(0.0, -7.0));
            guide(Point::new(frame.x1 - OVERLAP, frame.y1), Vec2::new(0.0, 7.0));
        }
        if tile.y1 < self.board.y1 - 0.01 {
            guide(Point::new(frame.x0, frame.y1 - OVERLAP), Vec2::new(-7.0, 0.0));
            guide(Point::new(frame.x1, frame.y1 - OVERLAP), Vec2::new(7.0, 0.0));
        }
        let (mut x, y) = (MARGIN + 3.0, MARGIN - 2.5);
        if self.tiles.len() > 1 {
            let sheet = Line::estimated(format!("{} · ", language.say(&message!("print-sheet", number))));
            page.heading((x, y), HEADING, &sheet.words);
            x += sheet.width * HEADING;
        }
        // It ends before the dashes and the crop marks of a full sheet.
        let room = self.page.width - MARGIN - OVERLAP - 2.0 - x;
        page.heading((x, y), name.size_within(room, HEADING), &name.words);
        page.ruler(MARGIN + 3.0, self.page.height - MARGIN + 5.5);
        page
    }
}
