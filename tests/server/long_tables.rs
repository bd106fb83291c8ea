//! However long a table plays, what it stores and sends is bounded, and its race goes on.

use heatkart_rules::{Event, Stage};
use heatkart_server::client::Visitor;
use heatkart_table::protocol::ProblemCode::{Damaged, TooLarge, TooMany};
use heatkart_table::protocol::{Entry, Happening, LogPage, NewTable, Replay, TableStage, Update};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

/// Bots that spin out at every corner, with decks that are mostly Stress.
async fn clogged(owner: &Visitor, laps: u8) -> NewTable {
    let corners: Vec<_> = (0..10).map(|corner| json!({"at": 5 + 10 * corner, "limit": 1})).collect();
    let track = json!({"name": "Clogged", "length": 100, "heat": 0, "stress": 50, "corners": corners});
    owner.put("/api/tracks/clogged", &track).await.unwrap();
    let setup = json!({"programme": {"type": "race", "track": "clogged"}, "options": {"laps": laps}});
    serde_json::from_value(json!({"setup": setup, "seats": vec![bot(); 12]})).unwrap()
}

async fn whole_log(visitor: &Visitor, id: &str) -> Vec<Entry> {
    let (mut all, mut since) = (Vec::new(), 0);
    loop {
        let LogPage { log, last } =
            visitor.get(&format!("/api/tables/{id}/log?since={since}")).await.unwrap();
        if log.is_empty() {
            return all;
        }
        all.extend(log);
        since = last;
    }
}

fn stored_bytes(server: &TestServer) -> u64 {
    let sql = "SELECT sum(octet_length(entries) + octet_length(rounds) + octet_length(decisions)
               + coalesce(length(packed_entries) + length(packed_rounds) + length(packed_decisions), 0)) FROM history";
    server.database().query_row(sql, [], |row| row.get(0)).unwrap()
}

#[tokio::test]
async fn a_long_race_is_stored_small_opens_with_its_end_and_loses_nothing() {
    let server = TestServer::with(|config| config.limits.routes.upload_bytes = 1 << 20).await;
    let owner = server.visitor();
    let id = owner.create(&NewTable { online: true, ..clogged(&owner, 4).await }).await.unwrap();
    let mut watcher = Player::at(&owner, &id).await;
    watcher.does(json!({"type": "chat", "text": "This will take a while"})).await;
    watcher.does(json!({"type": "start"})).await;
    while watcher.table().stage != TableStage::Finished {
        watcher.hear().await;
    }
    let told = json!(watcher.log).to_string().len();
    assert!(told > 3 << 20 && stored_bytes(&server) < told as u64 / 5, "{told} bytes");
    let is_passed_over = |event: &Event| matches!(event, Event::Flipped { card, .. } if !card.is_speed());
    let events: Vec<_> = watcher.events().collect();
    assert!(events.split(|event| !is_passed_over(event)).all(|run| run.len() <= 20));

    for (query, most) in [("", 3 << 19), ("?since=0", 3 << 20)] {
        let opened: Update = owner.get(&format!("/api/tables/{id}{query}")).await.unwrap();
        assert!(opened.skipped && json!(opened).to_string().len() < most);
        let (chat, end) = opened.log.split_first().unwrap();
        assert!(matches!(chat.decode().unwrap().happening, Happening::Chat { .. }));
        assert_eq!(json!(end), json!(watcher.log[watcher.log.len() - end.len()..]));
    }
    assert_eq!(json!(whole_log(&owner, &id).await), json!(watcher.log));

    let path = format!("/api/tables/{id}/races/0");
    let replay: Replay = owner.get(&path).await.unwrap();
    assert_eq!(replay.log.len(), events.len());
    let file = owner.fetch(Method::GET, &format!("{path}/export"), &[], vec![]).await.unwrap().into_body();
    let imported: Value = owner.call(Method::POST, "/api/replays", file.into()).await.unwrap();
    assert_eq!(imported, json!(replay));

    let report: Replay = owner.get(&format!("{path}/report")).await.unwrap();
    assert!(replay.rounds.len() > 200 && (100..=200).contains(&report.rounds.len()) && report.log.is_empty());
    assert_eq!(report.statistics, replay.statistics);
    let ends = |replay: &Replay| json!([replay.rounds.first(), replay.rounds.last()]);
    assert_eq!(ends(&report), ends(&replay));
}

#[tokio::test]
async fn legends_who_finish_a_long_race_in_one_change_are_read_in_pages_too() {
    let server = TestServer::start().await;
    let owner = server.visitor();
    let mut table = clogged(&owner, 90).await;
    table.seats =
        serde_json::from_value([vec![person("Ada")], vec![json!({"type": "legend"}); 11]].concat().into())
            .unwrap();
    let mut ada = Player::at(&owner, &owner.create(&table).await.unwrap()).await;
    ada.does(json!({"type": "retire", "seat": 0, "race": 0})).await;
    assert!(ada.state().skipped && ada.wire.iter().all(|message| message.len() < 4 << 20));

    let page: Value = owner.get(&format!("/api/tables/{}/log", ada.id)).await.unwrap();
    assert!(page.to_string().len() < 1 << 20);
    let log = whole_log(&owner, &ada.id).await;
    assert!(log.iter().filter(|entry| !is_secret(entry)).map(|entry| entry.n).eq(1..=ada.state().last));
}

#[tokio::test]
async fn a_reconnection_into_packed_history_gets_each_entry_and_secret_once() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada"), person("Bo"), bot()]), kart())).await;
    let mut marks = vec![(0, 0)];
    while let Some(command) = ada.due_move().await {
        marks.push((ada.state().last, ada.log.len()));
        ada.does(json!(command)).await;
    }
    let loose: u32 =
        server.database().query_row("SELECT count(loose) FROM history", [], |row| row.get(0)).unwrap();
    assert_eq!(loose, 0);
    for (since, seen) in marks.into_iter().step_by(3) {
        let missed: Update = ada.visitor.get(&format!("/api/tables/{}?since={since}", ada.id)).await.unwrap();
        assert!(!missed.skipped);
        assert_eq!(json!(missed.log), json!(ada.log[seen..]), "since {since}");
    }
    assert_eq!(json!(whole_log(&ada.visitor, &ada.id).await), json!(ada.log));
}

#[tokio::test]
async fn the_log_s_pages_hold_no_other_seat_s_secrets() {
    let server = TestServer::start().await;
    let [ada, bo] = racers(&server, kart()).await;
    let secrets = async |visitor| {
        let log = whole_log(visitor, &ada.id).await.into_iter();
        let mut seats: Vec<_> = log.filter(is_secret).map(|entry| json!(entry)["seat"].clone()).collect();
        seats.dedup();
        json!(seats)
    };
    let stranger = server.visitor();
    assert_eq!([secrets(&bo.visitor).await, secrets(&stranger).await], [json!([1]), json!([])]);
}

#[tokio::test]
async fn take_backs_and_chat_cannot_grow_a_table_past_its_limit_or_stop_its_race() {
    let server = TestServer::with(|config| config.limits.table_weight = 20_000).await;
    let mut players: [Player; 2] = racers(&server, json!({})).await;
    let [ada, bo] = &mut players;
    for line in 0..400 {
        ada.moves().await;
        let decision = ada.cockpits()[0].decision;
        ada.does(json!({"type": "act", "seat": 0, "decision": decision, "actions": [{"type": "take-back"}]}))
            .await;
        ada.does(json!({"type": "chat", "text": format!("{line} {}", "🏁".repeat(900))})).await;
        bo.catch_up().await;
    }
    assert!(stored_bytes(&server) < 20_000 + (2 << 18));
    let latecomer = Player::at(&ada.visitor, &ada.id).await;
    assert!(latecomer.state().skipped && latecomer.log.is_sorted_by_key(|entry| entry.n));
    assert!(
        latecomer.log.iter().filter(|entry| matches!(entry.happening, Happening::Chat { .. })).count() == 100
    );
    assert_eq!(latecomer.picture(), ada.picture());

    play_to_the_end(&mut players).await;
    let ada = &mut players[0];
    let replay: Replay = ada.visitor.get(&format!("/api/tables/{}/races/0", ada.id)).await.unwrap();
    assert_eq!(replay.rounds.last().unwrap().view.stage, Stage::Over);
    let problem = ada.tries(json!({"type": "rematch", "after": 0})).await.unwrap_err();
    assert!(problem.code == TooMany && problem.message.contains("Open a new one"), "{problem}");
}

#[tokio::test]
async fn a_season_of_too_many_spaces_is_refused() {
    let server = TestServer::start().await;
    let season = |laps: u8| {
        let races = vec![json!({"track": "usa", "event": "chicanes"}); 20];
        let setup =
            json!({"programme": {"type": "custom-season", "races": races}, "options": {"laps": laps}});
        serde_json::from_value(json!({"setup": setup, "seats": [person("Ada")]})).unwrap()
    };
    let problem = refusal(server.visitor().create(&season(15)).await);
    assert!(problem.code == TooLarge && problem.message.contains("20000 spaces"), "{problem}");
    server.visitor().create(&season(14)).await.unwrap();
}

#[tokio::test]
async fn the_chat_of_the_first_release_is_still_there_after_a_rematch() {
    let mut id = String::new();
    let server = TestServer::with(|config| {
        let copy = config.data.join("heatkart.db");
        std::fs::copy(first_release(), &copy).unwrap();
        let sql = r#"INSERT INTO history SELECT NULL, table_id, 0, max(last),
                     '[{"n":' || max(last) || ',"type":"chat","name":"Zoë","colour":0,"text":"Again?"}]', '[]', '[]'
                     FROM history JOIN races USING (table_id) RETURNING table_id"#;
        id = rusqlite::Connection::open(copy).unwrap().query_row(sql, [], |row| row.get(0)).unwrap();
    })
    .await;
    let owner = fixture_owner(server.port);
    Player::at(&owner, &id).await.does(json!({"type": "rematch", "after": 0})).await;
    assert_eq!(json!(Player::at(&owner, &id).await.log[0])["text"], "Again?");
}

#[tokio::test]
async fn a_table_that_panics_as_it_loads_is_damaged_and_harms_no_other() {
    let mut server = TestServer::start().await;
    let (ada, new) = (server.visitor(), race(json!([person("Ada"), person("Bo")]), json!({})));
    let (broken, sound) = (ada.create(&new).await.unwrap(), ada.create(&new).await.unwrap());
    server.stop().await;
    // A snapshot that is whole and parses, but has fewer seats than its race has cars.
    let db = server.database();
    let sql = "SELECT json_remove(json, '$.party.seats[1]') FROM snapshots WHERE table_id = ?";
    let json: String = db.query_row(sql, [&broken], |row| row.get(0)).unwrap();
    let sql = "UPDATE snapshots SET json = ?, checksum = ? WHERE table_id = ?";
    db.execute(sql, (&json, crc32fast::hash(json.as_bytes()), &broken)).unwrap();

    server.restart(|_| {}).await;
    let ada = ada.moved_to(server.port);
    assert_eq!(Player::turned_away(&ada, &broken).await.code, Damaged);
    let stage =
        async |id: &str| tables(&ada).await.into_iter().find(|table| table.id == id).map(|it| it.stage);
    assert_eq!(
        [stage(&broken).await, stage(&sound).await],
        [TableStage::Damaged, TableStage::Racing].map(Some)
    );
    Player::at(&ada, &sound).await.moves().await;
    ada.delete(&format!("/api/tables/{broken}")).await.unwrap();
}
