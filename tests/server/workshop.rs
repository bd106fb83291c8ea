//! Tracks and item mixes that people make.

use heatkart_rules::Track;
use heatkart_server::client::{ClientError, Visitor};
use heatkart_table::protocol::ProblemCode::{Invalid, NotFound, TooLarge, TooMany};
use heatkart_table::protocol::{NewTable, Programme};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

/// A square with round corners, drawn in a unit of its own.
fn square() -> Value {
    let points = [(5, 0), (9, 0), (10, 1), (10, 9), (9, 10), (1, 10), (0, 9), (0, 1), (1, 0)];
    json!({
        "name": "Żółw <Ring>", "length": 24, "laps": 1,
        "corners": [{"at": 9, "limit": 3}, {"at": 21, "limit": 4}],
        "shortcuts": [{"entry": [5, 6], "exit": 11}],
        "shape": points.map(|(x, y)| json!({"x": x, "y": y})),
    })
}

fn with(mut track: Value, key: &str, value: Value) -> Value {
    track[key] = value;
    track
}

fn bananas() -> Value {
    json!({"name": "Bananas", "mix": {"banana": {"a": 9, "b": 4}}})
}

async fn own_tracks(visitor: &Visitor) -> Vec<String> {
    let all: Vec<Value> = visitor.get("/api/tracks").await.unwrap();
    let own = all.iter().filter(|track| track["own"] == true);
    own.map(|track| track["spec"]["name"].as_str().unwrap().to_owned()).collect()
}

async fn check(server: &TestServer, track: &Value) -> Value {
    server.visitor().post("/api/workshop/check", track).await.unwrap()
}

async fn import(server: &TestServer, file: impl Into<Vec<u8>>) -> Result<Value, ClientError> {
    server.visitor().call(Method::POST, "/api/workshop/import", file.into()).await
}

async fn file(server: &TestServer, path: &str, body: &Value) -> Vec<u8> {
    let answer = server.visitor().fetch(Method::POST, path, &[], body.to_string().into()).await.unwrap();
    assert!(answer.status().is_success(), "{answer:?}");
    answer.into_body().into()
}

fn on(track: &str, mut table: NewTable) -> NewTable {
    table.setup.programme = Programme::Race { track: track.to_owned() };
    table
}

#[tokio::test]
async fn saved_tracks_and_mixes_outlast_a_restart_and_are_replaced_under_their_ids() {
    let mut server = TestServer::start().await;
    let ada = server.visitor();
    ada.put("/api/tracks/ring", &with(square(), "name", json!("First"))).await.unwrap();
    ada.put("/api/tracks/ring", &square()).await.unwrap();
    ada.put("/api/mixes/ring", &bananas()).await.unwrap();
    server.restart(|_| {}).await;

    let ada = ada.moved_to(server.port);
    assert_eq!(own_tracks(&ada).await, ["Żółw <Ring>"]);
    let mixes: Value = ada.get("/api/mixes").await.unwrap();
    assert_eq!(mixes, json!([with(bananas(), "id", json!("ring"))]));
    ada.delete("/api/tracks/ring").await.unwrap();
    assert!(own_tracks(&ada).await.is_empty());
    assert_eq!(ada.get::<Value>("/api/mixes").await.unwrap(), mixes);
}

#[tokio::test]
async fn a_visitor_can_neither_list_read_race_change_nor_delete_another_s_designs() {
    let server = TestServer::start().await;
    let (ada, bo) = (server.visitor(), server.visitor());
    ada.put("/api/tracks/ring", &square()).await.unwrap();
    ada.put("/api/mixes/mine", &bananas()).await.unwrap();

    assert!(own_tracks(&bo).await.is_empty());
    assert_eq!(bo.get::<Value>("/api/mixes").await.unwrap(), json!([]));
    assert_eq!(refusal(bo.get::<Value>("/api/tracks/ring").await).code, Invalid);
    assert_eq!(refusal(bo.create(&on("ring", lobby(1, json!({})))).await).code, Invalid);
    for path in ["/api/tracks/ring", "/api/mixes/mine"] {
        assert_eq!(refusal(bo.delete(path).await).code, NotFound);
    }
    bo.put("/api/tracks/ring", &with(square(), "name", json!("Bo's"))).await.unwrap();
    assert_eq!(own_tracks(&ada).await, ["Żółw <Ring>"]);
    assert_eq!(ada.get::<Value>("/api/mixes").await.unwrap()[0]["name"], "Bananas");
}

#[tokio::test]
async fn what_cannot_be_saved_is_refused_with_its_cause_and_replaces_nothing() {
    let server = TestServer::with(|config| config.limits.routes.device_designs = 1).await;
    let ada = server.visitor();
    ada.put("/api/tracks/ring", &square()).await.unwrap();
    for (path, body, code, cause) in [
        ("tracks/ring", with(square(), "length", json!(20)), Invalid, "is at space 21, off the track"),
        ("tracks/ring", with(square(), "gravel", json!([{"spaces": [1, 2]}])), Invalid, "with `lanes`"),
        ("tracks/ring", with(square(), "name", json!(" ")), Invalid, "name cannot be empty"),
        ("tracks/ring", with(square(), "name", json!("x".repeat(1 << 20))), TooLarge, "1024 kB"),
        ("tracks/usa", square(), Invalid, "built-in"),
        ("tracks/Ring", square(), Invalid, "small letters"),
        ("tracks/second", square(), TooMany, "Delete one"),
        ("mixes/none", with(bananas(), "mix", json!({"banana": {}})), Invalid, "no items"),
        ("mixes/many", with(bananas(), "mix", json!({"banana": {"a": 51}})), Invalid, "51"),
    ] {
        let problem = refusal(ada.put(&format!("/api/{path}"), &body).await);
        assert!(problem.code == code && problem.message.contains(cause), "{path}: {problem}");
    }
    assert_eq!(ada.get::<Value>("/api/tracks/ring").await.unwrap()["length"], 24);
    ada.put("/api/tracks/ring", &square()).await.expect("replacing needs no room");
}

#[tokio::test]
async fn the_check_finds_a_name_that_saving_would_refuse_and_still_draws_the_board() {
    let server = TestServer::start().await;
    let inspection = check(&server, &with(square(), "name", json!(" "))).await;
    assert_eq!(inspection["faults"][0]["place"]["key"], "name");
    assert_eq!(inspection["faults"][0]["problem"], "A name cannot be empty.");
    assert!(inspection["geometry"].is_object());
}

#[tokio::test]
async fn the_check_gives_the_legends_lines_that_a_race_would_use() {
    let server = TestServer::start().await;
    let corners = json!([{"at": 9, "limit": 3, "legend_line": 2}, {"at": 21, "limit": 4}]);
    let spec = with(square(), "corners", corners);
    let track = Track::new(serde_json::from_value(spec.clone()).unwrap()).unwrap();
    let usual = track.corners()[1].legend_line.unwrap();
    assert_eq!(check(&server, &spec).await["legend_lines"], json!({"9": 2, "21": usual}));
}

#[tokio::test]
async fn gravel_in_a_lane_that_the_road_lacks_is_a_fault_and_the_rest_is_drawn() {
    let server = TestServer::start().await;
    let gravel = json!([[2, 3], {"spaces": [5, 6], "lanes": [2]}]);
    let inspection = check(&server, &with(square(), "gravel", gravel)).await;
    assert_eq!(inspection["faults"][0]["place"], json!({"key": "gravel", "index": 1}));
    assert!(inspection["geometry"]["art"].as_str().unwrap().contains("picture-gravel"));
}

#[tokio::test]
async fn a_damaged_track_does_not_hide_the_others() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    for id in ["one", "two"] {
        ada.put(&format!("/api/tracks/{id}"), &with(square(), "name", json!(id))).await.unwrap();
    }
    server.database().execute("UPDATE designs SET json = '{' WHERE id = 'one'", []).unwrap();
    assert_eq!(own_tracks(&ada).await, ["two"]);
}

#[tokio::test]
async fn an_online_race_keeps_its_own_copy_of_a_track_that_is_deleted() {
    let server = TestServer::start().await;
    let owner = server.visitor();
    owner.put("/api/tracks/ring", &square()).await.unwrap();
    let mut table = on("ring", lobby(1, kart()));
    let id = owner.create(&table).await.unwrap();
    owner.delete("/api/tracks/ring").await.unwrap();

    let mut players = [Player::at(&owner, &id).await, Player::at(&server.visitor(), &id).await];
    players[1].does(join("Bo")).await;
    assert_eq!(players[1].table().track.as_ref().unwrap().name, "Żółw <Ring>");
    table.setup.options.laps = Some(1);
    players[0].does(json!({"type": "configure", "setup": table.setup})).await;
    players[0].does(json!({"type": "start"})).await;
    players[1].catch_up().await;
    play_to_the_end(&mut players).await;
    let replay: Value = players[1].visitor.get(&format!("/api/tables/{id}/races/0")).await.unwrap();
    assert_eq!(replay["race"]["game"]["track"]["name"], "Żółw <Ring>");
}

#[tokio::test]
async fn a_season_can_visit_a_saved_track() {
    let server = TestServer::start().await;
    let owner = server.visitor();
    owner.put("/api/tracks/ring", &square()).await.unwrap();
    let mut table = race(json!([person("Ada"), bot()]), json!({}));
    let races = ["usa", "ring"].map(|track| json!({"track": track, "event": "inauguration"}));
    table.setup.programme = serde_json::from_value(json!({"type": "custom-season", "races": races})).unwrap();
    let ada = Player::at(&owner, &owner.create(&table).await.unwrap()).await;
    assert_eq!(ada.table().season.as_ref().unwrap().races[1].name, "Żółw <Ring>");
}

#[tokio::test]
async fn a_check_names_each_fault_and_still_draws_the_rest() {
    let server = TestServer::start().await;
    let sound = check(&server, &square()).await;
    assert_eq!(sound["faults"], json!([]));
    let [x, scale] = [&sound["geometry"]["centre"][0][0], &sound["geometry"]["scale"]].map(Value::as_f64);
    assert!((x.unwrap() / scale.unwrap() - 5.0).abs() < 0.2, "the board lies over the shape");

    // The shortcut is sound only as long as the corner that it passes is.
    let corners = json!([{"at": 9, "limit": 0}, {"at": 21, "limit": 4}, {"at": 30, "limit": 0}]);
    let spoilt = check(&server, &with(with(square(), "corners", corners), "laps", json!(0))).await;
    let places: Vec<_> = spoilt["faults"].as_array().unwrap().iter().map(|fault| &fault["place"]).collect();
    let corner = |index| json!({"key": "corners", "index": index});
    assert_eq!(places, [&json!({"key": "laps", "index": null}), &corner(0), &corner(2), &corner(2)]);
    assert_eq!(spoilt["geometry"]["corners"].as_array().unwrap().len(), 1);
    assert_eq!(spoilt["geometry"]["shortcuts"], json!([]));
}

#[tokio::test]
async fn a_check_finds_a_fault_exactly_when_saving_is_refused() {
    let server = TestServer::start().await;
    let eight = |y: i32| {
        json!([(0, -y), (9, 0), (18, y), (18, -y), (9, 0), (0, y)].map(|(x, y)| json!({"x": x, "y": y})))
    };
    let crossing = check(&server, &with(square(), "shape", eight(1))).await;
    assert_eq!((crossing["trouble"].as_array().unwrap().len(), &crossing["geometry"]), (2, &Value::Null));
    for (key, value, sound) in [
        ("shape", eight(1), false),
        ("shape", eight(6), true),
        ("shape", json!([{"x": 0, "y": 0}]), false),
        ("shape", Value::Null, true),
        ("length", json!(0), false),
        ("lanes", json!(7), false),
        ("lanes", json!(6), true),
        ("tunnels", json!([[8, 2]]), false),
        ("press_corners", json!([1]), false),
    ] {
        let track = with(square(), key, value);
        assert_eq!(check(&server, &track).await["faults"] == json!([]), sound, "{track}");
        assert_eq!(server.visitor().put("/api/tracks/ring", &track).await.is_ok(), sound, "{track}");
    }
}

#[tokio::test]
async fn every_built_in_track_is_the_same_after_being_opened_downloaded_and_imported() {
    let server = TestServer::start().await;
    for (id, original) in Track::all_built_in() {
        let opened: Value = server.visitor().get(&format!("/api/tracks/{id}")).await.unwrap();
        assert!(opened["corners"][0].get("legend_line").is_none(), "{id}'s first line is in its usual place");
        let read = import(&server, file(&server, "/api/workshop/export", &opened).await).await.unwrap();
        assert_eq!(read, json!({"spec": opened, "left_out": [], "missing": [], "notes": []}));
        assert_eq!(serde_json::from_value::<Track>(opened).unwrap(), **original);
    }
}

#[tokio::test]
async fn an_unfinished_file_opens_as_a_draft_and_another_kind_of_file_is_refused() {
    let server = TestServer::start().await;
    let text = "\u{feff}Name = 'Côte'\r\nlaps = 'two'\r\ncorners = [{ at = 90, limit = 3 }]\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let draft = import(&server, utf16).await.unwrap();
    assert_eq!((&draft["spec"]["name"], &draft["spec"]["corners"][0]["at"]), (&json!("Côte"), &json!(90)));
    assert_eq!(draft["missing"], json!(["the number of spaces (`length`)"]));
    assert!(
        draft["left_out"].as_array().unwrap().len() == 1 && draft["left_out"].to_string().contains("line 2")
    );

    let heat =
        import(&server, r#"{"name": "Soon", "nbrLaps": 0, "corners": [], "cells": {}}"#).await.unwrap();
    assert!(heat["missing"].to_string().contains("the corners"), "{heat}");

    for (file, cause) in [
        ("banana = { a = 2 }", "none of the numbers of a track"),
        ("length = ", "not valid TOML"),
        ("length = 5000", "Use 5 to 1000"),
        ("length = 40\nshape = [{ x = nan, y = 0 }]", "too far out"),
        ("\u{0}\u{0}\u{1}", "not plain text"),
    ] {
        let problem = refusal(import(&server, file).await);
        assert!(problem.message.contains(cause), "{file}: {problem}");
    }
}

#[tokio::test]
async fn a_downloaded_mix_reads_back_the_same() {
    let server = TestServer::start().await;
    let written = file(&server, "/api/workshop/export-mix", &bananas()["mix"]).await;
    let read: Value = server.visitor().call(Method::POST, "/api/workshop/import-mix", written).await.unwrap();
    assert_eq!(read, bananas()["mix"]);
}

#[tokio::test]
async fn a_sound_track_prints_and_one_at_fault_is_refused() {
    let server = TestServer::start().await;
    let pdf = file(&server, "/api/workshop/print", &json!({"track": square(), "paper": "single"})).await;
    assert!(pdf.starts_with(b"%PDF-"));
    let order = json!({"track": with(square(), "lanes", json!(9))});
    let problem = refusal(server.visitor().post::<Value>("/api/workshop/print", &order).await);
    assert!(problem.message.contains("`lanes` is 9"), "{problem}");
}
