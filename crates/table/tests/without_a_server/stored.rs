//! What is stored reads back, even in the form of the first release.

use heatkart_table::Table;
use heatkart_table::protocol::{Entry, Happening};
use serde_json::{from_value, json};

use crate::host::*;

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
