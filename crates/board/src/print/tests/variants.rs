//! The kit of a variant.

use heatkart_rules::Variant;
use svg2pdf::usvg::fontdb::Database;

use super::super::page::{MARGIN, Page};
use super::{Fonts, Kit, Landscape, Name, Options, Paper, Tiling, baby_park, places};

/// Baby Park's pages under a variant, on a computer that has no fonts.
fn pages(variant: &str, paper: Paper) -> (Vec<Page>, Fonts) {
    let variant: Variant = toml::from_str(variant).unwrap();
    let (ruleset, options) = (variant.ruleset().unwrap(), variant.options_over(&Options::default()));
    let (track, fonts) = (baby_park(), Fonts::for_words("", Database::new));
    let mut name = Name::new(&track.spec().name, &fonts);
    let kit = Kit::new(&ruleset, &options, Default::default(), |words| name.set_also(words, &fonts));
    let tiling = Tiling::new(&Landscape::new(&track, crate::layout::road(&track).unwrap()), paper).unwrap();
    (super::super::pages(&track, &name, &kit, Some(&tiling), &paper.into()), fonts)
}

/// All that the pages say, without the breaks between lines.
pub fn words(pages: &[Page]) -> String {
    let texts = pages.iter().flat_map(|page| page.svg.split("</text>"));
    texts.filter_map(|text| Some(text.rsplit_once('>')?.1)).collect::<Vec<_>>().join(" ")
}

pub fn count(pages: &[Page], label: &str) -> usize {
    pages.iter().map(|page| places(page, label).len()).sum()
}

#[test]
fn the_tokens_and_the_guide_follow_a_variant() {
    let variant = r#"
        name = "Tuesday <night>"
        author = "Ada"
        rules = { items = true, shortcuts = true, shortcut_tokens = 3, hand_size = 8, set_a_places = 3 }
        [items]
        blue-shell = { hit = 3 }
        ink = { b = 0 }
        bomb = { a = 1, b = 3, aim = "all", hit = 2, uses = 2 }
        kimchi = { name = "김치", a = 2, text = "Hot.\n\tVery hot." }
    "#;
    let (pages, _) = pages(variant, Paper::A4);
    let counts = ["Bomb", "×2", "gimci", "Ink", "Shortcut"].map(|label| count(&pages, label));
    assert_eq!(counts, [4, 4, 2, 0, 36]);
    let words = words(&pages);
    for said in [
        "Tuesday &lt;night&gt; A variant by Ada",
        "A hand has 8 cards.",
        "Each driver has 3 tokens.",
        "from Set A in the first 3 places",
        "Takes 3 speed off the leader",
        "Bomb (new; 1 in Set A, 3 in Set B) Takes 2 speed off every other car.",
        "Hot. Very hot.",
        "“gim” for U+AE40",
    ] {
        assert!(words.contains(said), "{said}: {words}");
    }
}

#[test]
fn a_variant_of_plain_heat_gets_a_guide_and_no_pieces() {
    let (pages, _) = pages("rules = { boost_heat = 0, legend_bonus = -2 }", Paper::Single);
    let guide = "House rules What is different A boost is free. A Legend’s top speed is 2 lower.";
    assert_eq!(words(&pages[2..]), guide);
}

#[test]
fn the_most_items_with_the_longest_words_stay_within_the_margins_and_keep_their_backs() {
    for (items, paper) in [(6, Paper::A4), (13, Paper::A4), (20, Paper::Letter)] {
        let (name, text) = ("W".repeat(30), "WWWWWWWWW ".repeat(30));
        let item = |number| format!("items.own-{number} = {{ a = 1, name = '{name}', text = '{text}' }}\n");
        let items: String = (0..items).map(item).collect();
        let (pages, fonts) = pages(&format!("name = '{name}{name}'\nrules.items = true\n{items}"), paper);
        let fronts = pages.iter().position(|page| page.svg.contains("Item tokens: fronts")).unwrap();
        assert!(fronts.is_multiple_of(2) && pages[fronts + 1].svg.contains("Item tokens: backs"));
        let guide: Vec<_> = pages.iter().filter(|page| page.svg.contains(" in Set A, ")).collect();
        assert!(guide.len() > 1);
        for page in guide {
            let drawn = fonts.tree(&page.svg, page.size.to_rect()).unwrap().root().abs_bounding_box();
            let [right, bottom] = [drawn.right(), drawn.bottom()].map(f64::from);
            assert!(
                right < page.size.width - MARGIN + 1.0 && bottom < page.size.height - MARGIN,
                "{drawn:?}"
            );
        }
    }
}
