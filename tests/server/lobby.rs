//! Gathering for an online race.

use std::time::Duration;

use heatkart_table::protocol::ProblemCode::{Forbidden, Illegal, Invalid, NotFound, Stale};
use heatkart_table::protocol::{Character, Replay, SeatKind, TableStage};
use http::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn friends_join_by_link_and_the_host_starts_without_the_open_seats() {
    let server = TestServer::with(|config| config.public_url = "https://race.example.org".parse().ok()).await;
    let mut ada = Player::create(&server, lobby(4, json!({}))).await;
    assert_eq!(ada.table().invite, Some(format!("https://race.example.org/t/{}", ada.id)));
    let qr = ada.visitor.fetch(Method::GET, &format!("/api/tables/{}/invite.svg", ada.id), &[], vec![]).await;
    assert_eq!(qr.unwrap().headers()["content-type"], "image/svg+xml");

    let mut sofa = Player::at(&server.visitor(), &ada.id).await;
    assert_eq!(sofa.does(join("Bo")).await.seat, Some(1));
    assert_eq!(sofa.does(join("Cy")).await.seat, Some(2));
    sofa.does(json!({"type": "rename", "seat": 2, "name": "Cyd", "colour": 9})).await;
    ada.does(json!({"type": "set-seat", "seat": 4, "to": {"type": "legend"}})).await;
    ada.does(json!({"type": "set-seat", "seat": 5, "to": bot()})).await;
    ada.does(json!({"type": "start"})).await;

    sofa.catch_up().await;
    assert_eq!(sofa.names(), ["Ada", "Bo", "Cyd", "Legend 1", "Piston"]);
    assert_eq!(sofa.table().seats.iter().map(|seat| seat.colour).collect::<Vec<_>>(), [0, 1, 9, 2, 3]);
    assert_eq!(sofa.cockpits().iter().map(|cockpit| cockpit.seat).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(sofa.tries(join("Di")).await.unwrap_err().code, Stale);
}

#[tokio::test]
async fn two_people_taking_the_last_seat_get_one_seat_and_one_clear_message() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, lobby(1, json!({}))).await;
    let mut bo = Player::at(&server.visitor(), &ada.id).await;
    let mut cy = Player::at(&server.visitor(), &ada.id).await;
    let (winner, problem) = match tokio::join!(bo.tries(join("Bo")), cy.tries(join("Cy"))) {
        (Ok(_), Err(problem)) => ("Bo", problem),
        (Err(problem), Ok(_)) => ("Cy", problem),
        both => panic!("{both:?}"),
    };
    assert_eq!(problem.message, "Every seat has been taken. You can stay and watch.");
    ada.catch_up().await;
    assert_eq!(ada.names(), ["Ada", winner]);
}

#[tokio::test]
async fn no_two_seats_share_a_name_or_a_colour() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, lobby(1, json!({}))).await;
    for (name, colour, code) in
        [(" ADA ", 5, Illegal), ("Bo", 0, Illegal), ("Bo", 12, Invalid), (" ", 5, Invalid)]
    {
        let refused = ada.tries(json!({"type": "join", "name": name, "colour": colour})).await;
        assert_eq!(refused.unwrap_err().code, code, "{name} {colour}");
    }
}

#[tokio::test]
async fn a_chosen_character_is_shown_to_everyone_and_stays_with_the_race() {
    use Character::{Owl, Robot, Yeti};
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, lobby(1, json!({}))).await;
    let mut bo = Player::at(&server.visitor(), &ada.id).await;
    bo.does(json!({"type": "join", "name": "Bo", "character": "owl"})).await;
    // A program that knows nothing of characters does not take one away.
    bo.does(json!({"type": "rename", "seat": 1, "name": "Bob", "colour": 4})).await;
    ada.does(json!({"type": "rename", "seat": 0, "name": "Ada", "colour": 0, "character": "yeti"})).await;
    let robot = json!({"type": "bot", "level": "rookie", "character": "robot"});
    ada.does(json!({"type": "set-seat", "seat": 2, "to": robot})).await;
    ada.does(json!({"type": "set-seat", "seat": 3, "to": bot()})).await;
    ada.does(json!({"type": "start"})).await;

    let cast = [Some(Yeti), Some(Owl), Some(Robot), None];
    bo.catch_up().await;
    assert_eq!(bo.table().seats.iter().map(|seat| seat.character).collect::<Vec<_>>(), cast);
    let mut players = [ada, bo];
    play_to_the_end(&mut players).await;
    let [ada, _] = &players;
    let replay: Replay = ada.visitor.get(&format!("/api/tables/{}/races/0", ada.id)).await.unwrap();
    assert_eq!(replay.race.drivers.iter().map(|driver| driver.character).collect::<Vec<_>>(), cast);
}

#[tokio::test]
async fn a_lobby_outlasts_all_its_connections_and_its_time_in_memory() {
    let server = TestServer::with(|config| config.limits.idle = Duration::from_millis(1)).await;
    let ada = Player::create(&server, lobby(2, json!({}))).await;
    let mut bo = Player::at(&server.visitor(), &ada.id).await;
    bo.does(join("Bo")).await;
    let (id, visitor) = (bo.id.clone(), bo.visitor.clone());
    drop((ada, bo));
    // Longer than a round of housekeeping.
    tokio::time::sleep(Duration::from_millis(700)).await;

    let bo = Player::at(&visitor, &id).await;
    assert_eq!(bo.names(), ["Ada", "Bo", ""]);
    assert!(bo.table().seats[1].mine && bo.table().stage == TableStage::Lobby);
}

#[tokio::test]
async fn a_lobby_that_never_starts_expires_and_a_race_does_not() {
    let mut server = TestServer::start().await;
    let ada = server.visitor();
    let waiting = ada.create(&lobby(1, json!({}))).await.unwrap();
    let racing = ada.create(&race(json!([person("Ada")]), json!({}))).await.unwrap();
    server.restart(|config| config.limits.table.lobby_life = Duration::ZERO).await;

    // This one is never opened, so only housekeeping can find it.
    let ada = ada.moved_to(server.port);
    ada.create(&lobby(1, json!({}))).await.unwrap();
    eventually(async || tables(&ada).await.len() == 2).await;
    eventually(async || ada.get::<serde_json::Value>(&format!("/api/tables/{waiting}")).await.is_err()).await;
    assert_eq!(Player::turned_away(&ada, &waiting).await.code, NotFound);
    assert_eq!(tables(&ada).await.iter().map(|table| &table.id).collect::<Vec<_>>(), [&racing]);
}

#[tokio::test]
async fn only_the_host_has_the_hosts_powers_until_they_are_passed_on() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, lobby(2, json!({}))).await;
    let mut bo = Player::at(&server.visitor(), &ada.id).await;
    bo.does(join("Bo")).await;
    let mut setup = ada.table().setup.clone();
    setup.clock = Some(60);
    let powers = [
        json!({"type": "configure", "setup": setup}),
        json!({"type": "set-seat", "seat": 2, "to": bot()}),
        json!({"type": "pause", "paused": true}),
        json!({"type": "new-link", "seat": 0}),
        json!({"type": "remove", "seat": 0}),
        json!({"type": "pass-host", "seat": 1}),
        json!({"type": "start"}),
    ];
    for power in &powers {
        assert_eq!(bo.tries(power.clone()).await.unwrap_err().code, Forbidden, "{power}");
    }
    ada.does(json!({"type": "pass-host", "seat": 1})).await;
    for power in powers {
        assert_eq!(ada.tries(power.clone()).await.unwrap_err().code, Forbidden, "{power}");
        bo.does(power).await;
    }
    assert_eq!((bo.names(), bo.table().setup.clock), (vec!["Bo", "Piston"], Some(60)));
}

#[tokio::test]
async fn the_host_cannot_fill_a_seat_that_someone_has_just_taken() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, lobby(1, json!({}))).await;
    let mut bo = Player::at(&server.visitor(), &ada.id).await;
    bo.does(join("Bo")).await;
    let fill = json!({"type": "set-seat", "seat": 1, "to": bot()});
    assert_eq!(ada.tries(fill.clone()).await.unwrap_err().message, "Bo has that seat. Remove them first.");
    bo.does(json!({"type": "leave", "seat": 1})).await;
    ada.does(fill).await;
    assert_eq!(ada.table().seats[1].kind, SeatKind::Bot);
}

#[tokio::test]
async fn a_random_season_is_drawn_again_only_when_what_it_is_drawn_from_changes() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, lobby(1, json!({}))).await;
    let mut calendar = async |races: usize, clock: Option<u32>, options: serde_json::Value| {
        let setup = json!({"programme": {"type": "random-season", "races": races}, "clock": clock, "options": options});
        ada.does(json!({"type": "configure", "setup": setup})).await;
        json!(ada.table().season.as_ref().unwrap().races)
    };
    let drawn = calendar(8, None, json!({})).await;
    assert_eq!(calendar(8, Some(60), json!({})).await, drawn);
    assert_eq!(calendar(8, Some(60), json!({"laps": 1, "items": true})).await, drawn);
    assert_eq!(calendar(3, Some(60), json!({})).await.as_array().unwrap().len(), 3);
}

#[tokio::test]
async fn a_name_must_show_and_tell_its_driver_from_the_others() {
    let server = TestServer::start().await;
    let ada = Player::create(&server, lobby(3, json!({}))).await;
    let mut guest = Player::at(&server.visitor(), &ada.id).await;
    for (names, cause) in [
        (&["\u{200b}", "\u{3164}\u{3164}", "\u{2800} \u{feff}", "\u{301}", "\u{e0041}"][..], "can be seen"),
        (&["You", " you ", "Y\u{200d}OU"], "Others will read"),
        (&["ada", "Ada\u{200b}"], "already at this table"),
    ] {
        for name in names {
            let problem = guest.tries(join(name)).await.unwrap_err();
            assert!(problem.message.contains(cause), "{name:?}: {problem}");
        }
    }
    for name in ["👩‍🚀", "รี", "รู"] {
        guest.does(join(name)).await;
    }
    server.visitor().create(&race(json!([person("You")]), json!({}))).await.unwrap();
}
