//! Nothing that was answered is ever lost.

use std::time::Duration;

use heatkart_server::client::Visitor;
use heatkart_table::protocol::ProblemCode::{Damaged, Stale, Storage};
use heatkart_table::protocol::{Command, Replay, TableStage};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::*;

/// Plays, and races again, until the connection breaks. Returns the moves that were answered.
async fn play_until_cut_off(player: &mut Player) -> Vec<Command> {
    let mut answered = Vec::new();
    loop {
        let finished = player.table().stage == TableStage::Finished;
        let rematch = finished.then(|| Command::Rematch { after: player.race().number });
        let outcome = match rematch.or(player.next_move()) {
            Some(command) => player.attempt(json!(command)).await.map(|answer| {
                answer.unwrap();
                answered.push(command);
            }),
            None => player.try_hear().await.map(drop),
        };
        if outcome.is_err() {
            return answered;
        }
    }
}

#[tokio::test]
async fn a_hundred_kills_at_random_moments_lose_nothing_that_was_answered_or_told() {
    let folder = tempfile::tempdir().unwrap();
    let start = async || serve_on(folder.path()).await;
    let mut server = start().await;
    let visitor = Visitor::new(server.port());
    let id = visitor.create(&race(json!([person("Ada"), person("Bo"), bot()]), kart())).await.unwrap();
    let mut player = Player::at(&visitor, &id).await;
    let mut rng = SmallRng::seed_from_u64(1);

    for _ in 0..100 {
        // Counted from an answer, so that even a slow machine is killed in the midst of play.
        let first = match player.table().stage {
            TableStage::Finished => Command::Rematch { after: player.race().number },
            _ => player.due_move().await.unwrap_or(Command::Rematch { after: player.race().number }),
        };
        player.does(json!(first)).await;
        let delay = Duration::from_micros(rng.random_range(0..20_000));
        let kill = async {
            tokio::time::sleep(delay).await;
            server.kill().await.unwrap();
        };
        let (answered, ()) = tokio::join!(play_until_cut_off(&mut player), kill);

        server = start().await;
        player.visitor = player.visitor.moved_to(server.port());
        player.reconnect().await;
        for command in answered.into_iter().chain([first]) {
            assert_eq!(player.tries(json!(command)).await.unwrap_err().code, Stale, "{command:?} was lost");
        }
    }

    // What the client pieced together across every crash is what the disk holds.
    let stored: Value = player.visitor.get(&format!("/api/tables/{id}?since=0")).await.unwrap();
    player.catch_up().await;
    let stored = stored["log"].as_array().unwrap();
    assert!(stored.len() > 100 && json!(player.log[..stored.len()]) == json!(stored));
}

#[tokio::test]
async fn after_a_restart_the_race_goes_on_from_the_same_decision() {
    let mut server = TestServer::start().await;
    let mut player = Player::create(&server, race(json!([person("Ada"), person("Bo")]), everything())).await;
    for _ in 0..12 {
        player.moves().await;
        player.moves().await;
        let before = player.picture();
        server.restart(|_| {}).await;
        player = player.again_at(server.port).await;
        assert_eq!(player.picture(), before);
    }
}

#[tokio::test]
async fn a_full_disk_refuses_the_action_and_leaves_the_table_intact() {
    let mut server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada"), person("Bo")]), kart())).await;
    // SQLite takes this as "no larger than now", and then fails as it does on a full disk.
    server.restart(|config| config.limits.database_bytes = 4096).await;
    ada = ada.again_at(server.port).await;
    let (problem, before, command) = loop {
        let (before, command) = (ada.picture(), json!(ada.next_move().unwrap()));
        if let Err(problem) = ada.tries(command.clone()).await {
            break (problem, before, command);
        }
    };
    assert_eq!(problem.code, Storage);
    assert!(
        problem.message.contains("nothing was changed") && problem.message.contains("disk is full"),
        "{problem}"
    );
    assert_eq!(ada.picture(), before);
    assert_eq!(Player::at(&ada.visitor, &ada.id).await.picture(), before);

    server.restart(|_| {}).await;
    ada = ada.again_at(server.port).await;
    assert_eq!(ada.picture(), before);
    ada.does(command).await;
}

#[tokio::test]
async fn one_damaged_table_stops_no_other_and_keeps_its_replay() {
    let mut server = TestServer::start().await;
    let new = race(json!([person("Ada")]), json!({}));
    let mut damaged = Player::create(&server, new.clone()).await;
    damaged.finishes().await;
    let sound = damaged.visitor.create(&new).await.unwrap();
    server.stop().await;
    // The worst kind of damage leaves the JSON readable.
    let damage = "UPDATE snapshots SET json = replace(json, '\"lane\":0', '\"lane\":9') WHERE table_id = ?";
    server.database().execute(damage, [&damaged.id]).unwrap();
    server.restart(|_| {}).await;

    let (ada, path) = (damaged.visitor.moved_to(server.port), format!("/api/tables/{}", damaged.id));
    assert_eq!(Player::turned_away(&ada, &damaged.id).await.code, Damaged);
    assert_eq!(
        tables(&ada).await.iter().map(|it| it.stage).collect::<Vec<_>>(),
        [TableStage::Racing, TableStage::Damaged]
    );
    Player::at(&ada, &sound).await.moves().await;
    ada.get::<Replay>(&format!("{path}/races/0")).await.unwrap();
    ada.delete(&path).await.unwrap();
    assert_eq!(tables(&ada).await.len(), 1);
}

#[tokio::test]
async fn a_race_whose_log_is_damaged_can_still_be_finished() {
    let server = TestServer::start().await;
    let ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    assert_eq!(server.database().execute("UPDATE history SET entries = '['", []).unwrap(), 1);
    let mut back = [Player::at(&ada.visitor, &ada.id).await];
    assert!(back[0].log.is_empty());
    play_to_the_end(&mut back).await;
    assert_eq!(back[0].table().stage, TableStage::Finished);
}

#[tokio::test]
async fn a_backup_of_a_live_database_can_be_raced_on_elsewhere() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), kart())).await;
    ada.moves().await;
    let elsewhere = tempfile::tempdir().unwrap();
    let copy = elsewhere.path().join("heatkart.db");
    let backup =
        || heatkart(&["backup", copy.to_str().unwrap(), "--data", server.folder().to_str().unwrap()]);
    let (succeeded, said) = backup();
    assert!(succeeded, "{said}");
    let then = ada.picture();
    ada.moves().await;
    let (succeeded, said) = backup();
    assert!(!succeeded && said.contains("already exists"), "{said}");

    let restored = serve_on(elsewhere.path()).await;
    let mut ada = ada.again_at(restored.port()).await;
    assert_eq!(ada.picture(), then);
    ada.moves().await;
}

#[tokio::test]
async fn bots_finish_a_race_that_nobody_is_watching() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    ada.create(&race(json!([bot(), bot(), {"type": "legend"}]), kart())).await.unwrap();
    eventually(async || tables(&ada).await[0].stage == TableStage::Finished).await;
}
