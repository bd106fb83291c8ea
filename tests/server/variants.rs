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
    player.finishes().await;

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
        (json!({"variant": {}}), "No track is named"),
    ] {
        let message = refusal(create(&ada, setup).await).message;
        assert!(message.contains(cause), "{message}");
    }
}

#[tokio::test]
async fn a_file_and_a_link_carry_all_of_a_variant_to_another_server() {
    let (here, there) = (TestServer::start().await, TestServer::start().await);
    let variant = json!({
        "name": "<b>Ёлка</b> & \"co\"", "author": "Ada's", "notes": "Two\nlines # '''",
        "track": {"name": "Ring", "length": 24, "corners": [{"at": 9, "limit": 3}]},
        "rules": {"items": true, "garage": {"decks": "basic", "deal": "random"}, "laps": null, "points": []},
        "items": {"horn": {"within": null}, "zap": {"b": 2, "powers": ["ink"]}, "bomb": {"a": 1, "name": "[x]"}},
    });
    let (ada, bo) = (here.visitor(), there.visitor());
    let link: Value = ada.post("/api/workshop/link", &variant).await.unwrap();
    let body = serde_json::to_vec(&variant).unwrap();
    let file = ada.fetch(Method::POST, "/api/workshop/export-variant", &[], body).await.unwrap();
    let opened: Value = bo.post("/api/workshop/open-link", &link).await.unwrap();
    assert_eq!(opened, read(&bo, str::from_utf8(file.body()).unwrap()).await);

    let sent: Value = ada.post("/api/workshop/describe-variant", &variant).await.unwrap();
    for part in [
        "/options",
        "/numbers",
        "/items",
        "/changes",
        "/variant/name",
        "/variant/author",
        "/variant/notes",
        "/variant/track",
    ] {
        assert_eq!(opened.pointer(part), sent.pointer(part), "{part}");
    }
    for visitor in [&ada, &bo] {
        assert_eq!(visitor.get::<Value>("/api/pieces").await.unwrap(), json!([]));
    }
}

#[tokio::test]
async fn a_saved_mix_is_a_variant_and_saving_counts_keeps_the_rest_of_one() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let put = async |path, body: Value| ada.put(path, &body).await;
    let mix = json!({"name": "Slippery", "mix": {"banana": {"a": 9, "b": 4}}});
    put("/api/variants/one", json!({"name": "Big hands", "rules": {"items": true, "hand_size": 9}}))
        .await
        .unwrap();
    put("/api/variants/own", json!({"name": "Own", "rules": {"items": true}, "items": {"zap": {"a": 1}}}))
        .await
        .unwrap();
    put("/api/mixes/one", mix.clone()).await.unwrap();
    let variants: Value = ada.get("/api/variants").await.unwrap();
    assert_eq!(
        variants[0]["variant"]["rules"],
        json!({"items": true, "hand_size": 9, "item_mix": mix["mix"]})
    );
    assert_eq!(ada.get::<Vec<Value>>("/api/mixes").await.unwrap().len(), 1);
    let faulty = put("/api/variants/two", json!({"name": "Aimless", "items": {"zap": {"hit": 1}}})).await;
    assert!(refusal(faulty).message.contains("aimed at nobody"));
}

#[tokio::test]
async fn the_examples_are_sound_files_with_a_track_each() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let examples: Vec<Value> = ada.get("/api/workshop/examples").await.unwrap();
    assert_eq!(examples.len(), 3);
    for example in examples {
        create(&ada, json!({"variant": example["variant"]})).await.unwrap();
    }
}
