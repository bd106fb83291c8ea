//! Other sites, foreign host names, and other visitors' tables.

use heatkart_table::protocol::ProblemCode::{Forbidden, NotFound};
use heatkart_table::protocol::{Happening, TableSummary, Update};
use http::Method;
use serde_json::json;

use crate::support::*;

async fn status(server: &TestServer, path: &str, headers: &[(&str, &str)]) -> u16 {
    server.visitor().fetch(Method::GET, path, headers, vec![]).await.unwrap().status().as_u16()
}

#[tokio::test]
async fn requests_from_other_origins_are_refused() {
    let server = TestServer::start().await;
    let own = format!("http://127.0.0.1:{}", server.port);
    assert_eq!(status(&server, "/api/tables", &[("origin", &own)]).await, 200);
    for origin in ["https://example.org", "http://127.0.0.1:1", "null", &format!("{own}.example.org")] {
        assert_eq!(status(&server, "/api/tables", &[("origin", origin)]).await, 403, "{origin}");
    }
    assert_eq!(status(&server, "/api/tables", &[("sec-fetch-site", "cross-site")]).await, 403);

    let handshake = |origin| {
        [
            ("origin", origin),
            ("connection", "upgrade"),
            ("upgrade", "websocket"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="),
        ]
    };
    assert_eq!(status(&server, "/api/tables/any/socket", &handshake(own.as_str())).await, 101);
    assert_eq!(status(&server, "/api/tables/any/socket", &handshake("https://example.org")).await, 403);
}

#[tokio::test]
async fn a_plain_request_for_a_socket_is_told_what_the_route_takes() {
    let server = TestServer::start().await;
    let answer = server.visitor().fetch(Method::GET, "/api/tables/any/socket", &[], vec![]).await.unwrap();
    assert_eq!(answer.status(), 400);
    let text = String::from_utf8_lossy(answer.body());
    assert!(text.contains("This route takes a WebSocket"), "{text}");
}

#[tokio::test]
async fn on_loopback_only_local_names_and_the_public_one_are_answered() {
    let server = TestServer::with(|config| config.public_url = "https://race.example.org".parse().ok()).await;
    for (host, expected) in [
        ("localhost:4328", 200),
        ("[::1]:4328", 200),
        ("Race.Example.org", 200),
        ("example.org", 403),
        ("localhost.example.org", 403),
        ("127.0.0.1.example.org", 403),
    ] {
        assert_eq!(status(&server, "/api/tables", &[("host", host)]).await, expected, "{host}");
    }
    // A proxy may put its own Host in place of the browser's.
    assert_eq!(status(&server, "/api/tables", &[("origin", "https://race.example.org")]).await, 200);
}

#[tokio::test]
async fn a_browser_is_known_by_the_cookie_that_its_first_visit_sets() {
    let server = TestServer::start().await;
    let browser = server.visitor();
    let no_bearer = ("authorization", "Basic YTpi");
    let first = browser.fetch(Method::GET, "/api/tables", &[no_bearer], vec![]).await.unwrap();
    let set = first.headers()["set-cookie"].to_str().unwrap();
    assert!(set.contains("HttpOnly") && set.contains("SameSite=Lax"), "{set}");

    let headers = [no_bearer, ("cookie", set.split(';').next().unwrap())];
    let new = serde_json::to_vec(&race(json!([person("Ada")]), json!({}))).unwrap();
    browser.fetch(Method::POST, "/api/tables", &headers, new).await.unwrap();
    let list = browser.fetch(Method::GET, "/api/tables", &headers, vec![]).await.unwrap();
    assert_eq!(serde_json::from_slice::<Vec<TableSummary>>(list.body()).unwrap().len(), 1);
}

#[tokio::test]
async fn a_race_on_one_screen_does_not_exist_for_anyone_else() {
    let server = TestServer::start().await;
    let ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    let (stranger, path) = (server.visitor(), format!("/api/tables/{}", ada.id));
    assert!(tables(&stranger).await.is_empty());
    assert_eq!(refusal(stranger.get::<Update>(&path).await).code, NotFound);
    assert_eq!(refusal(stranger.command(&ada.id, ada.next_move().unwrap()).await).code, NotFound);
    assert_eq!(refusal(stranger.delete(&path).await).code, NotFound);
    assert_eq!(Player::turned_away(&stranger, &ada.id).await.code, NotFound);
}

#[tokio::test]
async fn only_the_owner_deletes_a_table_and_then_nothing_of_it_is_left() {
    let server = TestServer::start().await;
    let [ada, mut bo] = racers(&server, json!({})).await;
    let path = format!("/api/tables/{}", ada.id);
    assert_eq!(refusal(bo.visitor.delete(&path).await).code, Forbidden);

    ada.visitor.delete(&path).await.unwrap();
    assert_eq!(bo.closed().await.code, NotFound);
    assert_eq!(refusal(ada.visitor.get::<Update>(&path).await).code, NotFound);
    for table in ["tables", "members", "snapshots", "history"] {
        let rows =
            server.database().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0));
        assert_eq!(rows, Ok(0), "{table}");
    }
}

#[tokio::test]
async fn names_and_chat_stay_text_in_any_script() {
    let mut server = TestServer::start().await;
    let names = ["<img src=x onerror=alert(1)>", "'); DROP TABLE tables;--", "ليلى", "美咲 👩‍🚀", "Zoë \"\\"];
    let mut player = Player::create(&server, race(names.map(person).into(), json!({}))).await;
    for text in names {
        player.does(json!({"type": "chat", "text": text})).await;
    }
    player.does(json!({"type": "chat", "text": " two\nlines\u{202e} "})).await;

    server.restart(|_| {}).await;
    let player = player.again_at(server.port).await;
    assert_eq!(player.names(), names);
    let chat = player.log.iter().filter_map(|entry| match &entry.happening {
        Happening::Chat { text, .. } => Some(text.as_str()),
        _ => None,
    });
    assert!(chat.eq(names.into_iter().chain(["two lines"])));
}
