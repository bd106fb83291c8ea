use std::f64::consts::TAU;

use heatkart_board::{Import, check_track, import_heat};
use heatkart_rules::Side;
use proptest::prelude::*;
use serde_json::{Map, Value, json};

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
    let Import { spec, left_out, missing } = import(|file| {
        file["floodedSpaces"] = json!([102, "103", 104, 120]);
        file["tunnelsSpaces"] = json!([130, 132]);
    });
    assert_eq!((left_out, missing), (vec![], vec![]));
    assert_eq!((spec.name.as_str(), spec.length, spec.laps, spec.heat, spec.stress), ("Ring", 24, 3, 5, 0));
    let corners: Vec<_> =
        spec.corners.iter().map(|c| (c.at, c.limit, c.legend_line, c.line, c.chicane)).collect();
    assert_eq!(corners, [(8, 4, Some(2), Side::Right, false), (10, 4, Some(8), Side::Left, true)]);
    assert_eq!((&spec.flooded, &spec.tunnels), (&vec![[1, 2], [10, 10]], &vec![[15, 16]]));
    assert!(spec.shape.as_ref().unwrap().iter().all(|point| (point.x.hypot(point.y) - 319.5).abs() < 2.0));
    assert!(check_track(spec).is_ok());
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
    let Import { spec, left_out, missing } = import(|file| {
        file["gravelSpaces"] = json!([106, 108]);
        file["jpgUrl"] = json!("ring.jpg");
        file["corners"][0]["legend"] = json!(7);
        file["pressCornersPositions"] = json!([8, 15]);
    });
    assert!(missing.is_empty() && check_track(spec).is_ok());
    let named = [
        "the gravel (spaces 3 to 4)",
        "the background picture",
        "the Legends line of corner 1",
        "the press corners",
    ];
    assert!(left_out.len() == 4 && left_out.iter().zip(named).all(|(note, start)| note.starts_with(start)));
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

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_file_is_refused_or_is_a_draft_or_can_be_raced(file in crate::mangled(&ring().to_string())) {
        if let Ok(import) = import_heat(&file) {
            prop_assert!(!import.missing.is_empty() || check_track(import.spec).is_ok());
        }
    }
}
