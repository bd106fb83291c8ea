//! One page, drawn in SVG with a millimetre as its unit.

use std::fmt::Display;

use kurbo::{Point, Rect, Size};

use crate::svg::{At, put, text};

/// What a home printer may leave blank at each edge, with room for a line of small print.
pub const MARGIN: f64 = 13.0;
pub const INK: &str = "#1b1830";
/// The width of an average letter, over the size of the type.
const LETTER: f64 = 0.51;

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
    pub fn write(&mut self, at: impl Into<Point>, size: f64, more: &str, words: impl Display) {
        put!(
            self.svg,
            r#"<text transform="translate({})" font-size="{size}" {more}>{}</text>"#,
            At(at.into()),
            text(&words.to_string())
        );
    }

    pub fn heading(&mut self, at: impl Into<Point>, size: f64, words: impl Display) {
        self.write(at, size, r#"font-weight="700""#, words);
    }

    pub fn centred(&mut self, at: impl Into<Point>, size: f64, colour: &str, words: impl Display) {
        let more = format!(r#"font-weight="700" text-anchor="middle" fill="{colour}""#);
        self.write(at.into() + (0.0, 0.35 * size), size, &more, words);
    }

    /// Wraps `words` at the right margin, and returns the height at which the next line would stand.
    pub fn paragraph(&mut self, (x, mut y): (f64, f64), size: f64, words: impl Display) -> f64 {
        for line in
            textwrap::wrap(&words.to_string(), ((self.size.width - MARGIN - x) / (LETTER * size)) as usize)
        {
            self.write((x, y), size, "", &line);
            y += 1.35 * size;
        }
        y
    }

    pub fn line(&mut self, path: &str, width: f64, more: &str) {
        put!(self.svg, r#"<path d="{path}" fill="none" stroke="{INK}" stroke-width="{width}" {more}/>"#);
    }

    /// `more` is further attributes, with the fill among them.
    pub fn rect(&mut self, rect: Rect, more: &str) {
        let (Point { x, y }, Size { width, height }) = (rect.origin(), rect.size());
        put!(self.svg, r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" {more}/>"#);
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
