//! `heatkart backup` and `heatkart restore`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::support::*;

fn holds(file: &Path, text: &str) -> bool {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).contains(text)
}

/// Returns where the database that was replaced is kept.
fn restore(file: &Path, folder: &Path) -> PathBuf {
    let said = on_folder("restore", file, folder).unwrap();
    said.split_once("is kept as ").expect(&said).1.into()
}

#[tokio::test]
async fn a_restore_keeps_all_that_a_crashed_server_had_and_can_be_undone() {
    let (folder, safe) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = serve_on(folder.path()).await;
    let mut ada = Player::alone_at(server.port()).await;
    let (monday, copy) = (ada.picture(), safe.path().join("monday.db"));
    on_folder("backup", &copy, folder.path()).unwrap();
    ada.moves().await;
    assert_ne!(ada.picture(), monday);
    let refused = on_folder("restore", &copy, folder.path()).unwrap_err();
    assert!(refused.contains("is running") && refused.contains("stop it first"), "{refused}");
    server.kill().await.unwrap();

    // What a restore that was cut short leaves.
    fs::create_dir(folder.path().join("heatkart.restoring")).unwrap();
    fs::write(folder.path().join("heatkart.restoring/heatkart.db"), "Half a copy".repeat(99_999)).unwrap();
    let before = fs::read(&copy).unwrap();
    let kept = restore(&copy, folder.path());
    assert!(fs::read(&copy).unwrap() == before && fs::read_dir(safe.path()).unwrap().count() == 1);
    let server = serve_on(folder.path()).await;
    assert_eq!(ada.again_at(server.port()).await.picture(), monday);
    server.kill().await.unwrap();

    assert_ne!(restore(&kept, folder.path()), kept);
    let server = serve_on(folder.path()).await;
    assert_eq!(ada.again_at(server.port()).await.picture(), ada.picture());
}

#[tokio::test]
async fn a_corrupt_database_is_replaced_and_kept_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let wreck =
        [("heatkart.db", "Not a database. ".repeat(999)), ("heatkart.db-wal", "Nor a log. ".repeat(999))];
    wreck.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let kept = restore(&first_release(), folder.path());
    for (name, text) in wreck {
        assert_eq!(fs::read_to_string(kept.with_file_name(name)).unwrap(), text);
    }
    let server = serve_on(folder.path()).await;
    Player::alone_at(server.port()).await.moves().await;
}

#[tokio::test]
async fn a_file_that_is_no_sound_backup_is_refused_and_nothing_changes() {
    let (folder, safe) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (live, file) = (folder.path().join("heatkart.db"), safe.path().join("backup.db"));
    let sound = fs::read(first_release()).unwrap();
    on_folder("restore", &first_release(), folder.path()).unwrap();
    let before = fs::read(&live).unwrap();
    let refused_as = |cause: &str| {
        let said = on_folder("restore", &file, folder.path()).unwrap_err();
        assert!(said.contains(cause), "{cause}: {said}");
        assert!(fs::read(&live).unwrap() == before);
        assert!(["restoring", "replaced-1"].iter().all(|name| !live.with_extension(name).exists()));
    };
    let edit = |sql| rusqlite::Connection::open(&file).unwrap().execute_batch(sql).unwrap();

    refused_as("cannot read");
    edit("CREATE TABLE recipes (name)");
    refused_as("is not a heatkart database");
    for text in [String::new(), "Two eggs. ".repeat(999)] {
        fs::write(&file, text).unwrap();
        refused_as("is not a heatkart database");
    }
    fs::write(&file, &sound[..sound.len() / 2]).unwrap();
    refused_as("is damaged");
    let mut holed = sound.clone();
    holed[sound.len() / 2..][..8192].fill(0);
    fs::write(&file, holed).unwrap();
    refused_as("is damaged");
    fs::write(&file, &sound).unwrap();
    edit("PRAGMA user_version = 99");
    refused_as("a newer heatkart");
}

#[tokio::test]
async fn a_restore_is_refused_while_another_program_has_the_database_open() {
    let mut server = TestServer::start().await;
    server.stop().await;
    let shell = server.database();
    shell.execute_batch("SELECT * FROM tables").unwrap();
    let said = on_folder("restore", &first_release(), server.folder()).unwrap_err();
    assert!(said.contains("another program has"), "{said}");
}

#[tokio::test]
async fn deleted_chat_is_in_no_backup_and_no_file_of_the_server() {
    let (server, safe) = (TestServer::start().await, tempfile::tempdir().unwrap());
    let (mut ada, mut bo) = (Player::alone_at(server.port).await, Player::alone_at(server.port).await);
    for _ in 0..200 {
        ada.does(json!({"type": "chat", "text": "a secret"})).await;
    }
    bo.does(json!({"type": "chat", "text": "here to stay"})).await;
    let path = format!("/api/tables/{}", ada.id);
    ada.visitor.delete(&path).await.unwrap();

    let copy = safe.path().join("backup.db");
    on_folder("backup", &copy, server.folder()).unwrap();
    assert!(holds(&copy, "here to stay") && !holds(&copy, "a secret"));
    for name in ["heatkart.db", "heatkart.db-wal"] {
        assert!(!holds(&server.folder().join(name), "a secret"), "{name}");
    }
}

#[tokio::test]
async fn what_the_first_release_deleted_is_in_no_backup_and_goes_at_the_upgrade() {
    let (folder, safe) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (live, copy) = (folder.path().join("heatkart.db"), safe.path().join("backup.db"));
    fs::write(&live, fs::read(first_release()).unwrap()).unwrap();
    let old = rusqlite::Connection::open(&live).unwrap();
    let chat = "INSERT INTO history SELECT NULL, id, 0, 0, ?, '[]', '[]' FROM tables LIMIT 1";
    old.execute(chat, ["a secret".repeat(99_999)]).unwrap();
    old.execute("DELETE FROM history WHERE id = last_insert_rowid()", []).unwrap();
    drop(old);
    assert!(holds(&live, "a secret"));

    on_folder("backup", &copy, folder.path()).unwrap();
    assert!(!holds(&copy, "a secret"));
    let _server = serve_on(folder.path()).await;
    assert!(!holds(&live, "a secret") && !holds(&live.with_extension("db-wal"), "a secret"));
}
