//! The board as it is printed: its drawing, and the sheets that it is cut into.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use heatkart_rules::{Options, Track};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits};

use super::name::Name;
use super::tiles::Tiling;
use super::{Order, PrintError};
use crate::art::{self, Layers};
use crate::landscape::Landscape;
use crate::layout;

/// What a picture may unpack to: a photo of 64 megapixels fits.
const PICTURE_BYTES: u64 = 200 << 20;

pub struct Board {
    pub art: String,
    pub tiling: Tiling,
}

impl Board {
    pub fn new(track: &Track, options: &Options, name: &Name, order: &Order) -> Result<Self, PrintError> {
        let road = layout::road(track).map_err(PrintError::Layout)?;
        let mut landscape = Landscape::titled(track, road, name.title.clone());
        let tiling = Tiling::new(&landscape, order.paper)?;
        if options.items {
            landscape.place_piles(tiling.board, |set| order.language.say(&art::set_name(set)));
        }
        let picture = order.picture.filter(|_| !order.low_ink).map(embedded).transpose();
        landscape.picture = picture.map_err(|error| PrintError::Picture(error.to_string()))?;
        let draw = if order.low_ink { art::low_ink_board } else { art::board };
        Ok(Self { art: draw(&landscape, Layers::of(options)), tiling })
    }
}

/// The picture as a `data:` address. A browser turns a photo as its camera says, and a PDF would not.
fn embedded(file: &[u8]) -> ImageResult<String> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(PICTURE_BYTES);
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    let format = if picture.color().has_alpha() { ImageFormat::Png } else { ImageFormat::Jpeg };
    let mut upright = Vec::new();
    picture.write_to(Cursor::new(&mut upright), format)?;
    Ok(format!("data:{};base64,{}", format.to_mime_type(), BASE64_STANDARD.encode(upright)))
}
