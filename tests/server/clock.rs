//! The turn clock.

use std::collections::BTreeSet;
use std::time::Duration;

use heatkart_table::protocol::{NewTable, TableStage};
use serde_json::{Value, json};

use crate::support::*;

async fn server() -> TestServer {
    TestServer::with(|config| config.limits.table.shortest_clock = Duration::ZERO).await
}

fn timed(seconds: u32, mut table: NewTable) -> NewTable {
    table.setup.clock = Some(seconds);
    table
}

fn time_outs(player: &Player) -> usize {
    player.notices().iter().filter(|text| text.contains("run out of time")).count()
}

#[tokio::test]
async fn a_clock_that_runs_out_in_any_step_lets_play_go_on() {
    let server = server().await;
    let mut steps = BTreeSet::new();
    for (deal, programme) in [
        ("snake", json!({"type": "race", "track": "baby-park"})),
        ("draft", json!({"type": "custom-season", "races": [{"track": "baby-park", "event": "corruption"}]})),
    ] {
        let mut table = timed(0, lobby(2, everything()));
        table.setup.options.garage = serde_json::from_value(json!({"deal": deal})).unwrap();
        table.setup.programme = serde_json::from_value(programme).unwrap();
        let mut players: [_; 3] = gather(&server, table).await;
        let finish =
            async |player: &mut Player| player.until(|it| it.table().stage == TableStage::Finished).await;
        futures_util::future::join_all(players.iter_mut().map(finish)).await;

        let messages = players.iter().flat_map(|player| &player.wire);
        let step = |text: &String| {
            serde_json::from_str::<Value>(text).unwrap()["cockpits"][0]["prompt"]["step"].clone()
        };
        steps.extend(messages.filter_map(|text| step(text).as_str().map(str::to_owned)));
    }
    for step in ["pick", "give-up", "swap", "plan", "item", "react", "discard"] {
        assert!(steps.contains(step), "the clock never ran out in {step}: {steps:?}");
    }
}

#[tokio::test]
async fn the_bot_takes_one_decision_and_the_seat_stays_its_drivers() {
    let server = server().await;
    let mut ada = Player::create(&server, timed(2, race(json!([person("Ada")]), json!({})))).await;
    ada.until(|ada| time_outs(ada) > 0).await;
    assert!(ada.next_move().is_some() && ada.table().seats[0].level.is_none());
    let choices = "SELECT count(*) FROM history WHERE decisions != '[]'";
    assert_eq!(server.database().query_row(choices, [], |row| row.get(0)), Ok(0));
}

#[tokio::test]
async fn a_paused_clock_does_not_run_out() {
    let server = server().await;
    let mut ada = Player::create(&server, timed(0, lobby(0, json!({})))).await;
    ada.does(json!({"type": "pause", "paused": true})).await;
    ada.does(json!({"type": "start"})).await;
    ada.moves().await;
    ada.moves().await;
    assert!(ada.table().paused && time_outs(&ada) == 0);
    ada.does(json!({"type": "pause", "paused": false})).await;
    ada.until(|ada| time_outs(ada) > 0).await;
}

#[tokio::test]
async fn the_clock_runs_after_a_restart_with_nobody_connected() {
    let mut server = server().await;
    let ada = server.visitor();
    ada.create(&timed(1, race(json!([person("Ada")]), json!({})))).await.unwrap();
    server.restart(|_| {}).await;
    let commits =
        || server.database().query_row("SELECT count(*) FROM history", [], |row| row.get::<_, u32>(0));
    let before = commits().unwrap();
    eventually(async || commits().unwrap() > before).await;
}
