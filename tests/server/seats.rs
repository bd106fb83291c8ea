//! A seat stays with its person, through reloads, tabs and changes of device.

use std::time::Duration;

use heatkart_table::protocol::ProblemCode::{Forbidden, Stale};
use heatkart_table::protocol::{TableStage, TableSummary};
use serde_json::{Value, json};

use crate::support::*;

fn claim(link: &str) -> Value {
    json!({"type": "claim", "key": link.split_once("#seat=").unwrap().1})
}

#[tokio::test]
async fn a_reload_whose_old_socket_closes_last_keeps_the_seat_and_the_plan() {
    let server = TestServer::start().await;
    let [mut old, mut bo] = racers(&server, json!({})).await;
    old.moves().await;
    let planned = json!(old.cockpits());

    let mut new = Player::at(&old.visitor, &old.id).await;
    drop(old);
    new.catch_up().await;
    assert_eq!(json!(new.cockpits()), planned);
    assert!(new.cockpits()[0].can_take_back);
    bo.catch_up().await;
    assert!(bo.table().seats[0].connected);
    assert_eq!(bo.state().waiting, [1]);

    drop(new);
    bo.until(|bo| !bo.table().seats[0].connected).await;
}

#[tokio::test]
async fn two_tabs_on_one_seat_stay_in_step_and_resuming_twice_is_harmless() {
    let server = TestServer::start().await;
    let long = race(json!([person("Ada"), bot()]), json!({"items": true, "laps": 20}));
    let first = Player::create(&server, long).await;
    let second = Player::at(&first.visitor, &first.id).await;
    let mut tabs = [first, second];
    for turn in 0..20 {
        tabs[turn % 2].moves_when_due().await;
        for tab in &mut tabs {
            tab.catch_up().await;
            tab.until(|tab| tab.state().waiting == [0]).await;
        }
        if turn % 5 == 0 {
            tabs[0].reconnect().await;
            tabs[0].reconnect().await;
        }
        assert_eq!(tabs[0].picture(), tabs[1].picture());
        assert_eq!(json!(tabs[0].log), json!(tabs[1].log));
    }
    let both = tabs[0].next_move().unwrap();
    let [first, second] = &mut tabs;
    let answers = tokio::join!(first.tries(json!(both)), second.tries(json!(both)));
    assert!(matches!(&answers, (Ok(_), Err(late)) | (Err(late), Ok(_)) if late.code == Stale), "{answers:?}");
}

#[tokio::test]
async fn a_client_that_was_away_gets_exactly_what_it_missed() {
    let server = TestServer::start().await;
    let mut here = Player::create(&server, race(json!([person("Ada"), bot()]), kart())).await;
    let mut away = Player::at(&here.visitor, &here.id).await;
    here.finishes().await;
    away.reconnect().await;
    assert_eq!(json!(away.log), json!(here.log));
    let numbers = here.log.iter().filter(|entry| !is_secret(entry)).map(|entry| entry.n);
    assert!(numbers.eq(1..=here.state().last));
}

#[tokio::test]
async fn a_private_link_moves_a_seat_and_its_roles_to_another_device() {
    let server = TestServer::start().await;
    let mut laptop = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    let link = laptop.table().seats[0].link.clone().unwrap();
    let phone = server.visitor();
    let wrong = serde_json::from_value(claim(&format!("{link}x"))).unwrap();
    assert_eq!(refusal(phone.command(&laptop.id, wrong).await).code, Forbidden);

    phone.command(&laptop.id, serde_json::from_value(claim(&link)).unwrap()).await.unwrap();
    let phone = Player::at(&phone, &laptop.id).await;
    assert!(phone.table().host && phone.table().owner);
    assert_eq!(json!(phone.cockpits()), json!(laptop.cockpits()));
    laptop.closed().await;
    assert!(tables(&laptop.visitor).await.is_empty());
}

#[tokio::test]
async fn a_shared_device_keeps_its_roles_while_it_has_a_seat() {
    let server = TestServer::start().await;
    let mut laptop = Player::create(&server, race(json!([person("Ada"), person("Bo")]), json!({}))).await;
    let link = laptop.table().seats[0].link.clone().unwrap();
    server.visitor().command(&laptop.id, serde_json::from_value(claim(&link)).unwrap()).await.unwrap();
    laptop.until(|laptop| !laptop.table().seats[0].mine).await;
    assert!(laptop.table().host && laptop.table().owner);
}

#[tokio::test]
async fn a_driver_can_take_over_only_from_a_host_who_has_long_been_away() {
    let mut server = TestServer::start().await;
    let [ada, mut bo] = racers(&server, json!({})).await;
    let take = json!({"type": "take-host"});
    assert!(bo.tries(take.clone()).await.unwrap_err().message.contains("host is here"));
    drop(ada);
    bo.until(|bo| !bo.table().seats[0].connected).await;
    assert!(bo.tries(take.clone()).await.unwrap_err().message.contains("in 72 hours"));

    server.restart(|config| config.limits.table.host_absence = Duration::ZERO).await;
    let mut spectator = Player::at(&server.visitor(), &bo.id).await;
    assert_eq!(spectator.tries(take.clone()).await.unwrap_err().code, Forbidden);
    let mut bo = bo.again_at(server.port).await;
    bo.does(take).await;
    assert!(bo.table().host && !bo.table().owner);
    bo.does(json!({"type": "remove", "seat": 0})).await;
}

#[tokio::test]
async fn a_new_link_shuts_out_the_lost_device_and_the_old_link() {
    let server = TestServer::start().await;
    let [mut ada, mut lost] = racers(&server, json!({})).await;
    let (old_link, old_move) = (lost.table().seats[1].link.clone().unwrap(), lost.next_move());
    let new_link = ada.does(json!({"type": "new-link", "seat": 1})).await.link.unwrap();
    assert_eq!(lost.tries(json!(old_move)).await.unwrap_err().code, Forbidden);
    assert_eq!(lost.tries(claim(&old_link)).await.unwrap_err().code, Forbidden);
    assert!(lost.cockpits().is_empty());

    let mut bo = Player::at(&server.visitor(), &ada.id).await;
    assert_eq!(bo.does(claim(&new_link)).await.seat, Some(1));
    bo.moves().await;
    assert!(!bo.table().host);
}

#[tokio::test]
async fn a_link_that_has_moved_a_seat_cannot_take_it_back() {
    let server = TestServer::start().await;
    let [_ada, mut laptop] = racers(&server, json!({})).await;
    let link = laptop.table().seats[1].link.clone().unwrap();
    let mut phone = Player::at(&server.visitor(), &laptop.id).await;
    for _double_tap in 0..2 {
        assert_eq!(phone.does(claim(&link)).await.seat, Some(1));
    }
    assert_eq!(laptop.tries(claim(&link)).await.unwrap_err().code, Forbidden);
    laptop.does(claim(phone.table().seats[1].link.as_ref().unwrap())).await;
    assert_eq!(phone.tries(claim(&link)).await.unwrap_err().code, Forbidden);
}

#[tokio::test]
async fn an_owner_who_is_shut_out_cannot_delete_the_table() {
    let server = TestServer::start().await;
    for command in ["new-link", "remove"] {
        let [mut lost, mut bo] = racers(&server, json!({})).await;
        lost.does(json!({"type": "pass-host", "seat": 1})).await;
        let link = bo.does(json!({"type": command, "seat": 0})).await.link;
        let path = format!("/api/tables/{}", bo.id);
        assert_eq!(refusal(lost.visitor.delete(&path).await).code, Forbidden);
        assert!(tables(&lost.visitor).await.is_empty() && bo.table().owner);
        if let Some(link) = link {
            let mut ada = Player::at(&server.visitor(), &bo.id).await;
            ada.does(claim(&link)).await;
            assert!(ada.table().owner && !ada.table().host);
        }
    }
}

#[tokio::test]
async fn the_table_is_told_when_the_host_takes_a_rival_s_seat() {
    let server = TestServer::start().await;
    let [mut ada, _bo, mut cy] = racers(&server, json!({})).await;
    let link = ada.does(json!({"type": "new-link", "seat": 1})).await.link.unwrap();
    ada.does(claim(&link)).await;
    cy.catch_up().await;
    assert_eq!(
        cy.notices().last(),
        Some(&"Bo is now on the device of the host, Ada, who can see that hand.")
    );
}

#[tokio::test]
async fn a_bot_drives_on_for_a_player_whom_the_host_removes() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, json!({})).await;
    ada.does(json!({"type": "remove", "seat": 1})).await;
    assert_eq!(bo.tries(json!({"type": "come-back", "seat": 1})).await.unwrap_err().code, Forbidden);
    ada.finishes().await;
}

#[tokio::test]
async fn a_driver_can_hand_over_to_a_bot_and_come_back() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, json!({})).await;
    bo.does(json!({"type": "hand-over", "seat": 1, "level": "club"})).await;
    while ada.round() < 3 {
        ada.moves_when_due().await;
    }
    bo.does(json!({"type": "come-back", "seat": 1})).await;
    assert_eq!(bo.table().seats[1].level, None);
    let mut players = [ada, bo];
    assert!(play_to_the_end(&mut players).await[1] > 0);
}

#[tokio::test]
async fn the_race_goes_on_without_a_driver_who_retires_and_they_are_back_for_the_rematch() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, json!({})).await;
    ada.moves().await;
    let retire = json!({"type": "retire", "seat": 1, "race": 0});
    bo.does(retire.clone()).await;
    ada.finishes().await;

    let rematch = json!({"type": "rematch", "after": 0});
    assert_eq!(bo.tries(rematch.clone()).await.unwrap_err().code, Forbidden);
    ada.does(rematch.clone()).await;
    assert_eq!(ada.tries(rematch).await.unwrap_err().code, Stale);
    assert_eq!(bo.tries(retire).await.unwrap_err().code, Stale);
    assert_eq!((bo.race().number, bo.table().stage), (1, TableStage::Racing));
    bo.moves().await;
}

#[tokio::test]
async fn any_driver_can_call_the_rematch_when_the_host_has_gone() {
    let server = TestServer::start().await;
    let mut players = racers(&server, json!({})).await;
    play_to_the_end(&mut players).await;
    let [ada, mut bo] = players;
    drop(ada);
    bo.until(|bo| !bo.table().seats[0].connected).await;
    let rematch = json!({"type": "rematch", "after": 0});
    let mut spectator = Player::at(&server.visitor(), &bo.id).await;
    assert_eq!(spectator.tries(rematch.clone()).await.unwrap_err().code, Forbidden);
    bo.does(rematch).await;
}

#[tokio::test]
async fn a_reload_after_a_rematch_shows_the_earlier_chat_and_only_the_new_race() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    ada.does(json!({"type": "chat", "text": "Once more"})).await;
    ada.does(json!({"type": "retire", "seat": 0, "race": 0})).await;
    ada.does(json!({"type": "rematch", "after": 0})).await;
    let log = json!(Player::at(&ada.visitor, &ada.id).await.log);
    assert_eq!(json!([log[0]["text"], log[1]["type"], log[1]["number"]]), json!(["Once more", "race", 1]));
}

#[tokio::test]
async fn the_list_of_my_tables_says_whose_turn_it_is() {
    let server = TestServer::start().await;
    let [mut ada, bo] = racers(&server, json!({})).await;
    ada.moves().await;
    let line =
        |list: Vec<TableSummary>| list.into_iter().map(|it| (it.my_turn, it.waiting, it.owner)).collect();
    let lines: [Vec<_>; 2] = [line(tables(&ada.visitor).await), line(tables(&bo.visitor).await)];
    assert_eq!(lines, [[(false, vec![1], true)], [(true, vec![1], false)]]);
}
