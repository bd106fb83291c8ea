//! The places for the two piles of items, on a printed board.

use heatkart_messages::{Message, message};
use heatkart_rules::ItemSet;

use crate::landscape::{Landscape, PILE, Pile};
use crate::svg::{At, put, text};

/// The colour of a set's backs and of its place.
pub fn set_colour(set: ItemSet) -> &'static str {
    if set == ItemSet::A { "#1f7fe0" } else { "#e0582a" }
}

pub fn set_name(set: ItemSet) -> Message {
    message!("print-set", letter = format!("{set:?}"))
}

pub fn draw(svg: &mut String, landscape: &Landscape) {
    for Pile { set, point, name } in &landscape.piles {
        let (at, colour, half) = (At(*point), set_colour(*set), PILE / 2.0);
        let (size, name) = (name.size_within(PILE - 4.0, 7.0), text(&name.words));
        put!(
            svg,
            r##"<g transform="translate({at})"><rect x="-{half}" y="-{half}" width="{PILE}" height="{PILE}" rx="4" fill="#fff" stroke="{colour}" stroke-width="1.6"/><text y="2.4" font-size="{size:.1}" fill="{colour}">{name}</text></g>"##
        );
    }
}
