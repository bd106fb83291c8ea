//! Release 0.1.0 took a shortcut whose exit is behind its entry. What it stored with one still opens.
//!
//! It wrote `samples/backward-shortcut`: the saved track `leap`, a race under way on it, and another's export.

use heatkart_server::client::Visitor;
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

const DATABASE: &[u8] = include_bytes!("samples/backward-shortcut/heatkart.db");
const EXPORT: &[u8] = include_bytes!("samples/backward-shortcut/race.json");
const FAULT: &str = "The exit of shortcut 1 is behind its entry.";

async fn restored() -> (TestServer, Visitor) {
    let server =
        TestServer::with(|config| std::fs::write(config.data.join("heatkart.db"), DATABASE).unwrap()).await;
    let owner = fixture_owner(server.port);
    (server, owner)
}

fn backward() -> Value {
    json!([{"entry": [17, 18], "exit": 15}])
}

#[tokio::test]
async fn a_saved_track_with_a_backward_shortcut_opens_in_the_editor_to_be_mended() {
    let (_site, owner) = restored().await;
    let mut track: Value = owner.get("/api/tracks/leap").await.unwrap();
    assert_eq!(track["shortcuts"], backward());
    let inspection: Value = owner.post("/api/workshop/check", &track).await.unwrap();
    assert_eq!(inspection["faults"][0]["problem"], FAULT);
    assert_eq!(inspection["faults"][0]["place"], json!({"key": "shortcuts", "index": 0}));
    assert!(inspection["geometry"].is_object());

    let file =
        owner.fetch(Method::POST, "/api/workshop/export", &[], track.to_string().into()).await.unwrap();
    let draft: Value =
        owner.call(Method::POST, "/api/workshop/import", file.into_body().into()).await.unwrap();
    assert_eq!(draft["spec"], track);

    let save = async |track: &Value| owner.put("/api/tracks/leap", track).await;
    assert!(refusal(save(&track).await).message.contains(FAULT));
    let mut table = race(json!([person("Ada")]), json!({}));
    table.setup.programme = heatkart_table::protocol::Programme::Race { track: "leap".into() };
    assert!(refusal(owner.create(&table).await).message.contains(FAULT));
    track["shortcuts"][0]["exit"] = json!(23);
    save(&track).await.unwrap();
    owner.create(&table).await.unwrap();
}

#[tokio::test]
async fn a_race_with_a_backward_shortcut_goes_on_and_its_export_opens() {
    let (_site, owner) = restored().await;
    let mut player = Player::at(&owner, &tables(&owner).await[0].id).await;
    assert!(player.finishes().await > 0);
    assert_eq!(json!(player.race())["game"]["track"]["shortcuts"], backward());
    let replay: Value = owner.call(Method::POST, "/api/replays", EXPORT.into()).await.unwrap();
    assert_eq!(replay["race"]["game"]["track"]["shortcuts"], backward());
}
