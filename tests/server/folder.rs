//! The data folder is its user's alone, and so is the operator's key.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::{Path, PathBuf};

use heatkart_server::{LinkError, operator_link};

use crate::support::*;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o7777
}

fn everything_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| [if path.is_dir() { everything_in(&path) } else { vec![] }, vec![path]].concat())
        .collect()
}

fn assert_private(folder: &Path) {
    for path in everything_in(folder).into_iter().chain([folder.to_owned()]) {
        assert_eq!(mode(&path), if path.is_dir() { 0o700 } else { 0o600 }, "{path:?}");
    }
}

/// As release 0.1.0 left it.
fn open_to_all(folder: &Path) {
    let database = fs::read(first_release()).unwrap();
    for (name, content) in [("heatkart.db", &database[..]), ("heatkart.db-wal", b""), ("lock", b"")] {
        fs::write(folder.join(name), content).unwrap();
        fs::set_permissions(folder.join(name), Permissions::from_mode(0o644)).unwrap();
    }
    fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();
}

#[tokio::test]
async fn a_new_folder_an_old_one_and_a_backup_are_private() {
    let (parent, old) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    open_to_all(old.path());
    for folder in [&parent.path().join("new"), old.path()] {
        let server = serve_on(folder).await;
        Player::alone_at(server.port()).await;
        on_folder("backup", &folder.join("backup.db"), folder).unwrap();
        assert_private(folder);
    }
}

#[tokio::test]
async fn in_a_folder_with_other_things_only_our_files_are_made_private() {
    let home = tempfile::tempdir().unwrap();
    open_to_all(home.path());
    let letter = home.path().join("letter.txt");
    fs::write(&letter, "Dear Bo").unwrap();
    let before = mode(&letter);
    let _server = serve_on(home.path()).await;
    assert_eq!((mode(home.path()), mode(&letter)), (0o755, before));
    assert!(everything_in(home.path()).iter().all(|path| *path == letter || mode(path) == 0o600));
}

#[tokio::test]
async fn what_root_leaves_in_a_services_folder_belongs_to_the_service() {
    const SERVICE: u32 = 61_234;
    let var = tempfile::tempdir().unwrap();
    let (private, folder) = (var.path().join("private"), var.path().join("heatkart"));
    fs::create_dir(&private).unwrap();
    symlink("private", &folder).unwrap();
    if chown(&private, Some(SERVICE), Some(SERVICE)).is_err() {
        return eprintln!("skipped: only root can give a folder away");
    }
    for _ in 0..2 {
        on_folder("restore", &first_release(), &folder).unwrap();
    }
    on_folder("backup", &var.path().join("backup.db"), &folder).unwrap();
    assert_private(&private);
    for path in everything_in(&private) {
        assert_eq!(
            fs::metadata(&path).map(|it| (it.uid(), it.gid())).unwrap(),
            (SERVICE, SERVICE),
            "{path:?}"
        );
    }
}

#[tokio::test]
async fn the_operators_link_keeps_its_key_which_is_in_no_log_and_no_backup() {
    let mut server = TestServer::start().await;
    let key = fs::read_to_string(server.folder().join("key")).unwrap().trim().to_owned();
    assert_eq!(
        operator_link(server.folder()).unwrap(),
        format!("http://127.0.0.1:{}/#key={key}", server.port)
    );
    server.restart(|config| config.public_url = "https://race.example.org".parse().ok()).await;
    assert_eq!(operator_link(server.folder()).unwrap(), format!("https://race.example.org/#key={key}"));

    let (_, said) = heatkart(&["serve", "--no-open", "--data", server.folder().to_str().unwrap()]);
    assert!(said.contains("`heatkart link`") && !said.contains(&key), "{said}");
    let copy = server.folder().join("backup.db");
    on_folder("backup", &copy, server.folder()).unwrap();
    assert!(!String::from_utf8_lossy(&fs::read(copy).unwrap()).contains(&key));

    server.stop().await;
    assert!(matches!(operator_link(server.folder()), Err(LinkError::NotRunning(_))));
}

#[test]
fn a_file_named_key_that_is_not_ours_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (key, text) = (folder.path().join("key"), "-----BEGIN SOMETHING ELSE-----");
    fs::write(&key, text).unwrap();
    let (succeeded, said) =
        heatkart(&["serve", "--no-open", "--port", "0", "--data", folder.path().to_str().unwrap()]);
    assert!(!succeeded && said.contains("not a key that heatkart made"), "{said}");
    assert_eq!(fs::read_to_string(key).unwrap(), text);
}
