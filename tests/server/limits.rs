//! Past a limit, a refusal comes at once and harms nobody else.

use std::io::Write;
use std::time::Duration;

use heatkart_server::client::Visitor;
use heatkart_server::{Capacity, Config};
use heatkart_table::protocol::ProblemCode::{Invalid, TooLarge, TooMany};
use heatkart_table::protocol::{Happening, ServerMessage};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn oversized_bodies_uploads_and_messages_are_refused() {
    let server = TestServer::with(|Config { limits, .. }| {
        (limits.routes.message_bytes, limits.routes.upload_bytes, limits.race_file_bytes) =
            (2048, 4096, 4096);
    })
    .await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    for (path, bytes, code) in [
        ("/api/tables", 2049, TooLarge),
        ("/api/workshop/import", 4097, TooLarge),
        ("/api/replays", 4096, Invalid),
        ("/api/replays", 4097, TooLarge),
        ("/api/replays", 16 << 20, TooLarge),
    ] {
        let answer = server.visitor().call::<Value>(Method::POST, path, vec![b' '; bytes]).await;
        assert_eq!(refusal(answer).code, code, "{bytes} bytes to {path}");
    }
    ada.socket.send_text(" ".repeat(2049)).await.unwrap();
    assert!(ada.socket.receive().await.is_err());
    assert!(Player::at(&ada.visitor, &ada.id).await.next_move().is_some());
}

#[tokio::test]
async fn a_malformed_message_is_answered_with_its_cause_and_the_socket_stays_open() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    for (text, expected_id, cause) in [
        ("nonsense", None, "expected"),
        (r#"{"id":7,"command":{"type":"fly"}}"#, Some(7), "unknown variant `fly`"),
    ] {
        ada.socket.send_text(text.to_owned()).await.unwrap();
        let ServerMessage::Refused { id, problem } = ada.hear().await else {
            panic!("{text} was not refused")
        };
        assert!(id == expected_id && problem.code == Invalid && problem.message.contains(cause), "{problem}");
    }
    ada.moves().await;
}

#[tokio::test]
async fn a_device_that_floods_is_refused_and_others_are_not() {
    let server = TestServer::with(|config| config.limits.device_rate = 1).await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    let hello = json!({"type": "chat", "text": "Hello"});
    let mut accepted = 0;
    let problem = loop {
        match ada.tries(hello.clone()).await {
            Ok(_) if accepted < 1000 => accepted += 1,
            outcome => break outcome.unwrap_err(),
        }
    };
    assert!(problem.code == TooMany && accepted >= 8, "{problem} after {accepted}");
    assert!(problem.message.contains("one device may send 1 a second"), "{problem}");
    assert!(tables(&server.visitor()).await.is_empty());
}

#[tokio::test]
async fn an_address_that_floods_is_refused_whatever_devices_it_makes_up() {
    let server = TestServer::with(|config| config.limits.address_rate = 1).await;
    for _ in 0..1000 {
        if let Err(refused) = server.visitor().get::<Value>("/api/tables").await {
            return assert_eq!(refusal::<()>(Err(refused)).code, TooMany);
        }
    }
    panic!("no request was refused");
}

#[tokio::test]
async fn there_is_a_limit_to_the_tables_of_a_device_and_of_the_server() {
    let server =
        TestServer::with(|config| (config.limits.device_tables, config.limits.open_tables) = (2, 3)).await;
    let (ada, bo, table) = (server.visitor(), server.visitor(), lobby(1, json!({})));
    ada.create(&table).await.unwrap();
    let spare = ada.create(&table).await.unwrap();
    assert!(refusal(ada.create(&table).await).message.contains("can keep 2 tables"));
    bo.create(&table).await.unwrap();
    assert!(refusal(bo.create(&table).await).message.contains("limit of 3 unfinished tables"));
    ada.delete(&format!("/api/tables/{spare}")).await.unwrap();
    bo.create(&table).await.unwrap();
}

#[tokio::test]
async fn a_server_whose_moves_are_slow_takes_no_new_table_and_plays_on() {
    let capacity = Capacity { moves: 1, spell: Duration::MAX, slow: Duration::ZERO };
    let server = TestServer::with(|config| config.limits.capacity = capacity).await;
    let table = || race(json!([person("Ada")]), json!({}));
    let mut ada = Player::create(&server, table()).await;
    server.visitor().create(&table()).await.unwrap();
    ada.moves().await;
    let full = refusal(server.visitor().create(&table()).await);
    assert!(full.code == TooMany && full.message.contains("keep quick"), "{full:?}");
    ada.moves().await;
}

#[tokio::test]
async fn abandoned_races_do_not_fill_the_server() {
    let server = TestServer::with(|config| config.limits.open_tables = 1).await;
    let (ada, table) = (server.visitor(), race(json!([person("Ada")]), json!({})));
    let abandoned = ada.create(&table).await.unwrap();
    assert_eq!(refusal(ada.create(&table).await).code, TooMany);
    server.database().execute("UPDATE snapshots SET updated = updated - 31 * 86400000", []).unwrap();
    ada.create(&table).await.unwrap();
    Player::at(&ada, &abandoned).await.moves().await;
}

#[tokio::test]
async fn a_race_of_too_many_spaces_is_refused() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let track = json!({"name": "Long", "length": 102, "laps": 99, "corners": [{"at": 20, "limit": 3}]});
    ada.put("/api/tracks/long", &track).await.unwrap();
    let table = |options| {
        let setup = json!({"programme": {"type": "race", "track": "long"}, "options": options});
        serde_json::from_value(json!({"setup": setup, "seats": [person("Ada")]})).unwrap()
    };
    assert!(refusal(ada.create(&table(json!({}))).await).message.contains("10000 spaces at most"));
    ada.create(&table(json!({"laps": 98}))).await.unwrap();
}

#[tokio::test]
async fn an_upload_gives_its_place_back_and_none_is_read_without_one() {
    for (uploads, code) in [(1, Invalid), (0, TooMany)] {
        let server = TestServer::with(|config| config.limits.uploads = uploads).await;
        for _ in 0..2 {
            let answer =
                server.visitor().call::<Value>(Method::POST, "/api/replays", vec![b' '; 1 << 20]).await;
            assert_eq!(refusal(answer).code, code);
        }
    }
}

#[tokio::test]
async fn one_device_s_stalled_uploads_leave_room_for_another_s() {
    let server = TestServer::start().await;
    let token = "stalledstalledstalled";
    let upload =
        async |visitor: Visitor| refusal(visitor.call::<Value>(Method::POST, "/api/replays", vec![]).await);
    let mut stalled = Vec::new();
    while !upload(Visitor::with_token(server.port, token)).await.message.contains("can have 4") {
        assert!(stalled.len() < 100, "the device was never refused");
        let mut stream = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        let head = format!("POST /api/replays HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}");
        write!(stream, "{head}\r\nContent-Length: 100\r\n\r\n{{").unwrap();
        stalled.push(stream);
    }
    assert_eq!(upload(server.visitor()).await.code, Invalid);
}

#[tokio::test]
async fn a_crowd_of_spectators_is_capped_and_cannot_keep_a_driver_out() {
    let server = TestServer::with(|config| config.limits.table_sockets = 2).await;
    let ada = Player::create(&server, lobby(1, json!({}))).await;
    let _crowd = (Player::at(&server.visitor(), &ada.id).await, Player::at(&server.visitor(), &ada.id).await);
    assert_eq!(Player::turned_away(&server.visitor(), &ada.id).await.code, TooMany);
    assert!(Player::at(&ada.visitor, &ada.id).await.table().host);
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_while_the_others_go_on() {
    // 4 kB a line: more in all than the system's buffers and the server's backlog hold.
    const LINES: usize = 5000;
    let server = TestServer::start().await;
    let [mut ada, mut stalled] = racers(&server, json!({})).await;
    let mut said = 0;
    while ada.table().seats[1].connected {
        assert!(said < LINES, "the stalled client was never dropped");
        ada.does(json!({"type": "chat", "text": "🏁".repeat(1000)})).await;
        said += 1;
    }
    ada.moves().await;

    stalled.reconnect().await;
    let heard = stalled.log.iter().filter(|entry| matches!(entry.happening, Happening::Chat { .. }));
    assert_eq!(heard.count(), said);
}
