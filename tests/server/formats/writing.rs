//! Writes a folder of fixtures, with something of each kind that is stored.

use std::fs;
use std::path::{Path, PathBuf};

use heatkart_server::client::Visitor;
use heatkart_table::protocol::{Created, DriverRecord, NewTable, PlaytestStage, PlaytestStatus};
use http::Method;
use serde_json::{Map, Value, json};

use super::{FILES, answer};
use crate::support::*;

/// What a server adds from the present moment or its own address.
const FLEETING: [&str; 6] = ["clock", "connected", "invite", "link", "prompt", "updated"];

fn without_fleeting(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !FLEETING.contains(&key.as_str()));
            fields.values_mut().for_each(without_fleeting);
        }
        Value::Array(items) => items.iter_mut().for_each(without_fleeting),
        _ => {}
    }
}

/// A table after `moves` decisions, at rest.
async fn played(owner: &Visitor, id: String, moves: usize) -> String {
    let mut player = Player::at(owner, &id).await;
    for _ in 0..moves {
        let Some(command) = player.due_move().await else { break };
        player.does(json!(command)).await;
    }
    let people_only =
        |player: &Player| player.state().waiting.iter().all(|&seat| player.table().seats[seat].mine);
    player.until(people_only).await;
    id
}

async fn save(owner: &Visitor, file: &Path, method: Method, route: &str, body: &Value) {
    let answer = owner.fetch(method, route, &[], body.to_string().into()).await.unwrap();
    assert!(answer.status().is_success(), "{answer:?}");
    fs::write(file, answer.body()).unwrap();
}

fn track() -> Value {
    let points = [(5, 0), (9, 0), (10, 1), (10, 9), (9, 10), (1, 10), (0, 9), (0, 1), (1, 0)];
    json!({
        "name": "Żółw Ring", "length": 24, "lanes": 3, "laps": 1, "heat": 5, "stress": 2, "scenery": "orchard",
        "corners": [{"at": 9, "limit": 3, "line": "left", "aggressive": 2}, {"at": 21, "limit": 4}],
        "item_boxes": [2, 14], "shortcuts": [{"entry": [5, 6], "exit": 11}],
        "flooded": [[12, 13]], "tunnels": [[16, 17]], "gravel": [[18, 19]],
        "shape": points.map(|(x, y)| json!({"x": x, "y": y})),
    })
}

fn mix() -> Value {
    json!({"banana": {"a": 9, "b": 4}, "red-shell": {"a": 2, "b": 6}})
}

fn variant() -> Value {
    json!({
        "name": "Bombs", "author": "Zoë", "track": "baby-park",
        "rules": {"items": true, "laps": 1, "hand_size": 6},
        "items": {
            "blue-shell": {"hit": 3},
            "bomb": {"a": 5, "b": 9, "aim": "all", "within": 2, "hit": 2, "uses": 2, "colour": "teal"},
        },
    })
}

/// Saves work of each kind, in the database and as files. Gives the routes that read it.
async fn workshop(owner: &Visitor, release: &Path) -> Vec<String> {
    let draft = json!({"revision": "unsaved", "work": {"spec": {"name": "Unfinished", "length": 2}}});
    for (route, work) in [
        ("/api/tracks/ring", track()),
        ("/api/mixes/ring", json!({"name": "Bananas", "mix": mix()})),
        ("/api/variants/bombs", variant()),
        ("/api/pieces/track/unfinished/draft", draft),
    ] {
        owner.put(route, &work).await.unwrap();
    }
    let (route, gif) =
        ("/api/tracks/ring/picture?x=-5&y=0.5&width=120&height=80", b"GIF89a\x01\0\x01\0\0\0\0");
    let _: Value = owner.call(Method::PUT, route, [&gif[..], &[0; 20]].concat()).await.unwrap();
    for (file, route, work) in [
        ("track.toml", "export", track()),
        ("mix.toml", "export-mix", mix()),
        ("variant.toml", "export-variant", variant()),
        ("variant-link.json", "link", variant()),
    ] {
        save(owner, &release.join(file), Method::POST, &format!("/api/workshop/{route}"), &work).await;
    }

    let wanted = json!({"variant": variant(), "cars": 2, "races": 10, "subject": "bombs"});
    let PlaytestStatus { id, .. } = owner.post("/api/playtests", &wanted).await.unwrap();
    let playtest = format!("/api/playtests/{id}");
    let stage = async || owner.get::<PlaytestStatus>(&playtest).await.unwrap().stage;
    eventually(async || matches!(stage().await, PlaytestStage::Done { .. })).await;
    let routes =
        ["tracks/ring", "mixes", "variants", "pieces/track/ring", "pieces/track/unfinished", "playtests"];
    routes.map(|route| format!("/api/{route}")).into_iter().chain([playtest]).collect()
}

/// Leaves a table of each kind. Gives their ids, of which the first has finished.
async fn races(owner: &Visitor) -> Vec<String> {
    let seats = json!([person("Zoë"), bot(), {"type": "legend"}]);
    let on = |programme: Value, mut table: NewTable| {
        table.setup.programme = serde_json::from_value(programme).unwrap();
        table
    };
    let mut one_lap = everything();
    (one_lap["laps"], one_lap["item_mix"]) = (json!(1), mix());
    let season = json!({"type": "custom-season", "races": [
        {"track": "ring", "event": "chicanes"}, {"track": "baby-park", "event": "hold-tight"},
    ]});
    let helped = json!([{"type": "person", "name": "Zoë", "help": {"heat": 2}}, bot()]);
    let mut under_variant = race(helped, json!({"laps": 1, "items": true}));
    under_variant.setup.variant = serde_json::from_value(variant()).unwrap();
    let mut ids = Vec::new();
    for (table, moves) in [
        (on(json!({"type": "race", "track": "ring"}), race(seats.clone(), one_lap.clone())), usize::MAX),
        (race(seats.clone(), kart()), 5),
        (on(season, race(seats, one_lap.clone())), 1),
        (lobby(1, one_lap), 0),
        (under_variant, 5),
        (on(json!({"type": "cup"}), race(json!([person("Zoë"), bot()]), kart())), 1),
    ] {
        ids.push(played(owner, owner.create(&table).await.unwrap(), moves).await);
    }
    for (route, body) in [("/api/lessons", Value::Null), ("/api/daily", json!({"name": "Zoë"}))] {
        let Created { id } = owner.post(route, &body).await.unwrap();
        ids.push(played(owner, id, 3).await);
    }
    // Reading the record stores each race's outcome.
    eventually(async || owner.get::<DriverRecord>("/api/record").await.unwrap().unreviewed == 0).await;
    ids
}

#[tokio::test]
#[ignore = "writes a new folder of fixtures"]
async fn write_fixtures() {
    let release = PathBuf::from(std::env::var_os("FIXTURES").expect("FIXTURES names the new folder"));
    fs::create_dir(&release).unwrap();
    let server = TestServer::start().await;
    let owner = fixture_owner(server.port);
    let mut questions = workshop(&owner, &release).await;
    let ids = races(&owner).await;
    let finished = format!("/api/tables/{}/races/0", ids[0]);
    save(&owner, &release.join("race.json"), Method::GET, &format!("{finished}/export"), &Value::Null).await;
    heatkart_server::backup(server.folder(), &release.join("heatkart.db")).unwrap();

    questions.extend(ids.iter().map(|id| format!("/api/tables/{id}")));
    questions.extend([format!("{finished}/seats/0/decisions"), finished]);
    questions.extend(FILES.map(|(file, _)| file.to_owned()));
    let mut answers = Map::new();
    for question in questions {
        answers.insert(question.clone(), answer(&owner, &release, &question).await);
    }
    let mut answers = Value::Object(answers);
    without_fleeting(&mut answers);
    fs::write(release.join("answers.json"), answers.to_string()).unwrap();
}
