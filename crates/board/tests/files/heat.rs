use std::f64::consts::TAU;

use heatkart_board::{Import, check_track, import_draft, import_heat, read_track};
use heatkart_rules::Side;
use proptest::prelude::*;
use serde_json::{Map, Value, json};

use crate::surfaces::in_lanes;

/// A clockwise ring of 24 spaces with lane 1 on the inside. Cell 100 + 2n is lane 1 of space n.
fn ring() -> Value {
    let cell = |index: u32| {
        let (space, lane) = (index / 2, index % 2 + 1);
        let (angle, radius) = (TAU * f64::from(space) / 24.0, f64::from(270 + 33 * lane));
        let cell = json!({"position": space + 1, "lane": lane, "x": (radius * angle.cos()).round(), "y": (radius * angle.sin()).round()});
        ((100 + index).to_string(), cell)
    };
    json!({
        "name": "Ring", "nbrLaps": "3", "heatCards": 5, "stressCards": "0",
        "corners": [
            {"position": "8", "speed": "4", "lane": "1", "legend": "2"},
            {"position": 10, "speed": 4, "lane": 2, "legend": 8, "chicane": 0},
        ],
        "cells": (0..48).map(cell).collect::<Map<_, _>>(),
    })
}

fn import(change: impl FnOnce(&mut Value)) -> Import {
    let mut file = ring();
    change(&mut file);
    import_heat(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_finished_file_gives_its_numbers_and_its_shape() {
    let Import { spec, left_out, missing, .. } = import(|file| {
        file["floodedSpaces"] = json!([102, "103", 104, 105, 120, 121]);
        file["tunnelsSpaces"] = json!([130, 131, 132, 133]);
    });
    assert_eq!((left_out, missing), (vec![], vec![]));
    assert_eq!((spec.name.as_str(), spec.length, spec.laps, spec.heat, spec.stress), ("Ring", 24, 3, 5, 0));
    let corners: Vec<_> =
        spec.corners.iter().map(|c| (c.at, c.limit, c.legend_line, c.line, c.chicane)).collect();
    assert_eq!(corners, [(8, 4, Some(2), Side::Right, false), (10, 4, Some(8), Side::Left, true)]);
    assert_eq!((&spec.flooded, &spec.tunnels), (&vec![[1, 2].into(), [10, 10].into()], &vec![[15, 16]]));
    assert!(spec.shape.as_ref().unwrap().iter().all(|point| (point.x.hypot(point.y) - 319.5).abs() < 2.0));
    assert!(check_track(spec).is_ok());
}

#[test]
fn the_editor_s_ordinary_save_keeps_its_water_tunnels_and_gravel() {
    let Import { spec, left_out, missing, .. } =
        import_heat(include_bytes!("samples/editor-save.heat")).unwrap();
    assert_eq!((spec.flooded, spec.tunnels, missing), (vec![[5, 6].into()], vec![[12, 13]], vec![]));
    assert_eq!((spec.gravel, left_out), (vec![[17, 17].into()], vec![]));
}

#[test]
fn water_on_one_lane_stays_on_that_lane() {
    let water = import_heat(include_bytes!("samples/water-on-one-lane.heat")).unwrap();
    assert_eq!((water.spec.flooded, water.left_out), (vec![in_lanes([5, 6], &[1])], vec![]));
}

#[test]
fn one_side_of_the_road_changes_lane_where_the_race_line_changes_side() {
    // The race line is the inside on spaces 8 and 9 only.
    let inside_from_6_to_11 = json!([112, 114, 116, 118, 120, 122, 123]);
    let expected =
        [in_lanes([6, 7], &[1]), in_lanes([8, 9], &[0]), in_lanes([10, 10], &[1]), [11, 11].into()];
    let gravel = |change: fn(&mut Value)| {
        let change = |file: &mut Value| {
            file["gravelSpaces"] = inside_from_6_to_11.clone();
            change(file);
        };
        import(change).spec.gravel
    };
    assert_eq!(gravel(|_| ()), expected);
    let mirrored = |file: &mut Value| {
        let cells = file["cells"].as_object_mut().unwrap().values_mut();
        cells.for_each(|cell| cell["x"] = json!(-cell["x"].as_f64().unwrap()));
    };
    assert_eq!(gravel(mirrored), expected);
    assert_eq!(gravel(|file| file["cells"]["118"]["x"] = Value::Null), expected);
}

#[test]
fn a_tunnel_on_one_lane_is_named() {
    let tunnel =
        import(|file| (file["tunnels"], file["tunnelSpaces"]) = (json!([130, 132]), json!([130, 133])));
    assert_eq!(tunnel.spec.tunnels, [[15, 16]]);
    assert_eq!(tunnel.left_out, ["that the tunnel is on only one lane of space 15: here it is on both"]);
}

#[test]
fn a_chicane_is_the_same_whichever_line_names_the_other_or_gives_the_limit() {
    for [first, second, plain] in [[8, 10, 17], [12, 14, 4], [23, 1, 12]] {
        for [first_index, second_index, plain_index] in [[0, 1, 2], [1, 2, 0], [2, 0, 1], [1, 0, 2]] {
            for (marks, limits) in
                [[true, false], [false, true], [true, true]].into_iter().zip([[4, 0], [4, 4], [0, 4]])
            {
                let mut corners = json!([{}, {}, {}]);
                corners[first_index] = json!({"position": first, "speed": limits[0], "chicane": marks[0].then_some(second_index)});
                corners[second_index] = json!({"position": second, "speed": limits[1], "chicane": marks[1].then_some(first_index)});
                corners[plain_index] = json!({"position": plain, "speed": 7});
                let Import { spec, left_out, missing, .. } = import(|file| file["corners"] = corners.clone());
                let read: Vec<_> = spec.corners.iter().map(|c| (c.at, c.limit, c.chicane)).collect();
                let mut expected = vec![(first, 4, false), (second, 4, true), (plain, 7, false)];
                expected.sort();
                assert_eq!((read, left_out, missing), (expected, vec![], vec![]), "{corners}");
            }
        }
    }
    assert_eq!(import(|file| file["corners"][0]["chicane"] = json!("1")), import(|_| ()));
}

#[test]
fn aggressive_legends_are_read_under_either_spelling() {
    for keys in [["aggressiveLegends", "doubleAggressiveLegends"], ["agressiveLegend", "veryAgressiveLegend"]]
    {
        let Import { spec, left_out, .. } = import(|file| {
            (file["corners"][0][keys[0]], file["corners"][0][keys[1]]) = (json!("3"), json!(1))
        });
        assert_eq!((spec.corners[0].aggressive, spec.corners[0].very_aggressive, left_out), (3, 1, vec![]));
    }
}

#[test]
fn nothing_is_dropped_or_changed_in_silence() {
    for (owner, key, value, note) in [
        ("", "pitLane", json!([102]), "what the file has under `pitLane`"),
        ("/corners/1", "banked", json!(true), "what a corner has under `banked`"),
        ("/cells/104", "ice", json!(1), "what a cell has under `ice`"),
        ("", "flooded", json!([9, "wet"]), "the water on cells that the track does not have (2)"),
        ("", "tunnels", json!("102, 103"), "the tunnel (`tunnels`), which is not a list"),
        ("", "startingCells", json!([102, 103]), "the starting grid (space 1)"),
        ("", "name", json!("x".repeat(61)), "the end of the name"),
        ("", "pressCornersPositions", json!([8, "ten"]), "the press corners"),
        ("/corners/1", "chicane", json!(5), "the chicane of corner 2"),
        ("/corners/1", "chicane", json!(1), "the chicane of corner 2"),
        ("/corners/0", "legend", json!(-30), "the `legend` of corner 1"),
        ("/corners/0", "lane", json!(3), "the `lane` of corner 1"),
        ("/corners/0", "aggressiveLegends", json!(300), "the `aggressiveLegends` of corner 1"),
    ] {
        let left_out = import(|file| file.pointer_mut(owner).unwrap()[key] = value).left_out;
        assert!(left_out.len() == 1 && left_out[0].starts_with(note), "{key}: {left_out:?}");
    }
    let idle =
        import(|file| (file["pitLane"], file["startingCells"]) = (json!([]), json!([144, 145, 146, 147])));
    assert_eq!(idle, import(|_| ()));
}

#[test]
fn a_name_is_put_on_one_line() {
    assert_eq!(import(|file| file["name"] = json!(" Grand\r\nRing\t")).spec.name, "Grand Ring");
}

#[test]
fn a_chicane_s_second_line_need_not_repeat_the_limit() {
    assert_eq!(import(|file| file["corners"][1]["speed"] = json!(0)), import(|_| ()));
}

#[test]
fn corners_read_the_same_as_an_object() {
    let by_index = import(|file| file["corners"] = json!({"0": file["corners"][0], "1": file["corners"][1]}));
    assert_eq!(by_index, import(|_| ()));
    let by_position = import(|file| file["corners"] = json!({"24": {"speed": 2}, "9": {"speed": 3}}));
    assert_eq!(
        by_position.spec.corners.iter().map(|c| (c.at, c.limit)).collect::<Vec<_>>(),
        [(0, 2), (9, 3)]
    );
}

#[test]
fn what_cannot_be_carried_over_is_named() {
    let Import { spec, left_out, missing, .. } = import(|file| {
        file["jpgUrl"] = json!("ring.jpg");
        file["corners"][0]["legend"] = json!(7);
        file["pressCornersPositions"] = json!([8, 15]);
    });
    assert!(missing.is_empty() && check_track(spec).is_ok());
    let named = ["the background picture", "the press corners", "the Legends line of corner 1"];
    assert!(left_out.len() == 3 && left_out.iter().zip(named).all(|(note, start)| note.starts_with(start)));
}

#[test]
fn an_unfinished_file_is_a_draft_that_lists_what_is_missing() {
    let Import { spec, missing, .. } = import(|file| {
        (file["corners"], file["nbrLaps"]) = (json!({}), json!(0));
    });
    assert_eq!(missing, ["the corners (`corners`)", "the number of laps (`nbrLaps`)"]);
    assert!(spec.shape.is_some() && check_track(spec).is_ok());
    let unnumbered = import(|file| file["cells"]["110"]["position"] = Value::Null);
    assert_eq!(unnumbered.missing, ["a cell in each lane at position 6"]);
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    assert!(import_heat(b"length = 40").unwrap_err().to_string().contains("not the JSON of a `.heat` file"));
    assert!(import_heat(b"[1, 2]").unwrap_err().to_string().contains("neither the `cells` nor"));
}

#[test]
fn the_other_editor_s_export_is_refused_by_name_wherever_a_track_is_read() {
    let file = include_bytes!("samples/track-editor-v2.json");
    for error in [import_heat(file).err(), import_draft(file).err(), read_track(file).err()] {
        let said = error.unwrap().to_string();
        assert!(said.contains("heat-track-editor") && said.contains("its sectors"), "{said}");
        assert!(!said.contains("Board Game Arena") && !said.contains(".heat"), "{said}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_file_is_refused_or_is_a_draft_or_can_be_raced(file in crate::mangled(&ring().to_string())) {
        if let Ok(import) = import_heat(&file) {
            prop_assert!(!import.missing.is_empty() || check_track(import.spec).is_ok());
        }
    }
}
