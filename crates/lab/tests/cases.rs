//! The written rule cases, and what the referee says of cases that are wrong.

use heatkart_lab::referee::{judge_json, judge_toml};
use serde_json::{Value, json};

fn sorted(pile: &Value) -> Value {
    let mut cards: Vec<_> = pile.as_str().unwrap().split_whitespace().collect();
    cards.sort_unstable();
    json!(cards)
}

fn differences(expect: &Value, answer: &Value) -> Vec<String> {
    if expect == "error" || answer.get("error").is_some() {
        let agrees = expect == "error" && answer.get("error").is_some();
        return if agrees { vec![] } else { vec![format!("expected {expect}, got {answer}")] };
    }
    let mut found = Vec::new();
    for (name, fields) in expect.as_object().unwrap() {
        if name == "bananas" {
            found.extend(
                (*fields != answer["bananas"]).then(|| format!("bananas: got {}", answer["bananas"])),
            );
            continue;
        }
        for (field, wanted) in fields.as_object().unwrap() {
            let got = &answer["cars"][name][field];
            let same = match field.as_str() {
                "hand" | "deck" | "discard" => sorted(wanted) == sorted(got),
                "place" if *wanted == 0 => got.is_null(),
                _ => wanted == got,
            };
            found.extend((!same).then(|| format!("{name}.{field}: expected {wanted}, got {got}")));
        }
    }
    found
}

fn assert_cases_hold(text: &str) {
    let file: Value = toml::from_str(text).unwrap();
    let (cases, verdicts) = (file["case"].as_array().unwrap(), judge_toml(text).unwrap());
    assert_eq!(cases.len(), verdicts.len());
    let mut failures = Vec::new();
    for (case, verdict) in cases.iter().zip(verdicts) {
        let answer = json!(verdict);
        if case["refusal"] != answer["refusal"] || (case["expect"] == "error") != case["refusal"].is_string()
        {
            failures
                .push(format!("{}: expected the refusal {}, got {answer}", case["name"], case["refusal"]));
        }
        failures.extend(
            differences(&case["expect"], &answer).iter().map(|found| format!("{}: {found}", case["name"])),
        );
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_base_cases_hold() {
    assert_cases_hold(include_str!("cases/base.toml"));
}

#[test]
fn the_kart_cases_hold() {
    assert_cases_hold(include_str!("cases/kart.toml"));
}

#[test]
fn the_module_cases_hold() {
    assert_cases_hold(include_str!("cases/modules.toml"));
}

#[test]
fn the_rulings_hold() {
    assert_cases_hold(include_str!("cases/rulings.toml"));
}

#[test]
fn the_variant_cases_hold() {
    assert_cases_hold(include_str!("cases/variants.toml"));
}

#[test]
fn the_expansion_cases_hold() {
    assert_cases_hold(include_str!("cases/expansions.toml"));
}

fn error_of(red: Value) -> String {
    let mut car = json!({"name": "red", "at": 0, "hand": "2", "plan": "2"});
    car.as_object_mut().unwrap().extend(red.as_object().unwrap().clone());
    let verdict = json!(judge_json(&json!({"track": "usa", "cars": [car]}).to_string()));
    verdict["error"].as_str().unwrap_or_else(|| panic!("accepted: {verdict}")).to_owned()
}

#[test]
fn a_refusal_names_the_car_the_choice_and_the_cause() {
    assert_eq!(
        error_of(json!({"engine": 0, "turn": ["boost"]})),
        "red cannot boost: the engine holds no Heat"
    );
    assert_eq!(
        error_of(json!({"turn": ["slipstream 2"]})),
        "red cannot slipstream 2: no car is close enough ahead"
    );
    assert_eq!(
        error_of(json!({"turn": ["mushroom"]})),
        "red cannot mushroom: the driver does not hold that item"
    );
    assert_eq!(
        error_of(json!({"turn": ["shortcut"]})),
        "red cannot shortcut: the table plays without shortcut tokens"
    );
}

#[test]
fn a_case_that_makes_no_sense_is_refused_with_its_fault() {
    for (red, cause) in [
        (json!({"gear": 9}), "gears are 1 to 4"),
        (json!({"lane": 2}), "the lanes are 0 to 1"),
        (json!({"at": 2_000_000_000}), "the race runs from"),
        (json!({"hand": "2 7"}), "There is no card `7`"),
        (json!({"hnad": "2"}), "unknown field `hnad`"),
        (json!({"turn": ["fly"]}), "not a choice"),
        (json!({"turn": ["spin-boost blue"]}), "There is no car `blue`"),
        (json!({"lane": -1}), "the lanes are 0 to 1"),
        (json!({"rival": true}), "is no Legend"),
        (json!({"star": true}), "must be a Legend"),
        (json!({"coins": 200}), "3 coins fill"),
        (json!({"plan": "2 2 2 2 2"}), "at most four cards"),
    ] {
        let error = error_of(red);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_case_of_a_later_version_is_refused() {
    let verdict = |version| {
        let red = json!({"name": "red", "at": 0, "hand": "2", "plan": "2"});
        json!(judge_json(&json!({"version": version, "track": "usa", "cars": [red]}).to_string()))
    };
    assert_eq!(verdict(1)["cars"]["red"]["at"], 2);
    assert_eq!(verdict(2)["error"], "the case has version 2, and this heatkart knows 1");
}
