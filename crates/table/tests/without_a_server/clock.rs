//! The turn clock, and holding it.

use std::ops::ControlFlow;

use heatkart_table::protocol::{Happening, ProblemCode, encode};
use serde_json::{Value, json};

use crate::host::*;

fn watch(watching: bool) -> Value {
    json!({"type": "watch", "watching": watching})
}

fn has_timed_out(host: &Host) -> bool {
    encode(&host.backlog.entries).contains("notice-timed-out")
}

#[test]
fn the_clock_runs_out_at_the_time_that_the_table_is_told() {
    let mut host = Host::start(5);
    let notices = |host: &Host| {
        host.backlog
            .entries
            .iter()
            .filter(|entry| matches!(entry.happening, Happening::Notice { .. }))
            .count()
    };
    let before = notices(&host);
    host.keep(host.table.let_bots_drive(29_999, host.luck(), || ControlFlow::Continue(())).unwrap());
    assert_eq!((host.table.waiting(), notices(&host)), (vec![0, 1], before));
    host.let_time_pass(30_000);
    assert_eq!(notices(&host), before + 2);
}

#[test]
fn the_clock_stands_until_the_last_driver_has_seen_the_cars_move() {
    let mut host = Host::start(5);
    let clock = |host: &Host| (host.look(ADA).clock, host.look(ADA).clock_held);
    host.send(ADA, watch(true)).unwrap();
    host.send(BO, watch(true)).unwrap();
    host.let_time_pass(5_000);
    host.send(ADA, watch(false)).unwrap();
    host.let_time_pass(15_000);
    assert_eq!(clock(&host), (Some(30_000), Some(5_000)));
    host.send(BO, watch(false)).unwrap();
    assert_eq!(clock(&host), (Some(30_000), None));
    host.let_time_pass(29_999);
    assert!(!has_timed_out(&host));
    host.let_time_pass(1);
    assert!(has_timed_out(&host));
}

#[test]
fn a_driver_who_never_stops_watching_or_keeps_starting_delays_a_turn_by_its_limit() {
    for nags in [false, true] {
        let mut host = Host::start(5);
        host.send(BO, watch(true)).unwrap();
        // The turn's 30 seconds, and 10 and 5 for each of three cars.
        for _ in 0..55 {
            assert!(!has_timed_out(&host));
            for watching in [false, true].into_iter().filter(|_| nags) {
                host.send(BO, watch(watching)).unwrap();
            }
            host.let_time_pass(1000);
        }
        assert!(has_timed_out(&host));
    }
}

#[test]
fn only_a_driver_whose_decision_is_due_holds_the_clock() {
    let mut host = Host::start(5);
    assert_eq!(host.send(CY, watch(true)).unwrap_err().code, ProblemCode::Forbidden);
    host.send(BO, watch(true)).unwrap();
    host.send(BO, json!(host.due_move(BO))).unwrap();
    assert_eq!(host.look(ADA).clock_held, None);
    host.send(BO, watch(true)).unwrap();
    assert_eq!((host.look(ADA).clock, host.look(ADA).clock_held), (Some(30_000), None));
}
