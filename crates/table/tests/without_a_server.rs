//! Tables played with nothing but values: no store, socket, clock or generator.

use std::ops::ControlFlow;

use heatkart_rules::{Action, Step};
use heatkart_table::protocol::{
    Cockpit, Command, Entry, Happening, Problem, ProblemCode, TableStage, Update, encode,
};
use heatkart_table::updates::{Backlog, Broadcast, LastSent, UpdateParts};
use heatkart_table::{Caller, Change, Choice, Context, Device, Millis, Table};
use serde_json::{Value, from_value, json};

const ADA: Device = Device::from_bytes([1; 16]);
const BO: Device = Device::from_bytes([2; 16]);
const CY: Device = Device::from_bytes([3; 16]);
const DI: Device = Device::from_bytes([4; 16]);

/// The least that can run a table.
struct Host {
    table: Table,
    now: Millis,
    seed: u8,
    context: Context,
    /// Every change so far, as it would be stored.
    history: Vec<String>,
    backlog: Backlog,
}

impl Host {
    /// A lobby of Ada's.
    fn open(seed: u8, setup: Value, seats: Value) -> Self {
        let new = json!({"online": true, "setup": setup, "seats": seats});
        let context = Context::default();
        let Change { table, .. } =
            Table::create("t".into(), ADA, from_value(new).unwrap(), 0, [seed; 32], &context).unwrap();
        Self { table, now: 0, seed, context, history: Vec::new(), backlog: Backlog::default() }
    }

    /// Ada, Bo and a bot on the grid, with half a minute for each turn.
    fn start(seed: u8) -> Self {
        let mut host = Self::open(
            seed,
            json!({"programme": {"type": "race", "track": "baby-park"}, "options": {"laps": 1, "items": true}, "clock": 30}),
            json!([{"type": "person", "name": "Ada"}, {"type": "open"}, {"type": "bot", "level": "rookie"}]),
        );
        host.send(BO, json!({"type": "join", "name": "Bo"})).unwrap();
        host.send(ADA, json!({"type": "start"})).unwrap();
        host
    }

    fn luck(&self) -> [u8; 32] {
        let mut luck = [self.seed; 32];
        luck[..4].copy_from_slice(&(self.history.len() as u32).to_le_bytes());
        luck
    }

    fn send(&mut self, who: Device, command: Value) -> Result<(), Problem> {
        let command = from_value(command).unwrap();
        let change = self.table.apply(&Caller::local(who), command, self.now, self.luck(), &self.context)?;
        self.keep(change);
        self.let_time_pass(0);
        Ok(())
    }

    fn let_time_pass(&mut self, time: Millis) {
        self.now += time;
        while self.table.wake(&self.context.limits).is_some_and(|wake| wake <= self.now) {
            self.keep(
                self.table.let_bots_drive(self.now, self.luck(), || ControlFlow::Continue(())).unwrap(),
            );
        }
    }

    fn keep(&mut self, Change { table, entries, rounds, choices, receipt, .. }: Change) {
        self.history.push(encode(&(table.snapshot(), &entries, rounds, choices, receipt)));
        self.backlog.entries.extend(entries);
        self.table = table;
    }

    fn look(&self, who: Device) -> Update {
        let parts = UpdateParts::new(&self.table);
        let broadcast = Broadcast::new(&self.table, &parts, &self.backlog, self.now);
        broadcast.update(&Caller::local(who), &mut LastSent::default(), &[]).unwrap()
    }

    fn due_move(&self, who: Device) -> Option<Command> {
        self.look(who).cockpits?.first()?.decode().unwrap().plain_move()
    }

    /// Plays that many decisions at most, a second apart.
    fn play(&mut self, decisions: usize) {
        for _ in 0..decisions {
            let due = [ADA, BO].into_iter().find_map(|who| Some((who, self.due_move(who)?)));
            let Some((who, command)) = due else { return };
            self.let_time_pass(1000);
            self.send(who, json!(command)).unwrap();
        }
    }
}

#[test]
fn the_same_commands_times_and_seeds_give_the_same_changes() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut host = Host::start(seed);
        host.play(1000);
        assert_eq!(host.table.stage(), TableStage::Finished);
        host
    });
    assert!(first.history == again.history);
    assert_ne!(encode(&first.backlog.entries), encode(&other.backlog.entries));
}

#[test]
fn a_table_restored_from_its_snapshot_plays_on_as_it_would_have() {
    let [mut kept, mut restored] = [3, 3].map(Host::start);
    kept.play(20);
    restored.play(7);
    let Host { table, .. } = &restored;
    restored.table =
        Table::restore("t".into(), table.updated(), Table::SNAPSHOT_VERSION, &table.snapshot()).unwrap();
    restored.play(13);
    assert!(kept.history == restored.history);
}

#[test]
fn a_click_in_a_sequel_is_recorded_step_by_step_and_undone_at_once() {
    let quiet_sequel = |host: &Host| {
        let Cockpit { decision, prompt, .. } = host.look(ADA).cockpits?.first()?.decode().unwrap();
        let sequel = prompt.filter(|prompt| prompt.step == Step::Item)?.sequel?;
        let offer = sequel.offers.into_iter().find(|offer| offer.action == Action::Adrenaline)?;
        Some(json!({"type": "act", "seat": 0, "decision": decision, "actions": offer.path}))
    };
    let (host, act) = (0..=u8::MAX)
        .find_map(|seed| {
            let mut host = Host::start(seed);
            let act = (0..60).find_map(|_| {
                host.play(1);
                quiet_sequel(&host)
            })?;
            Some((host, act))
        })
        .unwrap();
    let apply = |table: &Table, command: Value| {
        table
            .apply(&Caller::local(ADA), from_value(command).unwrap(), host.now, [0; 32], &host.context)
            .unwrap()
    };
    let acted = apply(&host.table, act.clone());
    let steps: Vec<_> = (acted.choices.iter())
        .map(|choice| if let Choice::Made(made) = choice { made.view.mine.step } else { None })
        .collect();
    assert_eq!(steps, [Some(Step::Item), Some(Step::React)]);

    let decision = act["decision"].as_u64().unwrap() + act["actions"].as_array().unwrap().len() as u64;
    let undone = apply(&acted.table, json!({"type": "undo", "seat": 0, "decision": decision}));
    assert!(matches!(undone.choices[..], [Choice::Withdrawn { .. }, Choice::Withdrawn { .. }]));
}

#[test]
fn a_viewer_is_shown_their_own_hand_and_secrets_and_no_other() {
    let mut host = Host::start(4);
    host.play(6);
    let secret_seats = |update: &Update| {
        let mut seats: Vec<_> =
            update.log.iter().filter_map(|entry| entry.decode().unwrap().reader()).collect();
        seats.dedup();
        seats
    };
    let (bo, stranger) = (host.look(BO), host.look(Device::from_bytes([9; 16])));
    assert_eq!((secret_seats(&bo), secret_seats(&stranger)), (vec![1], vec![]));
    assert_eq!([bo, stranger].map(|update| update.cockpits.unwrap().len()), [1, 0]);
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
fn a_notice_holds_its_facts_and_one_that_has_only_text_still_reads() {
    let mut host = Host::start(7);
    host.let_time_pass(1234);
    host.backlog.entries.clear();
    host.send(BO, json!({"type": "hand-over", "seat": 1, "level": "rookie"})).unwrap();
    let message = json!({"code": "notice-handed-over", "values": {"name": "Bo", "you": "no"}});
    assert_eq!(
        json!(host.backlog.entries[0].happening),
        json!({"type": "notice", "text": "Bo hands over to a bot.", "message": message, "seat": 1, "at": 1234})
    );
    let old: Entry = from_value(json!({"n": 1, "type": "notice", "text": "Bo joins the table."})).unwrap();
    assert!(
        matches!(old.happening, Happening::Notice { text, message: None, .. } if text == "Bo joins the table.")
    );
}

#[test]
fn a_lesson_that_was_stored_with_its_words_still_shows_them() {
    let lesson = Table::create_lesson("t".into(), ADA, 0, [0; 32]).unwrap().table;
    let old = lesson.snapshot().replace(r#""id":"shift""#, r#""title":"Go","text":"Drive.","task":"Now.""#);
    let titles = [lesson, Table::restore("t".into(), 0, 2, &old).unwrap()].map(|table| {
        let host = Host { table, ..Host::start(0) };
        let guidance = host.look(ADA).cockpits.unwrap()[0].decode().unwrap().guidance.unwrap();
        (guidance.title, guidance.messages.title.code.into_owned())
    });
    assert_eq!(json!(titles), json!([["Shift and drive", "lesson-shift"], ["Go", "verbatim"]]));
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

fn watch(watching: bool) -> Value {
    json!({"type": "watch", "watching": watching})
}

fn has_timed_out(host: &Host) -> bool {
    encode(&host.backlog.entries).contains("notice-timed-out")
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

fn join_late(name: &str) -> Value {
    json!({"type": "join", "name": name, "wait": true})
}

fn names(host: &Host) -> Vec<&str> {
    host.table.roster().seats.iter().map(|seat| &*seat.name).collect()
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
