//! An owner's own picture, in place of the scenery or of the whole board.

use heatkart_rules::BoardArt;

use crate::landscape::Landscape;
use crate::svg::{put, short};

pub fn is_sound(&BoardArt { ref picture, x, y, width, height, .. }: &BoardArt) -> bool {
    let is_hash = picture.len() == 32 && picture.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_hash && [x, y, width, height].iter().all(|length| length.is_finite()) && width > 0.0 && height > 0.0
}

/// Where a browser finds the track's picture, if it has one.
pub fn address(landscape: &Landscape) -> Option<String> {
    let art = landscape.track.spec().art.as_deref().filter(|art| is_sound(art))?;
    Some(format!("/api/pictures/{}", art.picture))
}

/// The drawn board stays beneath, for its tips, and for when the picture is gone.
pub fn draw(svg: &mut String, landscape: &Landscape, over_the_road: bool) {
    let art = landscape.track.spec().art.as_deref().filter(|art| art.has_road == over_the_road);
    let Some((art, address)) = art.zip(landscape.picture.as_ref()) else { return };
    let [x, y, width, height] =
        [art.x, art.y, art.width, art.height].map(|length| short(length * landscape.road.scale));
    put!(
        svg,
        r#"<image href="{address}" x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" pointer-events="none"/>"#
    );
}
