//! A race goes on without someone, and a bot stands in no longer than it was asked to.

use std::time::Duration;

use heatkart_table::protocol::ProblemCode::{Forbidden, Illegal};
use heatkart_table::protocol::{NewTable, TableStage};
use serde_json::{Value, json};

use crate::support::*;

fn stand_in(seat: usize) -> Value {
    json!({"type": "stand-in", "seat": seat})
}

#[tokio::test]
async fn a_live_race_goes_on_without_a_host_who_has_lost_their_browser() {
    let server = TestServer::with(|config| config.limits.table.driver_absence = Duration::ZERO).await;
    let [ada, mut bo] = racers(&server, json!({})).await;
    assert_eq!(bo.tries(stand_in(0)).await.unwrap_err().code, Forbidden);
    let lost = ada.visitor.clone();
    drop(ada);
    bo.until(|bo| !bo.table().seats[0].connected).await;
    let mut spectator = Player::at(&server.visitor(), &bo.id).await;
    assert_eq!(spectator.tries(stand_in(0)).await.unwrap_err().code, Forbidden);

    bo.does(stand_in(0)).await;
    while bo.round() < 3 {
        bo.moves_when_due().await;
    }
    assert!(!bo.table().host && bo.notices().contains(&"Ada is away, so a bot drives until they are back."));
    let mut ada = Player::at(&lost, &bo.id).await;
    ada.does(json!({"type": "come-back", "seat": 0})).await;
    assert!(ada.table().host && ada.table().owner);
    assert!(play_to_the_end(&mut [ada, bo]).await[0] > 0);
}

#[tokio::test]
async fn no_bot_stands_in_for_someone_who_is_here_has_just_left_or_holds_nobody_up() {
    let server = TestServer::start().await;
    let [mut ada, bo, mut cy] = racers(&server, json!({})).await;
    assert!(ada.tries(stand_in(1)).await.unwrap_err().message.contains("Bo is here"));
    cy.moves().await;
    drop((bo, cy));
    ada.until(|ada| ada.table().seats[1..].iter().all(|seat| !seat.connected)).await;
    assert!(ada.tries(stand_in(1)).await.unwrap_err().message.contains("a bot can drive in"));
    assert!(ada.tries(stand_in(2)).await.unwrap_err().message.contains("not waiting for Cy"));
}

#[tokio::test]
async fn a_driver_cannot_cut_short_a_clock_of_days() {
    let server = TestServer::with(|config| config.limits.table.driver_absence = Duration::ZERO).await;
    let mut table = lobby(1, json!({}));
    table.setup.clock = Some(24 * 3600);
    let [ada, mut bo] = gather(&server, table).await;
    drop(ada);
    bo.until(|bo| !bo.table().seats[0].connected).await;
    let problem = bo.tries(stand_in(0)).await.unwrap_err();
    assert!(problem.code == Illegal && problem.message.contains("until the clock runs out"), "{problem}");
}

fn season(seats: Value) -> NewTable {
    let races = vec![json!({"track": "baby-park", "event": "chicanes"}); 2];
    let setup = json!({"programme": {"type": "custom-season", "races": races}, "options": {"laps": 1}});
    serde_json::from_value(json!({"setup": setup, "seats": seats})).unwrap()
}

#[tokio::test]
async fn a_hand_over_ends_with_its_race_and_a_season_s_standings_outlast_a_rematch() {
    let mut server = TestServer::start().await;
    let mut ada = Player::create(&server, season(json!([person("Ada"), bot()]))).await;
    for (race, next) in ["next-race", "rematch"].into_iter().enumerate() {
        ada.does(json!({"type": "hand-over", "seat": 0, "level": "club"})).await;
        ada.until(|ada| ada.table().stage != TableStage::Racing).await;
        assert_eq!(ada.table().seats[0].level, None);
        let result = ada.table().season.clone().unwrap();
        ada.does(json!({"type": next, "after": race})).await;
        assert!(ada.due_move().await.is_some());
        if next == "rematch" {
            server.restart(|_| {}).await;
            let later = ada.again_at(server.port).await;
            let kept = json!([{"first_race": 0, "races": result.races, "standings": result.standings}]);
            assert_eq!((json!(later.table().past_seasons), result.run), (kept, 2));
            assert_eq!(later.table().season.as_ref().unwrap().run, 0);
        }
    }
}

#[tokio::test]
async fn the_bot_of_a_removed_driver_stays_for_the_rematch_and_the_table_is_told() {
    let server = TestServer::start().await;
    let [mut ada, _bo] = racers(&server, json!({})).await;
    ada.does(json!({"type": "remove", "seat": 1})).await;
    ada.finishes().await;
    ada.does(json!({"type": "rematch", "after": 0})).await;
    assert_eq!(ada.notices().last(), Some(&"Bo starts with a bot at the wheel."));
    ada.finishes().await;
}
