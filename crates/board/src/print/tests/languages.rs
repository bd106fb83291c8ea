use std::collections::BTreeSet;

use heatkart_messages::Language;
use heatkart_rules::{Options, Track, Variant};
use kurbo::Rect;
use svg2pdf::usvg::Node;

use super::super::page::{MARGIN, Page};
use super::super::{Order, Paper, Part, pages};
use super::{Kit, Landscape, Line, Tiling, in_rubik_alone};
use crate::typeface::rubik_has;

/// The fullest cover, on the shortest paper, and a guide with most of its sections.
fn full_kit(language: Language) -> Vec<Page> {
    let track = Track::built_in("twisty-eight").unwrap();
    let variant: Variant = toml::from_str(include_str!("../../../../../examples/bombs.toml")).unwrap();
    let ruleset = variant.ruleset().unwrap();
    let options = Options { weather: true, mulligan: true, laps: Some(6), ..Options::super_kart() };
    let kit = Kit::new(&ruleset, &options, language, |words| Line::estimated(words.to_owned()));
    let landscape = Landscape::new(&track, crate::layout::road(&track).unwrap());
    let parts = &[Part::Board, Part::Tokens, Part::Guide, Part::Blanks];
    let order = Order { language, parts, ..Paper::Letter.into() };
    let tiling = Tiling::new(&landscape, order.paper).unwrap();
    pages(&track, &in_rubik_alone("Ring").0, &kit, Some(&tiling), &order)
}

fn lines(pages: &[Page]) -> BTreeSet<&str> {
    let texts = pages.iter().flat_map(|page| page.svg.split("<text").skip(1));
    texts.map(|text| text.split(['>', '<']).nth(1).unwrap()).collect()
}

#[test]
fn a_translated_kit_has_no_line_of_the_english_one_but_names_and_figures() {
    let english = full_kit(Language::English);
    for &(code, language) in &Language::ALL[1..] {
        let translated = full_kit(language);
        let is_prose = |line: &&&str| line.split(' ').filter(|word| word.len() > 2).count() > 3;
        let same: Vec<_> =
            lines(&english).intersection(&lines(&translated)).filter(is_prose).copied().collect();
        assert_eq!(same, [""; 0], "{code}");
    }
}

#[test]
fn in_every_language_no_line_passes_a_margin_or_touches_another() {
    let fonts = in_rubik_alone("").1;
    for &(code, language) in Language::ALL {
        for page in full_kit(language) {
            let tree = fonts.tree(&page.svg, page.size.to_rect()).unwrap();
            let texts = tree.root().children().iter().filter_map(|node| match node {
                Node::Group(group) => match group.children() {
                    [Node::Text(text)] => {
                        let edges = text.abs_bounding_box();
                        let edges = [edges.left(), edges.top(), edges.right(), edges.bottom()].map(f64::from);
                        Some((Rect::new(edges[0], edges[1], edges[2], edges[3]), text.chunks()[0].text()))
                    }
                    _ => None,
                },
                _ => None,
            });
            let texts: Vec<_> = texts.collect();
            assert!(!texts.is_empty() || page.svg.is_empty());
            for (index, (room, words)) in texts.iter().enumerate() {
                assert!(room.x1 < page.size.width - MARGIN + 0.5, "{code}: {words}");
                assert!(room.y1 < page.size.height - 5.0, "{code}: {words}");
                let touched = texts[..index].iter().find(|(other, _)| other.inset(-0.3).overlaps(*room));
                assert_eq!(touched, None, "{code}: {words}");
            }
        }
    }
}

#[test]
fn rubik_has_every_letter_of_what_is_printed() {
    for (code, _) in Language::ALL {
        for file in ["common", "content", "items", "print"] {
            let text = std::fs::read_to_string(format!("../../locales/{code}/{file}.ftl")).unwrap();
            let lacking: BTreeSet<_> =
                text.chars().filter(|&sign| sign != '\n' && !rubik_has(sign)).collect();
            assert_eq!(lacking, BTreeSet::new(), "{code}/{file}");
        }
    }
}
