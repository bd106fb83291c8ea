//! The binary's start, and what it serves before any race.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use heatkart_server::client::Visitor;
use http::Method;

use crate::support::*;

/// Runs a `serve` that should end by itself, and returns whether it succeeded and all that it printed.
fn serve(data: &Path, port: u16) -> (bool, String) {
    heatkart(&["serve", "--no-open", "--port", &port.to_string(), "--data", data.to_str().unwrap()])
}

#[tokio::test]
async fn the_binary_serves_its_client_compressed_at_every_page() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve_on(folder.path()).await;
    let visitor = Visitor::new(server.port());
    let get = async |path: &str, headers| visitor.fetch(Method::GET, path, headers, vec![]).await.unwrap();

    let page = String::from_utf8(get("/t/anything", &[]).await.into_body().into()).unwrap();
    let script = page.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let script = get(script, &[("accept-encoding", "gzip")]).await;
    assert_eq!(script.headers()["content-encoding"], "gzip");
    assert_eq!(script.headers()["content-type"], "text/javascript");
    assert_eq!(get("/assets/missing.js", &[]).await.status(), 404);
    assert_eq!(get("/api/missing", &[]).await.status(), 404);
}

#[tokio::test]
async fn a_second_start_on_one_folder_points_to_the_first() {
    let server = TestServer::start().await;
    let (succeeded, said) = serve(server.folder(), 0);
    assert!(
        succeeded && said.contains(&format!("already running at http://127.0.0.1:{}", server.port)),
        "{said}"
    );
    assert!(said.contains("To use --host, --port or --public-url, stop it first"), "{said}");
}

#[test]
fn a_busy_port_that_was_asked_for_is_an_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let (succeeded, said) = serve(tempfile::tempdir().unwrap().path(), port);
    assert!(!succeeded && said.contains(&format!("port {port} is in use")), "{said}");
}

#[tokio::test]
async fn two_servers_without_a_port_each_find_one() {
    let first = TestServer::with(|config| config.port = None).await;
    let second = TestServer::with(|config| config.port = None).await;
    assert_ne!(first.port, second.port);
}

#[test]
fn a_folder_that_cannot_be_written_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (succeeded, said) = serve(&file.path().join("data"), 0);
    assert!(!succeeded && said.contains("cannot write to the data folder"), "{said}");
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve_on(folder.path()).await;
    let database = rusqlite::Connection::open(folder.path().join("heatkart.db")).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    drop(database);
    server.kill().await.unwrap();

    let files = || ["heatkart.db", "heatkart.db-wal"].map(|name| fs::read(folder.path().join(name)).unwrap());
    let before = files();
    let (succeeded, said) = serve(folder.path(), 0);
    assert!(!succeeded && said.contains("written by a newer heatkart"), "{said}");
    assert!(files() == before);
}

#[test]
fn a_file_that_is_not_our_database_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("heatkart.db");
    let refused_untouched = || {
        let before = fs::read(&path).unwrap();
        let (succeeded, said) = serve(folder.path(), 0);
        assert!(!succeeded && said.contains("is not a heatkart database"), "{said}");
        assert!(fs::read(&path).unwrap() == before);
    };
    rusqlite::Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    refused_untouched();
    fs::write(&path, "Two eggs, and a pinch of salt.".repeat(40)).unwrap();
    refused_untouched();
}

#[test]
fn the_load_generator_plays_at_the_rate_asked_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let mut load = Command::new(BINARY);
    let output =
        load.args("load --tables 3 --seconds 2 --stored 5".split(' ')).current_dir(&folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("3 tables of four: 6 actions"), "{output:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
