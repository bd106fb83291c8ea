//! Print and play: a board at true size as a vector PDF, with the pieces of the kart modules.

mod board;
mod counters;
mod cover;
mod fonts;
mod guide;
mod kit;
mod name;
mod order;
mod page;
mod pdf;
mod tiles;
mod tokens;

use std::mem::take;

use heatkart_messages::{Message, message};
use heatkart_rules::{Options, Ruleset, Track};
use kurbo::Size;
use svg2pdf::usvg::fontdb::Database;

use self::board::Board;
use self::fonts::Fonts;
use self::kit::Kit;
use self::name::Name;
pub use self::order::{Order, Paper, Part};
use self::page::Page;
use self::tiles::Tiling;
use crate::layout::LayoutError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PrintError {
    Layout(LayoutError),
    NoShortcuts,
    Nothing,
    NothingNew,
    Picture(String),
    /// How far across the board is, in metres.
    TooLarge(f64),
    Drawing(String),
}

impl PrintError {
    pub fn message(&self) -> Message {
        match self {
            Self::Layout(error) => error.message(),
            Self::NoShortcuts => message!("print-no-shortcuts"),
            Self::Nothing => message!("print-nothing"),
            Self::NothingNew => message!("print-nothing-new"),
            Self::Picture(detail) => message!("print-bad-picture", detail),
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
    /// The board's width and height, in millimetres, or zeros without one.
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
pub fn print<'a>(
    track: &Track,
    ruleset: &Ruleset,
    options: &Options,
    order: impl Into<Order<'a>>,
) -> Result<Printout, PrintError> {
    let order = order.into();
    if options.shortcuts && track.spec().shortcuts.is_empty() {
        return Err(PrintError::NoShortcuts);
    }
    let written = &track.spec().name;
    let fonts = Fonts::for_words(&format!("{written} {}", Kit::words(ruleset)), installed_fonts);
    let mut name = Name::new(written, &fonts);
    let kit = Kit::new(ruleset, options, order.language, |words| name.set_also(words, &fonts));
    let board = order.has(Part::Board).then(|| Board::new(track, options, &name, &order)).transpose()?;
    let tiling = board.as_ref().map(|board| &board.tiling);
    let pages = pages(track, &name, &kit, tiling, &order);
    if pages.is_empty() {
        return Err(if order.has(Part::NewTokens) { PrintError::NothingNew } else { PrintError::Nothing });
    }
    let size = tiling.map_or(Size::ZERO, |tiling| tiling.board.size());
    Ok(Printout {
        pdf: pdf::write(written, fonts, board.as_ref(), &pages)?,
        pages: pages.len(),
        board_pages: tiling.map_or(0, |tiling| tiling.tiles.len()),
        board_size: [size.width, size.height],
        note: name.note(),
    })
}

fn installed_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn pages(track: &Track, name: &Name, kit: &Kit, tiling: Option<&Tiling>, order: &Order) -> Vec<Page> {
    let size = order.paper.size();
    let mut guide =
        if order.has(Part::Guide) { guide::pages(track, &name.line.words, kit, size) } else { Vec::new() };
    let (two_sided, counters) = (tokens::two_sided(kit, order), counters::pages(track, kit, order));
    let Some(tiling) = tiling else {
        let mut pages: Vec<Page> = two_sided.into_iter().chain(counters).chain(guide).collect();
        pages.iter_mut().take(1).for_each(|first| cover::small_print(first, name, order.language));
        return pages;
    };
    let mut pages = tiling.pages(&name.line, order.language);
    pages.extend(counters);
    // A front shares a sheet with its back only if it is an odd page, counting the cover.
    if !two_sided.is_empty() && pages.len().is_multiple_of(2) {
        pages.append(&mut if guide.len().is_multiple_of(2) {
            vec![Page::new(size)]
        } else {
            take(&mut guide)
        });
    }
    let first = pages.len() + 2;
    let duplex = (!two_sided.is_empty()).then(|| first..=first + two_sided.len() - 1);
    let cover = cover::page(track, name, kit, tiling, duplex, size);
    [cover].into_iter().chain(pages).chain(two_sided).chain(guide).collect()
}

#[cfg(test)]
mod tests;
