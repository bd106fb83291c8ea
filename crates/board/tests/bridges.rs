//! A road that crosses itself, from a file to its pictures.

use std::f64::consts::TAU;

use heatkart_board::{HeatMap, Paper, check_track, draw, import_heat, layout, outline, print};
use heatkart_rules::{Options, Ruleset, Track, TrackSpec};
use kurbo::{BezPath, Point, Shape, Vec2};
use serde_json::{Map, json};

const SPACES: u32 = 48;

/// The middle of a figure of eight that crosses itself at spaces 12 and 36, in pixels.
fn eight(along: f64) -> Point {
    let turn = TAU * along / f64::from(SPACES);
    Point::new(600.0 * turn.cos(), 250.0 * (2.0 * turn).sin())
}

fn heat_file() -> String {
    let cell = |index: u32| {
        let (space, lane) = (index / 2, index % 2 + 1);
        let middle = f64::from(space) + 0.5;
        let right = (eight(middle + 0.1) - eight(middle - 0.1)).normalize().turn_90();
        let Point { x, y } = (eight(middle) + right * 33.0 * (f64::from(lane) - 1.5)).round();
        (index.to_string(), json!({"position": space + 1, "lane": lane, "x": x, "y": y}))
    };
    let corners = [6, 18, 30, 42].map(|position| json!({"position": position, "speed": 4, "lane": 1}));
    let cells: Map<_, _> = (0..2 * SPACES).map(cell).collect();
    json!({"name": "Eight", "nbrLaps": 2, "heatCards": 6, "stressCards": 3, "corners": corners, "cells": cells}).to_string()
}

fn japan() -> std::sync::Arc<Track> {
    Track::built_in("japan").unwrap()
}

#[test]
fn a_heat_figure_of_eight_keeps_its_shape() {
    let import = import_heat(heat_file().as_bytes()).unwrap();
    assert_eq!((import.left_out, import.missing), (vec![], vec![]));
    let geometry = layout(&check_track(import.spec).unwrap()).unwrap();
    assert_eq!(geometry.bridges.len(), 1);
    for &[x, y, _] in &geometry.centre {
        let drawn = (Vec2::new(x.into(), y.into()) / f64::from(geometry.scale)).to_point();
        let mut original = (0..10 * SPACES).map(|step| eight(f64::from(step) / 10.0));
        assert!(original.any(|point| point.distance(drawn) < 12.0), "the road strays to {drawn}");
    }
}

#[test]
fn the_browser_is_told_of_every_space_that_a_bridge_covers_and_of_none_on_top() {
    let geometry = layout(&japan()).unwrap();
    let ([underpass], &[[from, to]]) = (&geometry.underpasses[..], &geometry.bridges[..]) else {
        panic!("Japan has one bridge");
    };
    let roof = BezPath::from_svg(&underpass.roof).unwrap();
    let within_roof =
        geometry.centre.iter().enumerate().filter(|&(_, &[x, y, _])| roof.contains((x, y).into()));
    let places = within_roof.map(|(step, _)| step as f32 / geometry.steps as f32);
    let (over, under): (Vec<f32>, Vec<f32>) =
        places.partition(|along| (from - 0.1..=to + 0.1).contains(along));
    let is_under = |along: &f32| (underpass.from..=underpass.to).contains(along);
    assert!(!under.is_empty() && under.iter().all(is_under));
    assert!(!over.is_empty() && !over.iter().any(is_under));
    assert_eq!(outline(&japan()).unwrap().bridges.map(|decks| decks.len()), Some(1));
}

#[test]
fn a_deck_has_the_water_of_its_own_road_and_not_of_the_road_below() {
    let deck_is_wet = |flooded: [u16; 2]| {
        let track =
            Track::new(TrackSpec { flooded: vec![flooded.into()], ..japan().spec().clone() }).unwrap();
        draw(&track).unwrap().split_once("<clipPath").unwrap().1.contains("picture-flooded")
    };
    assert!(deck_is_wet([33, 34]) && !deck_is_wet([4, 5]));
}

#[test]
fn a_playtest_s_map_shows_the_colour_of_a_space_under_a_bridge() {
    let map = HeatMap::new(&japan(), &Options::default()).unwrap();
    let svg = map.paint(|space| ("teal".into(), format!("Space {space}.")));
    let over_the_bridge = svg.rsplit_once("picture-bridge").unwrap().1;
    assert!(over_the_bridge.contains("Space 5.") && !over_the_bridge.contains("Space 34."));
}

#[test]
fn a_bridge_prints_without_a_bitmap() {
    let pdf = print(&japan(), &Ruleset::published(), &Options::default(), Paper::A4).unwrap().pdf;
    assert!(!pdf.windows(15).any(|window| window == b"/Subtype /Image"));
}
