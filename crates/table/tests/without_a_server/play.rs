//! Decisions, and what each viewer is shown of them.

use heatkart_rules::{Action, Step};
use heatkart_table::protocol::{Cockpit, TableStage, Update, encode};
use heatkart_table::{Caller, Choice, Device, Table};
use serde_json::{Value, from_value, json};

use crate::host::*;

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
