//! Finished races, and their files.

use heatkart_rules::{Event, Stage};
use heatkart_table::protocol::ProblemCode::Invalid;
use heatkart_table::protocol::Replay;
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

/// A finished race, its replay and its exported file.
async fn finished(server: &TestServer) -> (Player, Replay, String) {
    let mut ada = Player::create(server, race(json!([person("Zoë"), bot(), bot()]), kart())).await;
    ada.does(json!({"type": "chat", "text": "Between ourselves"})).await;
    ada.finishes().await;
    let path = format!("/api/tables/{}/races/0", ada.id);
    let replay = ada.visitor.get(&path).await.unwrap();
    let file = ada.visitor.fetch(Method::GET, &format!("{path}/export"), &[], vec![]).await.unwrap();
    assert_eq!(
        file.headers()["content-disposition"],
        "attachment; filename=\"heatkart-race-baby-park.json\""
    );
    (ada, replay, String::from_utf8(file.into_body().into()).unwrap())
}

#[tokio::test]
async fn a_replay_has_every_round_and_event_and_outlasts_a_rematch() {
    let server = TestServer::start().await;
    let (mut ada, replay, _) = finished(&server).await;
    let (end, starts) = replay.rounds.split_last().unwrap();
    assert_eq!((&end.view, end.view.stage), (&ada.view(), Stage::Over));
    assert!(starts.iter().map(|start| start.view.round).eq(1..=ada.round()));
    assert_eq!(replay.log.len(), ada.events().count());

    let places: Vec<_> = replay.statistics.iter().map(|driver| driver.place).collect();
    assert_eq!(places, end.view.cars.iter().map(|car| car.place).collect::<Vec<_>>());
    let spin_outs = ada.events().filter(|event| matches!(event, Event::SpunOut { .. })).count();
    assert_eq!(replay.statistics.iter().map(|driver| driver.spin_outs as usize).sum::<usize>(), spin_outs);
    let winner = replay.statistics.iter().find(|driver| driver.place == 1).unwrap();
    assert_eq!(
        replay.statistics.iter().map(|driver| driver.rounds_led).sum::<u32>(),
        winner.finished.unwrap()
    );

    ada.does(json!({"type": "rematch", "after": 0})).await;
    let later: Value = ada.visitor.get(&format!("/api/tables/{}/races/0", ada.id)).await.unwrap();
    assert_eq!(later, json!(replay));
}

#[tokio::test]
async fn an_exported_race_opens_on_another_server_however_it_was_saved() {
    let (_, replay, file) = finished(&TestServer::start().await).await;
    assert!(!file.contains("Between ourselves"));
    let tidied = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap()).unwrap();
    let marked = format!("\u{feff}{}", tidied.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let elsewhere = TestServer::start().await;
    for bytes in [file.into_bytes(), marked.into_bytes(), utf16] {
        let opened: Value = elsewhere.visitor().call(Method::POST, "/api/replays", bytes).await.unwrap();
        assert_eq!(opened, json!(replay));
    }
}

#[tokio::test]
async fn a_file_that_is_not_a_sound_race_is_refused_with_the_cause() {
    let server = TestServer::start().await;
    let (_, _, file) = finished(&server).await;
    let with = |field: &str, value: Value| {
        let mut race: Value = serde_json::from_str(&file).unwrap();
        *race.pointer_mut(field).unwrap() = value;
        race.to_string().into_bytes()
    };
    let logging = |event: Value| with("/log/0", json!({"n": 1, "type": "event", "event": event}));
    for (bytes, cause) in [
        (b"name = \"A track\"".to_vec(), "not a race exported from heatkart"),
        (b"{}".to_vec(), "not a race exported from heatkart"),
        (file.as_bytes()[..file.len() / 2].to_vec(), "damaged: EOF"),
        (
            file.replace("Zoë", "Zo?").bytes().map(|byte| if byte == b'?' { 0xeb } else { byte }).collect(),
            "UTF-8",
        ),
        (with("/race/drivers/0/name", json!("a".repeat(2 << 20))), "longer than 1024 kB"),
        (with("/log", json!(null)), "`log` to be a list"),
        (with("/version", json!(2)), "newer heatkart"),
        (with("/race/game/track/length", json!(0)), "race.game.track"),
        (with("/rounds/0/view/cars", json!([])), "does not fit its list of drivers"),
        (with("/race/drivers/0/colour", json!(12)), "unknown colour"),
        (logging(json!({"type": "spun-out", "seat": 9, "stress": 1})), "its drivers' events"),
        (logging(json!({"type": "stolen", "seat": 0, "from": 9})), "its drivers' events"),
    ] {
        let problem = refusal(server.visitor().call::<Value>(Method::POST, "/api/replays", bytes).await);
        assert!(problem.code == Invalid && problem.message.contains(cause), "{cause}: {problem}");
    }
}

#[tokio::test]
async fn a_lone_driver_who_retires_on_the_grid_has_led_no_round() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    ada.does(json!({"type": "retire", "seat": 0, "race": 0})).await;
    let report: Replay = ada.visitor.get(&format!("/api/tables/{}/races/0/report", ada.id)).await.unwrap();
    assert_eq!((report.statistics[0].rounds_led, report.statistics[0].finished), (0, None));
}
