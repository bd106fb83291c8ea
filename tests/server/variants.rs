//! A variant, from its file to a finished race and its export.

use heatkart_server::client::{ClientError, Visitor};
use heatkart_table::protocol::Created;
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

async fn read(visitor: &Visitor, file: &str) -> Value {
    visitor.call(Method::POST, "/api/workshop/import-variant", file.into()).await.unwrap()
}

async fn create(visitor: &Visitor, setup: Value) -> Result<Created, ClientError> {
    visitor.post("/api/tables", &json!({"setup": setup, "seats": [person("Ada"), bot(), bot()]})).await
}

#[tokio::test]
async fn a_variant_is_raced_on_its_own_track_under_the_options_that_override_it() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let file = read(&ada, include_str!("../../examples/bombs.toml")).await;
    let setup = json!({"variant": file["variant"], "options": {"spin_boost": false, "laps": 2}});
    let id = create(&ada, setup).await.unwrap().id;
    let mut player = Player::at(&ada, &id).await;
    play_to_the_end(std::slice::from_mut(&mut player)).await;

    let race = player.race();
    let (options, ruleset) = (&race.game.options, &race.game.ruleset);
    assert_eq!((options.items, options.shortcuts, options.spin_boost), (true, true, false));
    assert_eq!((race.game.track.spec().name.as_str(), ruleset.numbers().shortcut_tokens), ("Baby Park", 3));
    assert_eq!((ruleset.find("blue-shell").unwrap().hit, json!(race.items)), (3, file["items"].clone()));

    let export: Value = ada.get(&format!("/api/tables/{id}/races/0/export")).await.unwrap();
    let opened: Value = ada.post("/api/replays", &export).await.unwrap();
    assert_eq!(opened["race"]["items"].as_array().unwrap().len(), 14);
    let mut stranger = export;
    stranger["rounds"][0]["view"]["cars"][0]["incoming"] = json!(["anvil"]);
    assert!(refusal(ada.post::<Value>("/api/replays", &stranger).await).message.contains("item"));
}

#[tokio::test]
async fn a_faulty_variant_is_refused_with_the_place_and_a_remedy() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let fault = &read(&ada, "\n[rules]\nhand_size = 3").await["faults"][0];
    assert_eq!(fault["line"], 3);
    assert_eq!(fault["text"], "`hand_size` cannot be 3. Write a whole number from 5 to 10.");

    for (setup, cause) in [
        (
            json!({"variant": {"track": "usa", "items": {"bomb": {"hit": 2}}}}),
            "`items.bomb.hit`: `bomb` has `hit`, but",
        ),
        (json!({"variant": {"track": {"length": 40, "lanes": 9}}}), "`lanes`"),
        (json!({"variant": {"track": "usa"}, "options": {"item_mix": {"bomb": {"a": 1}}}}), "no such item"),
        (json!({"variant": {"track": "usa"}, "options": {"jetpacks": true}}), "jetpacks"),
        (json!({"variant": {"track": {"length": 40, "lames": 2}}}), "lames"),
        (
            json!({"variant": {"track": "usa"}, "options": {"items": true, "item_mix": {}}}),
            "both sets are empty",
        ),
        (json!({"variant": {}}), "names no track"),
    ] {
        let message = refusal(create(&ada, setup).await).message;
        assert!(message.contains(cause), "{message}");
    }
}
