//! The fonts of one PDF, and drawing with them.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{Rect, Size};
use pdf_writer::{Chunk, Ref};
use svg2pdf::usvg::fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use svg2pdf::usvg::{Node, Options, Tree};
use ttf_parser::Face;
use unicode_normalization::UnicodeNormalization;

use super::PrintError;
use super::page::INK;
use crate::svg::text;
use crate::typeface::{Line, RUBIK, rubik_has};

pub struct Fonts(Options<'static>);

impl Fonts {
    /// Rubik, and those of the `installed` fonts that have other letters of `words`, or their capitals.
    pub fn for_words(words: &str, installed: impl FnOnce() -> Database) -> Self {
        let mut fonts = Database::new();
        RUBIK.iter().for_each(|(_, file)| fonts.load_font_data(file.to_vec()));
        let letters = words.nfc().flat_map(|letter| letter.to_uppercase().chain([letter]));
        let mut wanted: BTreeSet<char> = letters.filter(|&letter| !rubik_has(letter)).collect();
        let installed = if wanted.is_empty() { Database::new() } else { installed() };
        // macOS has a font with a box for every letter.
        let mut faces: Vec<_> =
            installed.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|face| unlikeness(face));
        for face in faces {
            let before = wanted.len();
            if before == 0 {
                break;
            }
            installed.with_face_data(face.id, |file, index| {
                if let Some(face) = Face::parse(file, index).ok().filter(has_plain_outlines) {
                    wanted.retain(|&letter| face.glyph_index(letter).is_none());
                }
            });
            if wanted.len() < before {
                fonts.push_face_info(face.clone());
            }
        }
        Self(Options { fontdb: Arc::new(fonts), ..Options::default() })
    }

    /// SVG elements as a PDF drawing in which `view` is one unit square.
    pub fn draw(&self, elements: &str, view: Rect) -> Result<(Chunk, Ref), PrintError> {
        svg2pdf::to_chunk(&self.tree(elements, view)?, Default::default()).map_err(failed)
    }

    /// Sets `words` on trial. None if a letter would be lost, or its font cannot go into a PDF.
    pub fn set(&self, words: &str) -> Option<Line> {
        const SIZE: f64 = 100.0;
        let element = format!(r#"<text font-size="{SIZE}" font-weight="700">{}</text>"#, text(words));
        let tree = self.tree(&element, Rect::new(0.0, 0.0, SIZE, SIZE)).ok()?;
        let Some(Node::Text(set)) = tree.root().children().first() else {
            return words.trim().is_empty().then(|| Line::estimated(String::new()));
        };
        let mut glyphs = set.layouted().iter().flat_map(|span| &span.positioned_glyphs);
        let is_whole =
            glyphs.all(|glyph| glyph.id.0 != 0) && svg2pdf::to_chunk(&tree, Default::default()).is_ok();
        is_whole
            .then(|| Line { words: words.to_owned(), width: f64::from(set.bounding_box().width()) / SIZE })
    }

    pub(super) fn tree(&self, elements: &str, view: Rect) -> Result<Tree, PrintError> {
        let (Size { width, height }, Rect { x0, y0, .. }) = (view.size(), view);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x0} {y0} {width} {height}" font-family="Rubik" fill="{INK}">{elements}</svg>"#
        );
        Tree::from_str(&svg, &self.0).map_err(failed)
    }
}

/// Sorts the faces that are most like Rubik Bold first.
fn unlikeness(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.clone();
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    (is_odd, face.weight.0.abs_diff(Weight::BOLD.0), !name.contains("Sans"), name)
}

/// A colour font, as for emoji, would be embedded without its pictures.
fn has_plain_outlines(face: &Face) -> bool {
    let tables = face.tables();
    let is_coloured =
        tables.colr.is_some() || tables.sbix.is_some() || tables.cbdt.is_some() || tables.svg.is_some();
    (tables.glyf.is_some() || tables.cff.is_some()) && !is_coloured
}

fn failed(error: impl ToString) -> PrintError {
    PrintError::Drawing(error.to_string())
}
