//! Print and play: a board at true size as a vector PDF, with the pieces of the kart modules.

mod cover;
mod fonts;
mod guide;
mod name;
mod page;
mod pdf;
mod tiles;
mod tokens;

pub use tokens::item_picture;

use std::str::FromStr;

use heatkart_messages::{Message, message};
use heatkart_rules::{Options, Ruleset, Track, UnknownName};
use kurbo::Size;
use serde::{Deserialize, Serialize};
use svg2pdf::usvg::fontdb::Database;
use ts_rs::TS;

use self::fonts::Fonts;
use self::name::Name;
use self::page::Page;
use self::tiles::Tiling;
use crate::art::{self, Layers};
use crate::landscape::Landscape;
use crate::layout::{self, LayoutError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
    /// The board on one page of its own size, for a print shop. The other pages are A4.
    Single,
}

impl Paper {
    /// Upright, in millimetres.
    fn size(self) -> Size {
        match self {
            Self::A4 | Self::Single => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
            Self::A3 => Size::new(297.0, 420.0),
        }
    }
}

impl FromStr for Paper {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let papers = [("a4", Self::A4), ("letter", Self::Letter), ("a3", Self::A3), ("single", Self::Single)];
        UnknownName::find("paper", name, papers)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PrintError {
    Layout(LayoutError),
    NoShortcuts,
    /// How far across the board is, in metres.
    TooLarge(f64),
    Drawing(String),
}

impl PrintError {
    pub fn message(&self) -> Message {
        match self {
            Self::Layout(error) => error.message(),
            Self::NoShortcuts => message!("print-no-shortcuts"),
            Self::TooLarge(metres) => message!("print-too-large", metres = (metres * 10.0).ceil() / 10.0),
            Self::Drawing(detail) => message!("print-failed", detail),
        }
    }
}

/// A finished PDF.
#[derive(Clone, Debug)]
pub struct Printout {
    pub pdf: Vec<u8>,
    pub pages: usize,
    /// How many of those make up the board.
    pub board_pages: usize,
    /// The board's width and height, in millimetres.
    pub board_size: [f64; 2],
    /// What stands in for any letters of the name that no font has. The cover says so too.
    pub note: Option<Message>,
}

/// The kart modules that a track was designed for: all that it has the spaces for, if it has any.
pub fn modules_of(track: &Track) -> Options {
    let (items, shortcuts) = (!track.spec().item_boxes.is_empty(), !track.spec().shortcuts.is_empty());
    Options { items, shortcuts, spin_boost: items || shortcuts, ..Options::default() }
}

/// Prints a track, with the pieces that the kart modules in `options` need, in its item mix and for its laps.
///
/// ```
/// use heatkart_board::{Paper, modules_of, print};
/// let track = heatkart_rules::Track::built_in("baby-park").unwrap();
/// let printout = print(&track, &heatkart_rules::Ruleset::published(), &modules_of(&track), Paper::A4).unwrap();
/// assert_eq!(printout.board_pages, 4);
/// ```
pub fn print(
    track: &Track,
    ruleset: &Ruleset,
    options: &Options,
    paper: Paper,
) -> Result<Printout, PrintError> {
    if options.shortcuts && track.spec().shortcuts.is_empty() {
        return Err(PrintError::NoShortcuts);
    }
    let written = &track.spec().name;
    let fonts = Fonts::for_words(written, installed_fonts);
    let name = Name::new(written, &fonts);
    let landscape =
        Landscape::titled(track, layout::road(track).map_err(PrintError::Layout)?, name.title.clone());
    let tiling = Tiling::new(&landscape, paper)?;
    let pages = pages(track, &name, ruleset, options, &tiling, paper);
    let pdf = pdf::write(written, fonts, &art::board(&landscape, Layers::of(options)), tiling.board, &pages)?;
    Ok(Printout {
        pdf,
        pages: pages.len(),
        board_pages: tiling.tiles.len(),
        board_size: [tiling.board.width(), tiling.board.height()],
        note: name.note,
    })
}

fn installed_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn pages(
    track: &Track,
    name: &Name,
    ruleset: &Ruleset,
    options: &Options,
    tiling: &Tiling,
    paper: Paper,
) -> Vec<Page> {
    let mut pages = tiling.pages(&name.line);
    let mut duplex = None;
    if is_kart(options) {
        pages.extend(tokens::counters(track, options, paper.size()));
        let mut guide = Some(guide::page(ruleset, options, paper.size()));
        // A front shares a sheet with its back only if it is an odd page, counting the cover.
        pages.extend(guide.take_if(|_| pages.len().is_multiple_of(2)));
        let (first, items) = (pages.len() + 2, tokens::items(ruleset, options, paper.size()));
        duplex = (!items.is_empty()).then(|| first..=first + items.len() - 1);
        pages.extend(items.into_iter().chain(guide));
    }
    pages.insert(0, cover::page(track, name, options, tiling, duplex, paper.size()));
    pages
}

fn is_kart(options: &Options) -> bool {
    options.items || options.shortcuts || options.spin_boost
}

#[cfg(test)]
mod tests;
