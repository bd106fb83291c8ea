//! What lies on the asphalt.

use heatkart_messages::message;

use super::features::ends;
use crate::landscape::Landscape;
use crate::svg::{put, tip};

pub fn draw(svg: &mut String, landscape: &Landscape) {
    let road = &landscape.road;
    for (from, to) in landscape.track.spec().flooded.iter().map(|stretch| ends(stretch.spaces())) {
        let flood = road.stretch(from, to);
        put!(svg, "<g {}>", tip(message!("picture-flooded")));
        put!(
            svg,
            r##"<path d="{flood}" fill="#2c7fc4" stroke="#8fd3f7" stroke-width="4" stroke-linejoin="round"/>"##
        );
        put!(svg, r#"<path d="{flood}" fill="url(#hk-ripples)"/></g>"#);
    }
}
