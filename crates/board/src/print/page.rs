//! One page, drawn in SVG with a millimetre as its unit.

use std::borrow::Cow;

use kurbo::{Point, Rect, Size};

use crate::svg::{At, put, text};
use crate::typeface::{Line, regular_width};

/// What a home printer may leave blank at each edge, with room for a line of small print.
pub const MARGIN: f64 = 13.0;
pub const INK: &str = "#1b1830";
/// From one line to the next, over the size of the type.
const LEADING: f64 = 1.35;

pub struct Page {
    pub size: Size,
    pub svg: String,
    /// A part of the board, and where on the page it shows, beneath the rest.
    pub window: Option<(Rect, Rect)>,
}

impl Page {
    pub fn new(size: Size) -> Self {
        Self { size, svg: String::new(), window: None }
    }

    /// `more` is further attributes.
    pub fn write(&mut self, at: impl Into<Point>, size: f64, more: &str, words: &str) {
        put!(
            self.svg,
            r#"<text transform="translate({})" font-size="{size}" {more}>{}</text>"#,
            At(at.into()),
            text(words)
        );
    }

    pub fn heading(&mut self, at: impl Into<Point>, size: f64, words: &str) {
        self.write(at, size, r#"font-weight="700""#, words);
    }

    pub fn centred(&mut self, at: impl Into<Point>, size: f64, colour: &str, words: &str) {
        let more = format!(r#"font-weight="700" text-anchor="middle" fill="{colour}""#);
        self.write(at.into() + (0.0, 0.35 * size), size, &more, words);
    }

    /// The same, in smaller type if that is wider than `room`.
    pub fn centred_within(
        &mut self,
        at: impl Into<Point>,
        room: f64,
        size: f64,
        colour: &str,
        words: String,
    ) {
        let line = Line::estimated(words);
        self.centred(at, line.size_within(room, size), colour, &line.words);
    }

    /// One line from the left margin, in smaller type if it would pass the right one.
    pub fn across(&mut self, y: f64, size: f64, words: &str) {
        let size = size.min((self.size.width - 2.0 * MARGIN) / regular_width(words));
        self.write((MARGIN, y), size, "", words);
    }

    /// Wraps `words` at the right margin, and returns the height at which the next line would stand.
    pub fn paragraph(&mut self, (x, mut y): (f64, f64), size: f64, words: &str) -> f64 {
        for line in wrap(words, (self.size.width - MARGIN - x) / size) {
            self.write((x, y), size, "", &line);
            y += LEADING * size;
        }
        y
    }

    /// The height that [`Page::paragraph`] would take on this paper.
    pub fn paragraph_height(paper: Size, x: f64, size: f64, words: &str) -> f64 {
        LEADING * size * wrap(words, (paper.width - MARGIN - x) / size).len() as f64
    }

    pub fn line(&mut self, path: &str, width: f64, more: &str) {
        put!(self.svg, r#"<path d="{path}" fill="none" stroke="{INK}" stroke-width="{width}" {more}/>"#);
    }

    /// `more` is further attributes, with the fill among them.
    pub fn rect(&mut self, rect: Rect, more: &str) {
        let (Point { x, y }, Size { width, height }) = (rect.origin(), rect.size());
        put!(self.svg, r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" {more}/>"#);
    }

    /// A rounded patch of colour, or only its edge.
    pub fn plate(&mut self, rect: Rect, radius: f64, colour: &str, low_ink: bool) {
        let paint = if low_ink { r#"fill="none" stroke-width=".5" stroke"# } else { "fill" };
        self.rect(rect, &format!(r#"rx="{radius}" {paint}="{colour}""#));
    }

    /// Fits an SVG file into a square.
    pub fn picture(&mut self, middle: impl Into<Point>, size: f64, file: &str) {
        let Point { x, y } = middle.into() - (size / 2.0, size / 2.0);
        put!(self.svg, r#"<svg x="{x:.2}" y="{y:.2}" width="{size}" height="{size}">{file}</svg>"#);
    }

    /// Exactly 100 mm, to show whether the printer scaled the page.
    pub fn ruler(&mut self, x: f64, y: f64) {
        let tick = |mark: u8| {
            format!("M{:.2} {y:.2}v-{}", x + f64::from(mark), if mark.is_multiple_of(10) { 2.6 } else { 1.1 })
        };
        self.line(&format!("M{x:.2} {y:.2}h100{}", (0..=100).map(tick).collect::<String>()), 0.15, "");
        self.write((x + 102.0, y), 2.8, "", "100 mm");
    }
}

/// Lines that are at most `room` wide, over the size of the type.
fn wrap(words: &str, room: f64) -> Vec<Cow<'_, str>> {
    // The library counts letters, so it starts from narrow ones and takes fewer until every line fits.
    const NARROW: f64 = 0.42;
    let mut tries = (1..=(room / NARROW) as usize).rev().map(|letters| textwrap::wrap(words, letters));
    tries
        .find(|lines| lines.iter().all(|line| regular_width(line) <= room))
        .unwrap_or_else(|| vec![words.into()])
}

/// One thing under another, over as many pages as they take.
pub struct Sheets {
    pub size: Size,
    pub pages: Vec<Page>,
    y: f64,
}

impl Sheets {
    pub fn new(size: Size) -> Self {
        Self { size, pages: vec![Page::new(size)], y: MARGIN }
    }

    /// The page that has room for `height`, and where that room starts.
    pub fn take(&mut self, height: f64) -> (&mut Page, f64) {
        if self.y + height > self.size.height - MARGIN {
            self.pages.push(Page::new(self.size));
            self.y = MARGIN;
        }
        self.y += height;
        (self.pages.last_mut().expect("there is a first page"), self.y - height)
    }
}
