//! The board's typeface, and how wide words are in it.

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

/// The board's typeface as TrueType files, by weight.
pub static RUBIK: [(u16, &[u8]); 2] =
    [(400, include_bytes!("../fonts/Rubik-Regular.ttf")), (700, include_bytes!("../fonts/Rubik-Bold.ttf"))];

static REGULAR: LazyLock<Face> = LazyLock::new(|| Face::parse(RUBIK[0].1, 0).expect("Rubik is a font"));
static BOLD: LazyLock<Face> = LazyLock::new(|| Face::parse(RUBIK[1].1, 0).expect("Rubik is a font"));

/// One line of bold type.
#[derive(Clone, Debug)]
pub struct Line {
    pub words: String,
    /// Over the size of the type.
    pub width: f64,
}

impl Line {
    /// For a reader whose fonts are unknown.
    pub fn estimated(words: String) -> Self {
        Self { width: width(&BOLD, &words), words }
    }

    /// The largest size of type, up to `size`, at which it fits in `room`.
    pub fn size_within(&self, room: f64, size: f64) -> f64 {
        size.min(room / self.width)
    }
}

pub fn regular_width(words: &str) -> f64 {
    width(&REGULAR, words)
}

/// Over the size of the type. A letter that Rubik lacks gets the usual width of its kind.
fn width(face: &Face, words: &str) -> f64 {
    let width = |letter| match face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph)) {
        Some(advance) => f64::from(advance) / f64::from(face.units_per_em()),
        None => (0.7 * letter.width().unwrap_or(0) as f64).min(1.0),
    };
    words.chars().map(width).sum()
}

pub fn rubik_has(letter: char) -> bool {
    BOLD.glyph_index(letter).is_some()
}
