//! What may be kept as a picture to trace.

use heatkart_messages::message;
use imagesize::ImageType;

use crate::protocol::ProblemCode::{Invalid, TooLarge};
use crate::protocol::{Frame, Problem};

/// Goes by the content alone. Only rasters pass, since an SVG can carry a script.
pub fn media_type(file: &[u8], most_bytes: usize) -> Result<&'static str, Problem> {
    if file.len() > most_bytes {
        return TooLarge.refuse(message!("design-picture-too-large", megabytes = most_bytes >> 20));
    }
    Ok(match imagesize::blob_size(file).and(imagesize::image_type(file)) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Gif) => "image/gif",
        Ok(ImageType::Webp) => "image/webp",
        _ => return Invalid.refuse(message!("design-not-a-picture")),
    })
}

pub fn check_frame(Frame { x, y, width, height }: Frame) -> Result<(), Problem> {
    if [x, y, width, height].iter().all(|number| number.is_finite()) && width > 0.0 && height > 0.0 {
        return Ok(());
    }
    Invalid.refuse(message!("design-picture-frame"))
}
