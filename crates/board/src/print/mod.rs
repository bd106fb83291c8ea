//! Print and play: a board at true size as a vector PDF, with the pieces of the kart modules.

mod cover;
mod fonts;
mod guide;
mod kit;
mod name;
mod page;
mod pdf;
mod tiles;
mod tokens;

use std::mem::take;
use std::str::FromStr;

use heatkart_messages::{Message, message};
use heatkart_rules::{Options, Ruleset, Track, UnknownName};
use kurbo::Size;
use serde::{Deserialize, Serialize};
use svg2pdf::usvg::fontdb::Database;
use ts_rs::TS;
use utoipa::ToSchema;

use self::fonts::Fonts;
use self::kit::Kit;
use self::name::Name;
use self::page::Page;
use self::tiles::Tiling;
use crate::art::{self, Layers};
use crate::landscape::Landscape;
use crate::layout::{self, LayoutError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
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
    /// What stands in for any letters that no font has. The cover says so too.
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
    let fonts = Fonts::for_words(&format!("{written} {}", Kit::words(ruleset)), installed_fonts);
    let mut name = Name::new(written, &fonts);
    let kit = Kit::new(ruleset, options, |words| name.set_also(words, &fonts));
    let landscape =
        Landscape::titled(track, layout::road(track).map_err(PrintError::Layout)?, name.title.clone());
    let tiling = Tiling::new(&landscape, paper)?;
    let pages = pages(track, &name, &kit, &tiling, paper);
    let pdf = pdf::write(written, fonts, &art::board(&landscape, Layers::of(options)), tiling.board, &pages)?;
    Ok(Printout {
        pdf,
        pages: pages.len(),
        board_pages: tiling.tiles.len(),
        board_size: [tiling.board.width(), tiling.board.height()],
        note: name.note(),
    })
}

fn installed_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn pages(track: &Track, name: &Name, kit: &Kit, tiling: &Tiling, paper: Paper) -> Vec<Page> {
    let size = paper.size();
    let (mut pages, mut guide, items) =
        (tiling.pages(&name.line), guide::pages(track.spec(), kit, size), tokens::items(kit, size));
    if kit.is_kart() {
        pages.extend(tokens::counters(track, kit, size));
    }
    // A front shares a sheet with its back only if it is an odd page, counting the cover.
    if !items.is_empty() && pages.len().is_multiple_of(2) {
        pages.append(&mut if guide.len().is_multiple_of(2) {
            vec![Page::new(size)]
        } else {
            take(&mut guide)
        });
    }
    let first = pages.len() + 2;
    let duplex = (!items.is_empty()).then(|| first..=first + items.len() - 1);
    let cover = cover::page(track, name, kit, tiling, duplex, size);
    [cover].into_iter().chain(pages).chain(items).chain(guide).collect()
}

#[cfg(test)]
mod tests;
