//! `heatkart simulate`, `heatkart gauntlet` and `heatkart train`, as people run them.

use std::process::{Command, Output};

use serde_json::Value;

fn heatkart(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_heatkart")).args(args.split(' ')).env("NO_COLOR", "1").output().unwrap()
}

fn json(args: &str) -> Value {
    serde_json::from_slice(&heatkart(args).stdout).unwrap()
}

#[test]
fn json_lists_the_drivers_in_order_and_does_not_depend_on_threads() {
    let args = "simulate --track baby-park --drivers club,random,legend+2 --rules items,garage,weather --event strike --laps 3 --races 20 --json";
    let [mut one, mut two] = [1, 2].map(|threads| json(&format!("{args} --threads {threads}")));
    assert!(one["seconds"].take().is_f64() && two["seconds"].take().is_f64());
    assert_eq!(one, two);
    assert_eq!((&one["races"], &one["drivers"][2]["name"]), (&20.into(), &"legend+2".into()));
    assert!(one["drivers"][0]["mean_place"].as_f64() < one["drivers"][1]["mean_place"].as_f64());
}

#[test]
fn a_variant_sets_the_track_and_the_rules_unless_the_flags_do() {
    let run = |flags: &str| {
        json(&format!("simulate --drivers club,club --races 6 --laps 2 --json {flags}"))["drivers"].take()
    };
    let bombs = run("--variant examples/bombs.toml");
    assert_eq!(
        bombs,
        run("--variant examples/bombs.toml --track baby-park --rules items,spin_boost,shortcuts")
    );
    assert_ne!(bombs, run("--track baby-park --rules items,spin_boost,shortcuts"));
    assert_eq!(run("--variant examples/bombs.toml --track usa --rules none"), run("--track usa"));

    let check = String::from_utf8(heatkart("variant check examples/bombs.toml").stdout).unwrap();
    assert!(
        check.contains("Bomb (new; 1 in Set A, 5 in Set B): Takes 2 speed off every other car."),
        "{check}"
    );
}

#[test]
fn the_table_shows_each_driver_with_intervals() {
    let table =
        String::from_utf8(heatkart("simulate --track usa --drivers legend --races 10").stdout).unwrap();
    assert!(table.contains("100.0% (72.2 to 100.0)") && table.contains("10 races"), "{table}");
}

#[test]
fn bad_input_is_an_error_that_says_what_would_do() {
    let cases = [
        ("simulate --track moon --drivers club", "great-britain"),
        ("simulate --track usa --drivers club,stig", "rookie"),
        ("simulate --track usa --drivers legend+7", "-3 to 6"),
        ("simulate --track usa --drivers club --rules jetpacks", "spin_boost"),
        ("simulate --track usa --drivers club --rules shortcuts", "no shortcuts"),
        ("simulate --track usa --drivers club --event picnic", "live-tv"),
        ("simulate --track usa --drivers club --laps 0", "1 to 99"),
        ("simulate --variant Cargo.toml --drivers club", "line 1"),
        ("gauntlet ace stig", "rookie"),
        ("gauntlet ace club --spread moon", "kart"),
        ("train ace -o no-such-folder/ace.bin", "cannot write"),
    ];
    for (args, hint) in cases {
        let output = heatkart(args);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.contains(hint), "{args}: {message}");
    }
}

#[test]
fn a_course_that_a_gauntlet_saves_gives_the_same_races_in_simulate() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    let report =
        json(&format!("gauntlet club rookie --spread rules --courses 3 --races 4 --json --save {folder}"));
    assert_eq!(report["courses"].as_array().unwrap().len(), 3);
    for course in report["courses"].as_array().unwrap() {
        let (file, drivers) = (format!("{folder}/course-{}.toml", course["number"]), ",rookie".repeat(5));
        let again = json(&format!("simulate --variant {file} --drivers club{drivers} --races 4 --json"));
        assert_eq!(again["drivers"][0]["mean_place"], course["mean_place"]);
    }
}

#[test]
fn training_does_not_write_over_what_is_left_of_another_run() {
    let folder = tempfile::tempdir().unwrap();
    let (output, partial) = (folder.path().join("ace.bin"), folder.path().join("ace.bin.partial"));
    std::fs::write(&partial, "another run").unwrap();
    let refused = heatkart(&format!("train ace --races 1 -o {}", output.display()));
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("another"));
    assert_eq!(std::fs::read_to_string(partial).unwrap(), "another run");
}
