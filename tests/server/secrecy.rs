//! What crosses the wire, byte for byte, over whole races.

use std::collections::BTreeSet;

use heatkart_table::protocol::ProblemCode::{Forbidden, NotFound};
use heatkart_table::protocol::{Command, TableStage};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

/// Calls `visit` on every field, however deep.
fn walk(value: &Value, visit: &mut impl FnMut(&str, &Value)) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| walk(item, visit)),
        Value::Object(fields) => fields.iter().for_each(|(name, field)| {
            visit(name, field);
            walk(field, visit);
        }),
        _ => {}
    }
}

/// Fails if `text` holds anything private to a seat other than `own`.
fn check(text: &str, own: Option<usize>, others_secrets: &[String]) {
    for secret in others_secrets {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
    let mut message: Value = serde_json::from_str(text).unwrap();
    let is_own = |part: &Value| own.is_some() && part["seat"] == json!(own);
    if let Some(Value::Array(cockpits)) = message.get_mut("cockpits") {
        cockpits.retain(|cockpit| !is_own(cockpit) || !is_own(&cockpit["mine"]));
    }
    if let Some(Value::Array(log)) = message.get_mut("log") {
        log.retain(|entry| entry["type"] != "secret" || !is_own(entry));
    }
    walk(&message, &mut |name, value| {
        let private = ["mine", "plan", "piles", "prompt", "secret", "luck", "seed", "key", "device", "state"];
        assert!(!private.contains(&name) || value.is_boolean(), "`{name}` is in {text}");
        assert!(!["hand", "deck", "discard"].contains(&name) || value.is_number(), "`{name}` is in {text}");
    });
    // An item shows only between its first use and its last, and no published item has two.
    for car in message["view"]["cars"].as_array().into_iter().flatten() {
        assert!(car["item"].is_null() && (car["planned"] == false || car["played"] == json!([])), "{car}");
    }
}

/// Every route that speaks of a table, as it answers this player.
async fn routes(player: &Player) -> Vec<String> {
    let table = format!("/api/tables/{}", player.id);
    let mut answers = Vec::new();
    for path in ["/api/tables", &table, &format!("{table}?since=0")] {
        let answer = player.visitor.fetch(Method::GET, path, &[], vec![]).await.unwrap();
        answers.push(String::from_utf8(answer.into_body().into()).unwrap());
    }
    answers
}

#[tokio::test]
async fn nothing_private_reaches_another_seat_or_a_spectator_in_a_whole_race() {
    let server = TestServer::start().await;
    let mut table = lobby(2, everything());
    table.seats.push(serde_json::from_value(bot()).unwrap());
    let mut players: [_; 3] = gather(&server, table).await;
    let mut spectator = Player::at(&server.visitor(), &players[0].id).await;
    let race = format!("/api/tables/{}/races/0", spectator.id);
    let mut fetched: [Vec<String>; 4] = Default::default();

    let mut round = u32::MAX;
    while spectator.table().stage == TableStage::Racing {
        let people_due = |it: &Player| it.state().waiting.iter().copied().find(|&seat| seat < 3);
        spectator.until(|it| people_due(it).is_some() || it.table().stage != TableStage::Racing).await;
        let Some(seat) = people_due(&spectator) else { break };
        if std::mem::replace(&mut round, spectator.round()) != round && round % 3 == 0 {
            for (player, fetched) in players.iter().chain([&spectator]).zip(&mut fetched) {
                fetched.extend(routes(player).await);
                for path in [race.clone(), format!("{race}/export")] {
                    assert_eq!(refusal(player.visitor.get::<Value>(&path).await).code, NotFound);
                }
            }
        }
        players[seat].moves_when_due().await;
        players[seat].catch_up().await;
        spectator.catch_up().await;
    }

    let snapshot: String =
        server.database().query_row("SELECT json FROM snapshots", [], |row| row.get(0)).unwrap();
    let snapshot: Value = serde_json::from_str(&snapshot).unwrap();
    let seed = snapshot["play"]["luck"]["stream"]["seed"].to_string();
    assert!(seed.len() > 64);
    let keys =
        [0, 1, 2].map(|seat| snapshot["party"]["seats"][seat]["occupant"]["person"]["key"].as_str().unwrap());

    for (index, (player, fetched)) in players.iter_mut().chain([&mut spectator]).zip(fetched).enumerate() {
        player.catch_up().await;
        let own = (index < 3).then_some(index);
        let others = (0..3).filter(|&seat| Some(seat) != own);
        let secrets: Vec<_> =
            others.clone().map(|seat| keys[seat].to_owned()).chain([seed.clone()]).collect();
        player.wire.iter().chain(&fetched).for_each(|text| check(text, own, &secrets));
        assert_eq!(player.log.iter().any(is_secret), own.is_some());

        for path in [race.clone(), format!("{race}/export")] {
            check(&player.visitor.get::<Value>(&path).await.unwrap().to_string(), None, &secrets);
        }
        for seat in others {
            for path in [
                format!("{race}/seats/{seat}/decisions"),
                format!("/api/tables/{}/seats/{seat}/link.svg", player.id),
            ] {
                assert_eq!(refusal(player.visitor.get::<Value>(&path).await).code, Forbidden);
            }
        }
    }
}

#[tokio::test]
async fn others_are_sent_the_same_bytes_whichever_plan_is_made() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, kart()).await;
    let offers = ada.cockpits().remove(0).prompt.unwrap().offers;
    let mut heard = BTreeSet::new();
    for offer in &offers {
        for actions in [offer.path.clone(), vec![heatkart_rules::Action::TakeBack]] {
            ada.does(json!(Command::Act { seat: 0, decision: ada.cockpits()[0].decision, actions })).await;
            bo.hear().await;
            // Only the numbering moves on.
            let last = bo.state().last;
            let text = bo.wire.last().unwrap();
            heard.insert(text.replace(&format!("\"n\":{last}"), "").replace(&format!("\"last\":{last}"), ""));
        }
    }
    assert!(offers.len() > 2 && heard.len() == 2, "{heard:#?}");
}

#[tokio::test]
async fn a_spectator_can_arrive_at_any_point_and_can_only_watch() {
    let server = TestServer::start().await;
    let [mut ada, bo] = racers(&server, kart()).await;
    ada.moves().await;
    let mut spectator = Player::at(&server.visitor(), &ada.id).await;
    assert_eq!(spectator.view(), ada.view());
    assert!(spectator.events().eq(ada.events()) && spectator.cockpits().is_empty());
    for command in [
        json!(bo.next_move()),
        json!({"type": "chat", "text": "Boo"}),
        json!({"type": "retire", "seat": 0, "race": 0}),
    ] {
        assert_eq!(spectator.tries(command).await.unwrap_err().code, Forbidden);
    }
    assert!(tables(&spectator.visitor).await.is_empty());
}
