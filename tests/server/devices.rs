//! No single cookie is the only key to someone's work.

use heatkart_server::client::{ClientError, Visitor};
use heatkart_table::protocol::ProblemCode::{Forbidden, NotFound};
use heatkart_table::protocol::{Belongings, DeviceLink, LinkPreview, TableStage, Update};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

async fn save_track(visitor: &Visitor, name: &str) {
    let track = json!({"name": name, "length": 30, "corners": [{"at": 12, "limit": 3}]});
    visitor.put("/api/tracks/mine", &track).await.unwrap();
}

/// The names of its tracks, and the number of its tables.
async fn work(visitor: &Visitor) -> (Vec<String>, usize) {
    let tracks: Vec<Value> = visitor.get("/api/tracks").await.unwrap();
    let own = tracks.iter().filter(|track| track["own"] == true);
    let mut names: Vec<_> = own.map(|track| track["spec"]["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    (names, tables(visitor).await.len())
}

/// A device with a track, and a race under way.
async fn designer(server: &TestServer, name: &str) -> Player {
    let player = Player::create(server, race(json!([person(name)]), json!({}))).await;
    save_track(&player.visitor, name).await;
    player
}

fn run(server: &TestServer, args: &[&str]) -> String {
    let (succeeded, said) = heatkart(&[args, &["--data", server.folder().to_str().unwrap()]].concat());
    assert!(succeeded, "{said}");
    said
}

fn secret(link: &str) -> &str {
    link.split_once('=').unwrap().1.split(' ').next().unwrap()
}

pub async fn present_key(server: &TestServer, visitor: &Visitor) {
    visitor.post::<()>("/api/key", &json!({"key": secret(&run(server, &["link"]))})).await.unwrap();
}

async fn link_of(visitor: &Visitor) -> String {
    visitor.post::<DeviceLink>("/api/links", &()).await.unwrap().link
}

async fn accept(visitor: &Visitor, link: &str) -> Result<(), ClientError> {
    visitor.post("/api/links/accept", &json!({"code": secret(link)})).await
}

fn link_for_lost(server: &TestServer, name: &str) -> String {
    let owners = heatkart_server::Operator::open(server.folder()).unwrap().owners().unwrap();
    let owner = owners.iter().find(|owner| owner.names.iter().any(|known| known == name)).unwrap();
    assert!(run(server, &["owners"]).contains(&owner.id));
    run(server, &["link", &owner.id])
}

#[tokio::test]
async fn every_browser_with_the_key_shares_the_operator_s_work_and_brings_its_own() {
    let server = TestServer::start().await;
    let (first, second) = (designer(&server, "Ada").await, designer(&server, "Bo").await);
    let wrong = second.visitor.post::<()>("/api/key", &json!({"key": "a".repeat(26)})).await;
    assert_eq!(refusal(wrong).code, Forbidden);

    let fresh = server.visitor();
    for visitor in [&first.visitor, &second.visitor, &fresh, &fresh] {
        present_key(&server, visitor).await;
    }
    for visitor in [&first.visitor, &second.visitor, &fresh] {
        assert_eq!(work(visitor).await, (vec!["Ada".to_owned(), "Bo".to_owned()], 2));
    }
    let mut resumed = Player::at(&fresh, &first.id).await;
    assert_eq!(resumed.picture(), first.picture());
    assert!(resumed.table().host && resumed.table().owner);
    resumed.moves().await;
    assert_eq!(work(&server.visitor()).await, (vec![], 0));
}

#[tokio::test]
async fn a_backup_shows_the_operator_s_work_on_another_computer_and_holds_no_key() {
    let server = TestServer::start().await;
    let ada = designer(&server, "Ada").await;
    present_key(&server, &ada.visitor).await;
    let elsewhere = TestServer::with(|config| {
        heatkart_server::backup(server.folder(), &config.data.join("heatkart.db")).unwrap();
        let copy = std::fs::read(config.data.join("heatkart.db")).unwrap();
        assert!(!String::from_utf8_lossy(&copy).contains(secret(&run(&server, &["link"]))));
    })
    .await;
    let browser = elsewhere.visitor();
    present_key(&elsewhere, &browser).await;
    assert_eq!(work(&browser).await, (vec!["Ada".to_owned()], 1));
}

#[tokio::test]
async fn what_a_browser_owned_in_the_first_release_joins_the_operator() {
    let server = TestServer::with(|config| {
        std::fs::copy(first_release(), config.data.join("heatkart.db")).unwrap();
        config.limits.table.lobby_life = std::time::Duration::MAX;
    })
    .await;
    let old = fixture_owner(server.port);
    let listed = async |visitor: &Visitor| json!(tables(visitor).await);
    let (before, new) = (listed(&old).await, server.visitor());
    present_key(&server, &old).await;
    present_key(&server, &new).await;
    assert_eq!(work(&new).await, (vec!["Żółw Ring".to_owned()], 5));
    assert_eq!(listed(&new).await, before);
}

#[tokio::test]
async fn a_device_link_says_what_it_would_merge_and_works_once() {
    let mut server = TestServer::start().await;
    let (laptop, phone) = (designer(&server, "Ada").await.visitor, server.visitor());
    save_track(&phone, "On the bus").await;
    let (replaced, link) = (link_of(&laptop).await, link_of(&laptop).await);
    assert_eq!(refusal(accept(&phone, &replaced).await).code, NotFound);

    let preview: LinkPreview =
        phone.post("/api/links/preview", &json!({"code": secret(&link)})).await.unwrap();
    let one_track = Belongings { tracks: 1, ..Belongings::default() };
    assert_eq!((preview.theirs, preview.mine), (Belongings { tables: 1, ..one_track }, one_track));
    assert!(!preview.same && !preview.lost);
    assert_eq!(work(&phone).await.1, 0);

    accept(&phone, &link).await.unwrap();
    assert_eq!(refusal(accept(&server.visitor(), &link).await).code, NotFound);
    server.restart(|_| {}).await;
    for visitor in [laptop, phone] {
        let both = vec!["Ada".to_owned(), "On the bus".to_owned()];
        assert_eq!(work(&visitor.moved_to(server.port)).await, (both, 1));
    }
}

#[tokio::test]
async fn of_two_daily_tables_that_a_link_brings_together_the_same_one_stays_today_s() {
    let server = TestServer::start().await;
    let (laptop, phone) = (server.visitor(), server.visitor());
    let start =
        async |visitor: &Visitor| visitor.post::<Value>("/api/daily", &json!({"name": "Ada"})).await.unwrap();
    let today = async || laptop.get::<Value>("/api/daily").await.unwrap()["day"].take();
    let day = today().await;
    assert_ne!(start(&laptop).await, start(&phone).await);
    accept(&phone, &link_of(&laptop).await).await.unwrap();

    let chosen = start(&laptop).await;
    Player::at(&laptop, chosen["id"].as_str().unwrap()).await.moves_when_due().await;
    assert!(start(&laptop).await == chosen || today().await != day);
}

#[tokio::test]
async fn a_device_link_expires() {
    let server = TestServer::start().await;
    let link = link_of(&designer(&server, "Ada").await.visitor).await;
    server.database().execute("UPDATE links SET expires = expires - 15 * 60000", []).unwrap();
    assert!(refusal(accept(&server.visitor(), &link).await).message.contains("expired"));
}

#[tokio::test]
async fn a_seat_at_another_s_table_follows_and_its_open_socket_is_never_told_that_it_is_gone() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, json!({})).await;
    let phone = server.visitor();
    accept(&bo.visitor, &link_of(&phone).await).await.unwrap();
    ada.moves().await;
    assert!(bo.try_hear().await.is_err());
    bo.reconnect().await;
    assert_eq!(json!(Player::at(&phone, &ada.id).await.cockpits()), json!(bo.cockpits()));
    bo.moves().await;
}

#[tokio::test]
async fn the_operator_s_link_recovers_a_lost_device_s_work_and_shuts_it_out() {
    let server = TestServer::start().await;
    let (mut lost, tablet) = (designer(&server, "Ada").await, server.visitor());
    accept(&tablet, &link_of(&lost.visitor).await).await.unwrap();
    let by_the_finder = link_of(&lost.visitor).await;

    let (link, new) = (link_for_lost(&server, "Ada"), server.visitor());
    accept(&new, &link).await.unwrap();
    assert_eq!(work(&new).await, (vec!["Ada".to_owned()], 1));
    assert!(lost.attempt(json!(lost.next_move())).await.is_err());
    assert_eq!(refusal(accept(&server.visitor(), &by_the_finder).await).code, NotFound);
    for visitor in [&lost.visitor, &tablet] {
        assert_eq!(work(visitor).await, (vec![], 0));
    }

    // The one that is shut out may link up with others, and that lets none of them back in.
    let accomplice = server.visitor();
    accept(&lost.visitor, &link_of(&accomplice).await).await.unwrap();
    accept(&new, &link_for_lost(&server, "Ada")).await.unwrap();
    for (visitor, tables) in [(&lost.visitor, 0), (&accomplice, 0), (&new, 1)] {
        assert_eq!(work(visitor).await.1, tables);
    }
}

#[tokio::test]
async fn a_merge_that_was_cut_short_is_finished_at_the_next_start_damaged_tables_too() {
    let mut server = TestServer::start().await;
    let (ada, phone) = (designer(&server, "Ada").await, server.visitor());
    let damaged = ada.visitor.create(&race(json!([person("Ada")]), json!({}))).await.unwrap();
    let own = phone.create(&race(json!([person("Bo")]), json!({}))).await.unwrap();
    server.stop().await;
    let db = server.database();
    db.execute("UPDATE snapshots SET json = '{' WHERE table_id = ?", [&damaged]).unwrap();
    let merge = "INSERT INTO merges SELECT old.owner, new.owner, 0 FROM tables old, tables new WHERE old.id = ? AND new.id = ?";
    db.execute(merge, [&ada.id, &own]).unwrap();

    server.restart(|_| {}).await;
    let phone = phone.moved_to(server.port);
    eventually(async || work(&phone).await == (vec!["Ada".to_owned()], 3)).await;
    assert!(tables(&phone).await.iter().any(|table| table.stage == TableStage::Damaged && table.owner));
    Player::at(&phone, &ada.id).await.moves().await;
}

#[tokio::test]
async fn a_request_without_a_token_can_read_but_stores_nothing() {
    let server = TestServer::start().await;
    let ada = Player::create(&server, lobby(1, json!({}))).await;
    let ask = async |method, path: &str, body: Value| {
        let no_bearer = [("authorization", "Basic YTpi")];
        server.visitor().fetch(method, path, &no_bearer, body.to_string().into()).await.unwrap()
    };
    let (table, track) = (format!("/api/tables/{}", ada.id), json!(ada.table().track));
    for (method, path, body) in [
        (Method::POST, "/api/tables", json!(lobby(1, json!({})))),
        (Method::POST, "/api/lessons", Value::Null),
        (Method::POST, &format!("{table}/commands"), join("Bo")),
        (Method::PUT, "/api/tracks/mine", track.clone()),
        (Method::POST, "/api/playtests", json!({"track": track})),
        (Method::POST, "/api/links", Value::Null),
    ] {
        let answer = ask(method, path, body).await;
        let said = String::from_utf8_lossy(answer.body());
        assert!(answer.status() == 403 && said.contains("Authorization: Bearer"), "{path}: {said}");
    }
    let seen: Update = serde_json::from_slice(ask(Method::GET, &table, Value::Null).await.body()).unwrap();
    assert_eq!(seen.table.unwrap().seats.len(), 2);
    assert_eq!(ask(Method::POST, "/api/layout", track).await.status(), 200);
}

#[tokio::test]
async fn the_operator_lists_and_prunes_tables_while_the_server_runs() {
    let server = TestServer::start().await;
    let (mut played, mut unplayed) = (designer(&server, "Ada").await, designer(&server, "Bo").await);
    while played.round() < 2 {
        played.moves().await;
    }
    let listed = run(&server, &["tables", "list"]);
    assert!(
        listed.contains(&played.id) && listed.contains("round 2") && listed.contains("Baby Park, Bo"),
        "{listed}"
    );
    assert!(!run(&server, &["tables", "list", "--idle", "1"]).contains("Baby Park"));
    let folder = server.folder().to_str().unwrap();
    for (args, cause) in
        [(&["--yes"][..], "say which"), (&["nonesuch", "--yes"], "no table"), (&["--owner", "x"], "no owner")]
    {
        let (succeeded, said) = heatkart(&[&["tables", "prune", "--data", folder], args].concat());
        assert!(!succeeded && said.contains(cause), "{said}");
    }
    assert!(run(&server, &["tables", "prune", "--unplayed"]).contains("Nothing was deleted"));
    assert_eq!(work(&unplayed.visitor).await.1, 1);

    assert!(run(&server, &["tables", "prune", "--unplayed", "--yes"]).contains("deleted: 1"));
    assert_eq!(Player::turned_away(&unplayed.visitor, &unplayed.id).await.code, NotFound);
    unplayed.socket.send(unplayed.next_move().unwrap()).await.unwrap();
    assert_eq!(unplayed.closed().await.code, NotFound);
    played.moves().await;
}
