//! What a release stored must open, whole, in every later one.
//!
//! Each folder in `tests/fixtures` was written by one version of the formats, and is never edited.
//! docs/contributors/formats.md says how to add one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use heatkart_server::client::Visitor;
use heatkart_table::protocol::{DriverRecord, TableStage};
use http::Method;
use serde_json::{Map, Value, json};

use crate::support::*;

mod writing;

/// Each kind of file, and the route that opens it.
const FILES: [(&str, &str); 5] = [
    ("race.json", "/api/replays"),
    ("track.toml", "/api/workshop/import"),
    ("mix.toml", "/api/workshop/import-mix"),
    ("variant.toml", "/api/workshop/import-variant"),
    ("variant-link.json", "/api/workshop/open-link"),
];

fn releases() -> Vec<PathBuf> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let releases: Vec<_> = fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

async fn restored(release: &Path) -> (TestServer, Visitor) {
    let server = TestServer::with(|config| {
        fs::copy(release.join("heatkart.db"), config.data.join("heatkart.db")).unwrap();
        config.limits.table.lobby_life = Duration::MAX;
    })
    .await;
    let owner = fixture_owner(server.port);
    (server, owner)
}

/// The answer to a route, or to opening a file.
async fn answer(owner: &Visitor, release: &Path, question: &str) -> Value {
    match FILES.iter().find(|(file, _)| *file == question) {
        Some((file, route)) => owner.call(Method::POST, route, fs::read(release.join(file)).unwrap()).await,
        None => owner.get(question).await,
    }
    .unwrap_or_else(|error| panic!("{question}: {error}"))
}

/// A later version may add fields, but must give every one that `then` has.
fn assert_keeps(then: &Value, now: &Value, path: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (key, value) in then {
                let kept = now.get(key).unwrap_or_else(|| panic!("{path}.{key} is gone"));
                assert_keeps(value, kept, &format!("{path}.{key}"));
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            for (index, (then, now)) in then.iter().zip(now).enumerate() {
                assert_keeps(then, now, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(then, now, "at {path}"),
    }
}

#[tokio::test]
async fn every_release_s_database_and_files_read_as_they_did() {
    for release in releases() {
        let (_site, owner) = restored(&release).await;
        let answers: Map<String, Value> =
            serde_json::from_slice(&fs::read(release.join("answers.json")).unwrap()).unwrap();
        assert!(FILES.iter().all(|(file, _)| answers.contains_key(*file) == release.join(file).exists()));
        for (question, then) in &answers {
            assert_keeps(then, &answer(&owner, &release, question).await, question);
        }
    }
}

#[tokio::test]
async fn every_release_s_races_count_in_the_record() {
    for release in releases() {
        let (_site, owner) = restored(&release).await;
        let record: DriverRecord = owner.get("/api/record").await.unwrap();
        let finished = tables(&owner).await.into_iter().filter(|table| table.stage == TableStage::Finished);
        assert!(finished.clone().count() > 0);
        for table in finished {
            let race = record.history.iter().rfind(|race| race.table == table.id).unwrap();
            assert_eq!(race.place, table.places[race.seat]);
        }
        assert!(record.history.iter().any(|race| race.review.as_ref().is_some_and(|it| it.decisions > 0)));
    }
}

#[tokio::test]
async fn every_release_s_tables_can_be_raced_to_the_end() {
    for release in releases() {
        let (_site, owner) = restored(&release).await;
        let stored = tables(&owner).await;
        assert!(stored.iter().any(|table| table.stage == TableStage::Racing));
        for table in stored {
            let mut player = Player::at(&owner, &table.id).await;
            if table.stage == TableStage::Lobby {
                player.does(json!({"type": "start"})).await;
            }
            play_to_the_end(std::slice::from_mut(&mut player)).await;
            let _: Value = owner.get(&format!("/api/tables/{}/races/0", table.id)).await.unwrap();
        }
    }
}
