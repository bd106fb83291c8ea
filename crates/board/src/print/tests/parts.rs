//! Printing only what is needed.

use std::io::Cursor;

use heatkart_rules::{BoardArt, Variant};
use image::{ImageFormat, RgbImage};

use super::super::page::Page;
use super::super::{Board, Order, Part};
use super::variants::{count, words};
use super::*;
use crate::landscape::PILE;

const VARIANT: &str = r#"
    name = "Tuesday"
    rules = { items = true, shortcuts = true, shortcut_tokens = 3, hit_drops_gear = true, weather = true }
    [items]
    blue-shell = { hit = 3 }
    mushroom = { shield = "cracked" }
    banana = { a = 8, b = 1 }
    ink = { b = 0 }
    bomb = { a = 1, b = 3, aim = "all", within = 2, hit = 2 }
"#;

fn order(parts: &[Part]) -> Order<'_> {
    Order { parts, ..Paper::A4.into() }
}

fn pages(parts: &[Part]) -> Vec<Page> {
    let variant: Variant = toml::from_str(VARIANT).unwrap();
    let (ruleset, options) = (variant.ruleset().unwrap(), variant.options_over(&Options::default()));
    super::super::pages(&baby_park(), &in_rubik_alone("").0, &kit(&ruleset, &options), None, &order(parts))
}

#[test]
fn the_new_tokens_are_those_with_a_new_face_and_those_beyond_the_published_counts() {
    let pages = pages(&[Part::NewTokens]);
    let counts =
        ["Bomb", "Mushroom", "Banana", "Blue shell", "Star", "Shortcut"].map(|label| count(&pages, label));
    assert_eq!(counts, [4, 11, 2, 0, 0, 12]);
    assert!(pages[0].svg.contains("Not for commercial use") && pages[1].svg.contains("Item tokens: backs"));
}

#[test]
fn the_guide_alone_has_the_house_rules_the_own_items_first_and_the_fine_points() {
    let words = words(&pages(&[Part::Guide]));
    let said = [
        "Tuesday",
        "Play with weather",
        "ends its turn in gear 1",
        "Leave out: Ink.",
        "the shortcut is spoiled",
        "unless you are last",
        "Bomb (new;",
        "Blue shell (changed;",
        "Banana (8 in Set A",
        "nor if the finish comes before",
    ];
    let places = said.map(|part| words.find(part).unwrap_or_else(|| panic!("{part}: {words}")));
    assert!(places.is_sorted(), "{words}");
}

#[test]
fn the_guide_places_the_item_boxes_of_a_track_that_has_none() {
    let track = Track::new(
        toml::from_str("length = 24\ncorners = [{ at = 4, limit = 3 }, { at = 8, limit = 3 }]").unwrap(),
    )
    .unwrap();
    let (published, options) = (Ruleset::published(), Options { items: true, ..Options::default() });
    let guide = |track: &Track| {
        words(&super::super::guide::pages(track, "Ring", &kit(&published, &options), Paper::A4.size()))
    };
    let number = 24 + 4 - track.item_boxes()[0] - 1;
    assert!(guide(&track).contains(&format!("beside them: {number} before corner 1.")), "{}", guide(&track));
    assert!(!guide(&baby_park()).contains("no item boxes"));
}

#[test]
fn blanks_have_only_backs_and_an_order_for_nothing_is_refused() {
    let blanks = pages(&[Part::Blanks]);
    assert_eq!((blanks.len(), count(&blanks, "Set A"), count(&blanks, "Set B")), (2, 14, 28));
    let (track, published) = (baby_park(), Ruleset::published());
    let only =
        |part, options: &Options| print(&track, &published, options, order(&[part])).map(|out| out.pages);
    assert!(matches!(only(Part::NewTokens, &modules_of(&track)), Err(PrintError::NothingNew)));
    assert!(matches!(only(Part::Tokens, &Options::default()), Err(PrintError::Nothing)));
    assert_eq!(only(Part::Board, &modules_of(&track)).unwrap(), 5);
}

#[test]
fn every_built_in_board_has_free_places_for_both_piles() {
    for (id, track) in Track::all_built_in() {
        let mut landscape = Landscape::new(track, crate::layout::road(track).unwrap());
        let (board, before) = (Tiling::new(&landscape, Paper::A4).unwrap().board, landscape.land.clone());
        landscape.place_piles(board, |_| String::new());
        let [a, b] = [0, 1].map(|pile| landscape.piles[pile].point);
        assert!([a, b].iter().all(|&pile| before.room(pile) > PILE / 2.0 && board.contains(pile)), "{id}");
        assert!(a.distance(b) > PILE, "{id}");
    }
}

#[test]
fn low_ink_recolours_only_what_the_board_has() {
    let spec = TrackSpec {
        flooded: vec![[10, 12].into()],
        gravel: vec![[12, 13].into()],
        tunnels: vec![[24, 25]],
        ..baby_park().spec().clone()
    };
    let track = Track::new(spec).unwrap();
    let order = Order { low_ink: true, ..Paper::A4.into() };
    let board = Board::new(&track, &modules_of(&track), &in_rubik_alone("").0, &order).unwrap();
    let drawing = board.art.split_once("</style>").unwrap().1;
    for rule in crate::art::LOW_INK.split('[').skip(1) {
        assert!(drawing.contains(rule.split_once(']').unwrap().0), "{rule}");
    }
    assert!(drawing.contains("Set A") && !drawing.contains("hk-oak"));
}

#[test]
fn a_corrected_baby_park_stays_a_level_stadium_on_four_sheets() {
    let changes = [[8, 21, 3, 3], [6, 21, 3, 3], [7, 22, 3, 3], [8, 20, 3, 3], [7, 21, 2, 3], [5, 21, 5, 4]];
    for [first, second, first_limit, second_limit] in changes {
        let mut spec = baby_park().spec().clone();
        (spec.corners[0].at, spec.corners[1].at) = (first, second);
        (spec.corners[0].limit, spec.corners[1].limit) = (first_limit as u8, second_limit as u8);
        let track = Track::new(spec).unwrap();
        let road = crate::layout::road(&track).unwrap();
        assert!([-3.0, 3.0, 11.0, 17.0].iter().all(|&along| road.pose(along).heading.sin().abs() < 0.01));
        let landscape = Landscape::new(&track, road);
        assert_eq!(
            Tiling::new(&landscape, Paper::A4).unwrap().tiles.len(),
            4,
            "{first} {second} {first_limit}"
        );
    }
}

#[test]
fn an_owners_picture_is_printed_unless_ink_is_low_and_a_broken_one_is_named() {
    let art =
        BoardArt { picture: "0".repeat(32), x: 0.0, y: 0.0, width: 300.0, height: 200.0, has_road: true };
    let track = Track::new(TrackSpec { art: Some(art.into()), ..baby_park().spec().clone() }).unwrap();
    let mut file = Vec::new();
    RgbImage::new(30, 20).write_to(&mut Cursor::new(&mut file), ImageFormat::WebP).unwrap();
    let has_bitmap = |picture, low_ink| {
        let order = Order { picture: Some(picture), low_ink, ..Paper::Single.into() };
        let printout = print(&track, &Ruleset::published(), &Options::default(), order)?;
        Ok(printout.pdf.windows(15).any(|window| window == b"/Subtype /Image"))
    };
    assert!(has_bitmap(&file[..], false).unwrap() && !has_bitmap(&file[..], true).unwrap());
    assert!(matches!(has_bitmap(&file[..20], false), Err(PrintError::Picture(_))));
}
