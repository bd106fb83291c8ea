//! `heatkart track` and `heatkart print`, as a designer runs them.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Whether the command succeeded, and all that it printed.
fn heatkart(folder: &Path, line: &str) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_heatkart"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_track_is_exported_checked_drawn_and_printed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(heatkart(folder, "track export baby-park --shape -o mine.toml").0);
    let ready = "Baby Park is ready to race (spaces: 28, lanes: 4, corners: 2).\n";
    assert_eq!(heatkart(folder, "track check mine.toml"), (true, ready.into()));
    assert!(heatkart(folder, "track draw mine.toml").1.starts_with("<svg"));
    assert!(
        heatkart(folder, "print mine.toml --paper single --rules none -o mine.pdf").1.contains("2 pages")
    );
    assert!(fs::read(folder.join("mine.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn bots_race_on_a_track_file_with_a_mix_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("mine.toml"), "length = 30\ncorners = [{ at = 12, limit = 3 }]").unwrap();
    let simulate = |mix: &str| {
        fs::write(folder.join("mix.toml"), mix).unwrap();
        heatkart(
            folder,
            "simulate --track mine.toml --items mix.toml --drivers club,rookie --races 20 --json",
        )
    };
    let drivers = |(succeeded, said): (bool, String)| {
        assert!(succeeded, "{said}");
        serde_json::from_str::<serde_json::Value>(&said).unwrap()["drivers"].take()
    };
    assert_ne!(drivers(simulate("mushroom = { a = 9, b = 9 }")), drivers(simulate("ink = { a = 9, b = 9 }")));
    assert!(simulate("bananna = { a = 9 }").1.contains("Write `banana`"));
}

#[test]
fn a_faulty_track_fails_with_its_line_and_prints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("mine.toml"), "length = 40\nlames = 3").unwrap();
    for line in ["track check mine.toml", "print mine.toml -o mine.pdf"] {
        let (succeeded, said) = heatkart(folder, line);
        assert!(!succeeded && said.contains("line 2: There is no key `lames`. Write `lanes`."), "{said}");
    }
    assert!(!folder.join("mine.pdf").exists());
}

#[test]
fn an_unfinished_import_fails_unless_a_draft_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("new.heat"), r#"{"name": "New", "cells": {}, "corners": {}}"#).unwrap();
    let (succeeded, said) = heatkart(folder, "track import new.heat -o new.toml");
    assert!(!succeeded && said.contains("Missing: the corners") && !folder.join("new.toml").exists());
    assert!(heatkart(folder, "track import new.heat --draft -o new.toml").0);
    assert!(fs::read_to_string(folder.join("new.toml")).unwrap().contains("name = \"New\""));
}

#[test]
fn printing_says_what_stands_in_for_a_letter_that_no_font_has() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), "name = 'Ring \u{50000}'\nlength = 20").unwrap();
    let (succeeded, said) = heatkart(folder.path(), "print mine.toml --paper single -o mine.pdf");
    assert!(succeeded && said.contains("“?” for U+50000"), "{said}");
}
