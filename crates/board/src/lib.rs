//! What a track looks like: its road, its picture, its files and its printed board.

mod art;
mod file;
mod geometry;
mod landscape;
mod layout;
mod print;
mod road;
mod roof;
mod shortcut;
mod span;
mod svg;
mod typeface;

pub use art::{HeatMap, item_picture};
pub use file::{
    FileError, FileFault, Import, LoadError, MAX_FILE_BYTES, MAX_LANES, MAX_NAME, backward_shortcuts,
    check_track, editable, import_draft, import_heat, load_heat, load_item_mix, load_track, load_variant,
    pack_variant, read_item_mix, read_track, read_variant, unpack_variant, write_item_mix, write_track,
    write_variant,
};
pub use geometry::{Geometry, Outline, draw, layout, outline, shape_of};
pub use layout::LayoutError;
pub use print::{Order, Paper, Part, PrintError, Printout, modules_of, print};
pub use typeface::RUBIK;
