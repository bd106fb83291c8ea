use heatkart_rules::{ItemCount, ItemMix, Options, Ruleset, Track, TrackSpec};
use kurbo::Point;
use lopdf::Document;
use svg2pdf::usvg::Node;
use svg2pdf::usvg::fontdb::Database;

use super::fonts::Fonts;
use super::kit::Kit;
use super::name::Name;
use super::page::MARGIN;
use super::tiles::{OVERLAP, Tiling};
use super::{Paper, PrintError, modules_of, print};
use crate::landscape::Landscape;
use crate::typeface::Line;

mod languages;
mod parts;
mod surfaces;
mod variants;

const POINT: f32 = 25.4 / 72.0;

fn baby_park() -> std::sync::Arc<Track> {
    Track::built_in("baby-park").unwrap()
}

fn named(name: &str) -> Track {
    Track::new(TrackSpec { name: name.into(), ..baby_park().spec().clone() }).unwrap()
}

fn in_rubik_alone(name: &str) -> (Name, Fonts) {
    let fonts = Fonts::for_words(name, Database::new);
    (Name::new(name, &fonts), fonts)
}

fn kit<'a>(ruleset: &'a Ruleset, options: &'a Options) -> Kit<'a> {
    Kit::new(ruleset, options, Default::default(), |words| Line::estimated(words.to_owned()))
}

fn numbers(objects: &[lopdf::Object]) -> Vec<f32> {
    objects.iter().map(|number| number.as_float().unwrap() * POINT).collect()
}

#[test]
fn baby_park_prints_at_true_size_on_four_a4_sheets_with_its_fonts_and_no_bitmap() {
    let printout = print(&baby_park(), &Ruleset::published(), &modules_of(&baby_park()), Paper::A4).unwrap();
    let pdf = Document::load_mem(&printout.pdf).unwrap();
    assert_eq!((printout.board_pages, printout.pages, pdf.get_pages().len()), (4, 9, 9));
    let sheet = pdf.get_pages()[&2];
    let paper = numbers(pdf.get_dictionary(sheet).unwrap().get(b"MediaBox").unwrap().as_array().unwrap());
    assert_eq!([paper[2].round(), paper[3].round()], [210.0, 297.0]);
    // The first drawing on a sheet is the board, as a unit square.
    let content = pdf.get_and_decode_page_content(sheet).unwrap();
    let placed = numbers(&content.operations.iter().find(|step| step.operator == "cm").unwrap().operands);
    assert_eq!(
        [placed[0], placed[3]].map(|side| f64::from(side.round())),
        printout.board_size.map(f64::round)
    );
    let has = |word: &[u8]| printout.pdf.windows(word.len()).any(|window| window == word);
    assert!(has(b"/FontFile2") && !has(b"/Subtype /Image"));
}

#[test]
fn sheets_overlap_and_cover_the_whole_board_on_every_paper() {
    let track = Track::built_in("usa").unwrap();
    let landscape = Landscape::new(&track, crate::layout::road(&track).unwrap());
    for paper in [Paper::A4, Paper::Letter, Paper::A3, Paper::Single] {
        let Tiling { tiles, board, .. } = Tiling::new(&landscape, paper).unwrap();
        assert!(board.inflate(0.01, 0.01).contains_rect(landscape.drawn));
        for point in landscape.road.poses.iter().map(|pose| pose.point) {
            assert!(tiles.iter().any(|tile| tile.contains(point)));
        }
        for pair in tiles.windows(2).filter(|pair| pair[0].y0 == pair[1].y0) {
            assert!((pair[0].x1 - pair[1].x0 - OVERLAP).abs() < 1e-6);
        }
        assert_eq!(tiles.len() == 1, paper == Paper::Single);
    }
}

/// Where a page has each text that says exactly `words`.
fn places(page: &super::page::Page, words: &str) -> Vec<Point> {
    let texts = page
        .svg
        .split("<text transform=\"translate(")
        .filter(|text| text.contains(&format!(">{words}</text>")));
    let place = |text: &str| {
        let (x, y) = text.split_once(')').unwrap().0.split_once(' ').unwrap();
        Point::new(x.parse().unwrap(), y.parse().unwrap())
    };
    texts.map(place).collect()
}

#[test]
fn each_token_of_a_mix_has_the_back_of_its_set_behind_it() {
    let mix = ItemMix(
        [
            ("star".parse().unwrap(), ItemCount { a: 9, b: 0 }),
            ("ink".parse().unwrap(), ItemCount { a: 0, b: 3 }),
        ]
        .into(),
    );
    let options = Options { items: true, item_mix: Some(mix), ..Options::default() };
    let size = Paper::Letter.size();
    let [fronts, backs] =
        &super::tokens::two_sided(&kit(&Ruleset::published(), &options), &Paper::Letter.into())[..]
    else {
        panic!("expected one sheet")
    };
    for (item, set, count) in [("Star", "Set A", 9), ("Ink", "Set B", 3)] {
        let (fronts, backs) = (places(fronts, item), places(backs, set));
        assert_eq!((fronts.len(), backs.len()), (count, count));
        for (front, back) in fronts.iter().zip(backs) {
            assert!((size.width - front.x - back.x).abs() < 0.15 && (front.y - back.y).abs() < 3.0);
        }
    }
}

#[test]
fn token_fronts_fall_on_an_odd_page_whatever_comes_before() {
    let track = baby_park();
    let landscape = Landscape::new(&track, crate::layout::road(&track).unwrap());
    for paper in [Paper::A4, Paper::Letter, Paper::A3, Paper::Single] {
        let name = in_rubik_alone(&track.spec().name).0;
        let pages = super::pages(
            &track,
            &name,
            &kit(&Ruleset::published(), &modules_of(&track)),
            Some(&Tiling::new(&landscape, paper).unwrap()),
            &paper.into(),
        );
        let first = 1 + pages.iter().position(|page| page.svg.contains("Item tokens: fronts")).unwrap();
        assert!(first % 2 == 1 && pages[first].svg.contains("Item tokens: backs"));
        assert!(pages[0].svg.contains(&format!("Pages {first} and {} are the item tokens", first + 1)));
    }
}

#[test]
fn a_plain_board_has_no_pieces_and_its_name_stays_text() {
    let track = named("</text> & Ёлка");
    let printout = print(&track, &Ruleset::published(), &Options::default(), Paper::Single).unwrap();
    assert_eq!((printout.pages, printout.board_pages), (2, 1));
}

#[test]
fn shortcut_tokens_are_refused_for_a_track_without_shortcuts() {
    let options = Options { shortcuts: true, ..Options::default() };
    assert!(matches!(
        print(&Track::built_in("usa").unwrap(), &Ruleset::published(), &options, Paper::A4),
        Err(PrintError::NoShortcuts)
    ));
}

#[test]
fn letters_that_no_font_has_are_spelt_in_latin_ones_and_the_cover_says_so() {
    for (written, printed, listed) in [
        ("Monza 🏁", "Monza [checkered flag]", Some("“checkered flag” for U+1F3C1.")),
        ("서울", "seoul", Some("“seo” for U+C11C and “ul” for U+C6B8.")),
        ("Vie\u{323}\u{302}t", "Viet", Some("“e” for U+1EC7.")),
        ("A\u{e000}", "A?", Some("“?” for U+E000.")),
        ("Сочи, Łódź", "Сочи, Łódź", None),
        ("", "", None),
    ] {
        let (track, name) = (named(written), in_rubik_alone(written).0);
        assert_eq!((&*name.line.words, &name.title.words), (printed, &printed.to_uppercase()));
        let note = name.note().map(|note| note.to_string());
        assert_eq!(note.as_deref().map(|note| note.split_once("so it has ").unwrap().1), listed);
        let tiling =
            Tiling::new(&Landscape::new(&track, crate::layout::road(&track).unwrap()), Paper::A4).unwrap();
        let cover = &super::pages(
            &track,
            &name,
            &kit(&Ruleset::published(), &Options::default()),
            Some(&tiling),
            &Paper::A4.into(),
        )[0];
        assert_eq!(cover.svg.contains("has no font"), listed.is_some());
    }
}

#[test]
fn any_name_makes_a_pdf_with_this_computer_s_fonts() {
    for name in ["🏎️ Grand 🏁 Prix 😀", "👨‍👩‍👧 🇫🇷", "office حلبة 서울 Việt ไทย", "\u{200b}", "\u{301}"]
    {
        let printout =
            print(&named(name), &Ruleset::published(), &Options::default(), Paper::Single).unwrap();
        assert_eq!(Document::load_mem(&printout.pdf).unwrap().get_pages().len(), 2, "{name}");
    }
}

fn long_names() -> [String; 3] {
    ["W", "Щ", "🏁"].map(|letter| letter.repeat(60))
}

#[test]
fn the_longest_names_stay_within_the_margins_of_every_page() {
    let track = baby_park();
    let landscape = Landscape::new(&track, crate::layout::road(&track).unwrap());
    for (name, fonts) in long_names().map(|name| in_rubik_alone(&name)) {
        for paper in [Paper::A4, Paper::Single] {
            let tiling = Tiling::new(&landscape, paper).unwrap();
            for page in super::pages(
                &track,
                &name,
                &kit(&Ruleset::published(), &Options::default()),
                Some(&tiling),
                &paper.into(),
            ) {
                let tree = fonts.tree(&page.svg, page.size.to_rect()).unwrap();
                let ends = tree.root().children().iter().filter(|node| matches!(node, Node::Group(_)));
                let end = ends.map(|text| text.abs_bounding_box().right()).reduce(f32::max).unwrap();
                assert!(f64::from(end) < page.size.width - MARGIN + 0.1, "{}: {end}", name.line.words);
            }
        }
    }
}

#[test]
fn the_longest_names_stand_on_the_board_and_clear_of_the_road() {
    let tiny = toml::from_str("length = 5").unwrap();
    for (spec, least) in [(baby_park().spec().clone(), 4.0), (tiny, 0.5)] {
        for name in long_names() {
            let track = Track::new(TrackSpec { name, ..spec.clone() }).unwrap();
            let Landscape { title, road, bounds, .. } =
                Landscape::new(&track, crate::layout::road(&track).unwrap());
            let taken =
                kurbo::Rect::from_center_size(title.point, (title.line.width * title.size, title.size));
            assert!(title.size > least && bounds.contains_rect(taken), "{taken:?}");
            let edges = road
                .poses
                .iter()
                .flat_map(|pose| [-1.0, 0.0, 1.0].map(|side| pose.beside(side * road.half_width)));
            assert!(!edges.into_iter().any(|point| taken.contains(point)));
        }
    }
}

#[test]
fn the_cover_explains_a_bridge_only_if_the_board_has_one() {
    let explains = |id: &str| {
        let (track, (name, _)) = (Track::built_in(id).unwrap(), in_rubik_alone(id));
        let landscape = Landscape::new(&track, crate::layout::road(&track).unwrap());
        let tiling = Tiling::new(&landscape, Paper::A4).unwrap();
        let pages = super::pages(
            &track,
            &name,
            &kit(&Ruleset::published(), &Options::default()),
            Some(&tiling),
            &Paper::A4.into(),
        );
        pages[0].svg.contains("bridge")
    };
    assert!(explains("japan") && !explains("baby-park"));
}
