//! People who come, come late, go away or are removed.

use heatkart_table::protocol::{Command, ProblemCode};
use heatkart_table::{Caller, Table};
use serde_json::{Value, json};

use crate::host::*;

fn join_late(name: &str) -> Value {
    json!({"type": "join", "name": name, "wait": true})
}

fn names(host: &Host) -> Vec<&str> {
    host.table.roster().seats.iter().map(|seat| &*seat.name).collect()
}

#[test]
fn another_language_s_word_for_you_is_a_name_like_any_other() {
    let mut host =
        Host::open(1, json!({"programme": {"type": "race", "track": "usa"}}), json!([{"type": "open"}]));
    let join = |name| json!({"type": "join", "name": name});
    assert_eq!(host.send(BO, join("You")).unwrap_err().reason.code, "table-name-you");
    host.send(BO, join("Ty")).unwrap();
    assert_eq!(json!(host.backlog.entries[0])["message"]["values"], json!({"name": "Ty", "you": "no"}));
}

#[test]
fn a_bot_stands_in_only_for_a_driver_who_has_been_away_long_enough() {
    let mut host = Host::start(6);
    host.send(ADA, json!({"type": "pause", "paused": true})).unwrap();
    let stand_in = json!({"type": "stand-in", "seat": 1});
    assert_eq!(host.send(ADA, stand_in.clone()).unwrap_err().message, "Bo is here.");
    host.context.away_since.insert(BO, 0);
    host.let_time_pass(119_999);
    assert_eq!(host.send(ADA, stand_in.clone()).unwrap_err().code, ProblemCode::Illegal);
    host.let_time_pass(1);
    host.send(ADA, stand_in).unwrap();
    assert_eq!(host.table.waiting(), [0]);
}

#[test]
fn a_latecomer_waits_through_the_race_and_drives_in_the_rematch() {
    let mut host = Host::start(8);
    assert_eq!(host.send(CY, json!({"type": "join", "name": "Cy"})).unwrap_err().code, ProblemCode::Stale);
    assert_eq!(host.send(CY, join_late("Bo")).unwrap_err().code, ProblemCode::Illegal);
    host.send(CY, join_late("Cy")).unwrap();
    assert_eq!(host.send(CY, join_late("Cyd")).unwrap_err().reason.code, "table-waiting-already");
    assert_eq!(host.send(DI, join_late("Cy")).unwrap_err().code, ProblemCode::Illegal);
    assert!(host.look(CY).cockpits.unwrap().is_empty() && host.table.roster().is_member(CY));
    host.play(1000);

    host.send(DI, join_late("Di")).unwrap();
    let withdraw = json!({"type": "withdraw", "name": "Di"});
    assert_eq!(host.send(BO, withdraw.clone()).unwrap_err().code, ProblemCode::Forbidden);
    host.send(ADA, withdraw).unwrap();
    host.table =
        Table::restore("t".into(), host.now, Table::SNAPSHOT_VERSION, &host.table.snapshot()).unwrap();
    host.send(ADA, json!({"type": "rematch", "after": 0})).unwrap();
    assert_eq!(names(&host), ["Ada", "Bo", "Piston", "Cy"]);
    assert!(host.look(CY).table.unwrap().latecomers.is_empty());
    host.send(CY, json!(host.due_move(CY))).unwrap();
}

#[test]
fn on_a_full_grid_a_bot_gives_way_after_the_season_and_keeps_its_results() {
    let race = json!({"track": "baby-park", "event": "corruption"});
    let programme = json!({"type": "custom-season", "races": [race, race]});
    let seats = [json!({"type": "person", "name": "Ada"}), json!({"type": "bot", "level": "rookie"})];
    let people = (0..10).map(|number| json!({"type": "person", "name": format!("Twin {number}")}));
    let seats: Vec<_> = seats.into_iter().chain(people).collect();
    let mut host = Host::open(9, json!({"programme": programme, "options": {"laps": 1}}), json!(seats));
    host.send(ADA, json!({"type": "start"})).unwrap();
    host.send(CY, join_late("Cy")).unwrap();
    assert_eq!(host.send(DI, join_late("Di")).unwrap_err().reason.code, "table-full");

    for (after, way_on) in ["next-race", "rematch"].into_iter().enumerate() {
        assert_eq!(names(&host)[1], "Piston");
        for seat in (0..12).filter(|&seat| seat != 1) {
            host.send(ADA, json!({"type": "hand-over", "seat": seat, "level": "rookie"})).unwrap();
        }
        host.send(ADA, json!({"type": way_on, "after": after})).unwrap();
    }
    let table = host.look(CY).table.unwrap();
    assert!(table.seats.len() == 12 && table.seats[1].mine);
    assert_eq!(table.past_seasons[0].drivers.as_ref().unwrap()[1].name, "Piston");
}

#[test]
fn a_removal_is_in_the_tables_description_until_the_host_gives_the_seat_back() {
    let mut host = Host::start(10);
    let removed =
        |host: &Host, who| host.look(who).table.map(|table| (table.removed, table.seats[1].removed));
    host.send(ADA, json!({"type": "remove", "seat": 1})).unwrap();
    assert_eq!([BO, CY].map(|who| removed(&host, who)), [Some((true, true)), Some((false, true))]);
    assert_eq!(host.send(BO, join_late("Bob")).unwrap_err().code, ProblemCode::Forbidden);

    let command = Command::NewLink { seat: 1 };
    let change = host.table.apply(&Caller::local(ADA), command, 0, host.luck(), &host.context).unwrap();
    let link = change.receipt.link.clone().unwrap();
    host.keep(change);
    host.send(BO, json!({"type": "claim", "key": link.split_once("#seat=").unwrap().1})).unwrap();
    assert_eq!(removed(&host, BO), Some((false, false)));
}
