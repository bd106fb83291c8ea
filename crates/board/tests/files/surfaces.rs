use heatkart_board::{import_draft, read_track, read_variant, write_track};
use heatkart_rules::{Stretch, VariantTrack};

const ROCKY: &str = r#"version = 1
name = "Rocky"
length = 40
lanes = 3
laps = 2
heat = 6
stress = 3
flooded = [[1, 4], [30, 30]]
gravel = [
  [13, 15],
  { spaces = [7, 12], lanes = [1, 2] },
]
tunnels = [[20, 22]]
"#;

pub fn in_lanes(spaces: [u16; 2], lanes: &[u8]) -> Stretch {
    Stretch::Lanes { spaces, lanes: lanes.into() }
}

#[test]
fn surfaces_lie_on_their_lanes_and_are_written_as_they_were_read() {
    let track = read_track(ROCKY.as_bytes()).unwrap();
    let gravel = |at| [0, 1, 2].map(|lane| track.surface(at, lane).gravel);
    assert_eq!([6, 7, 12, 13].map(gravel), [[false; 3], [false, true, true], [false, true, true], [true; 3]]);
    assert_eq!(write_track(track.spec()), ROCKY);
}

#[test]
fn a_stretch_reads_the_same_however_it_is_spelt() {
    let loosely =
        ROCKY.replace("spaces = [7, 12], lanes = [1, 2]", r#"Lanes = ["1", 2], SPACES = [7, "12"]"#);
    assert_eq!(read_track(loosely.as_bytes()).unwrap(), read_track(ROCKY.as_bytes()).unwrap());
    let under_a_heading = read_track(b"length = 40\n[[flooded]]\nspaces = [7, 12]\nlanes = [0]").unwrap();
    assert_eq!(under_a_heading.spec().flooded, [in_lanes([7, 12], &[0])]);
}

#[test]
fn one_mistake_in_a_stretch_gives_one_fault_at_its_line() {
    let range = "line 11: The `gravel` range from 7 to 12";
    for (from, to, named) in [
        (
            "[1, 2]",
            "[1, 3]",
            &*format!("{range} is in lane 3, which the road does not have. Use lanes 0 to 2"),
        ),
        (
            "lanes = 3",
            "lanes = 1",
            &format!("{range} is in lane 1, which the road does not have. Use lane 0"),
        ),
        ("[1, 2]", "[]", &format!("{range} is in no lane")),
        ("[1, 2]", "[1, 1]", &format!("{range} names lane 1 twice")),
        ("[1, 2]", "1", "line 11: `lanes` cannot be 1. Write a list of lanes"),
        ("[1, 2]", "[-1]", "line 11: `lanes` cannot be [-1]"),
        ("[1, 2]", "['left']", "where 0 is the race line"),
        (", lanes = [1, 2]", "", "line 11: `lanes` is missing"),
        ("lanes = [1, 2]", "lane = [1]", "line 11: There is no key `lane`. Write `lanes`."),
        ("[1, 2]", "[1], depth = 2", "line 11: There is no key `depth`. Use one of spaces, lanes."),
        ("[7, 12]", "[7, 8, 9]", "line 11: `spaces` cannot be [7, 8, 9]. Write a first and a last space"),
        ("[7, 12]", "[12, 7]", "line 11: The `gravel` range from 12 to 7 runs backwards"),
        ("[7, 12]", "[7, 40]", "line 11: An end of a `gravel` range is at space 40"),
        ("[13, 15]", "[13]", "line 10: `gravel` cannot be [13]"),
        ("[[1, 4], [30, 30]]", "[1, 4]", "line 8: `flooded` cannot be [1, 4]"),
        ("[[20, 22]]", "[{ spaces = [20, 22], lanes = [1] }]", "a tunnel always spans every lane"),
    ] {
        let faults = read_track(ROCKY.replace(from, to).as_bytes()).unwrap_err().faults;
        assert!(faults.len() == 1 && faults[0].to_string().contains(named), "{to}: {faults:?}");
    }
}

#[test]
fn a_draft_keeps_a_lane_at_fault_and_every_stretch_that_can_be_read() {
    let draft = import_draft(ROCKY.replace("[13, 15]", "[13]").replace("[1, 2]", "[5]").as_bytes()).unwrap();
    assert_eq!(draft.spec.gravel, [in_lanes([7, 12], &[5])]);
    assert_eq!(draft.left_out, ["line 10. `gravel` cannot be [13]."]);
}

#[test]
fn a_variant_s_own_track_has_them_too() {
    let file = format!("[track]\n{ROCKY}");
    let spec = read_track(ROCKY.as_bytes()).unwrap().spec().clone();
    assert_eq!(read_variant(file.as_bytes()).unwrap().track, Some(VariantTrack::Own(spec.into())));
    let error = read_variant(file.replace("[1, 2]", "[3]").as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with("line 12: The `gravel` range from 7 to 12 is in lane 3"), "{error}");
}
