use heatkart_board::read_variant;
use heatkart_rules::{Aim, Options, Ruleset, Shield, VariantTrack};
use proptest::prelude::*;

const BOMBS: &str = include_str!("../../../../examples/bombs.toml");

fn faults(file: &str) -> Vec<String> {
    read_variant(file.as_bytes()).unwrap_err().faults.iter().map(ToString::to_string).collect()
}

#[test]
fn an_empty_file_and_a_copy_of_the_published_items_are_the_published_game() {
    let copy = format!("[items]\n{}", include_str!("../../../rules/data/items.toml"));
    for file in ["", "\u{feff}\r\n", "version = 1", &copy] {
        let variant = read_variant(file.as_bytes()).unwrap();
        assert_eq!(variant.ruleset().unwrap(), Ruleset::published());
        assert_eq!(variant.options_over(&Options::default()), Options::default());
    }
}

#[test]
fn keys_and_values_read_in_any_case_and_text_stays_as_it_was_written() {
    let file = "Name = 'Two_Words'\n[Rules]\nHand-Size = '8'\ngarage = true\n\
                [items.oil]\nAim = 'All_Ahead'\nShield = 'Cracked'\ntext = 'Slippery When WET'";
    let variant = read_variant(file.as_bytes()).unwrap();
    let ruleset = variant.ruleset().unwrap();
    let oil = ruleset.info("oil".parse().unwrap());
    assert_eq!((variant.name.as_str(), ruleset.numbers().hand_size), ("Two_Words", 8));
    assert_eq!((oil.rule.aim, oil.rule.shield), (Some(Aim::AllAhead), Some(Shield::Cracked)));
    assert_eq!((oil.name.as_str(), oil.text.as_str()), ("Oil", "Slippery When WET"));
    assert!(variant.options_over(&Options::default()).garage.is_some());
}

#[test]
fn every_fault_is_named_at_once_with_its_line_and_a_remedy() {
    let file = "track = 'moon'\n[rules]\nhand_size = 11\nitmes = true\n\
                [items]\nboost = { b = 1 }\nred-shell = { aim = false }\n\"Big bomb\" = {}\n[items.gem]\nb = 2\ncollect = 2";
    let expected = [
        "line 1: There is no track `moon`. Use one of ",
        "line 3: `hand_size` cannot be 11. Write a whole number from 5 to 10.",
        "line 4: There is no key `itmes`. Write `items`.",
        "line 6: `boost` is the word for another choice. Give the item another id.",
        "line 7: `red-shell` has `hit`, but is aimed at nobody. Give it an `aim`, or write `hit = 0`.",
        "line 8: `Big bomb` cannot be an item’s id. Use up to 24 small letters",
        "line 11: `gem` has `collect`, and so has `coin`. Only one item may: give `coin` the key `collect = false`.",
    ];
    let found = faults(file);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_track_of_its_own_is_checked_as_a_track_file_is() {
    let file = |at| {
        format!("name = 'Oval'\n[track]\nversion = 1\nlength = 40\ncorners = [\n{{ at = {at}, limit = 3 }}]")
    };
    let Some(VariantTrack::Own(spec)) = read_variant(file(20).as_bytes()).unwrap().track else { panic!() };
    assert_eq!((spec.name.as_str(), spec.length), ("Oval", 40));
    assert_eq!(
        faults(&file(44)),
        ["line 6: Corner 1 is at space 44, off the track. Use a space from 0 to 39."]
    );
}

#[test]
fn a_misspelt_heading_and_rules_that_the_track_cannot_have_are_named() {
    assert_eq!(faults("[rule]\nitems = true"), ["line 1: There is no key `rule`. Write `rules`."]);
    assert!(faults("track = 'usa'\nrules.shortcuts = true")[0].starts_with("line 2: Shortcuts are on, but"));
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn any_file_gives_a_sound_variant_or_faults(file in crate::mangled(BOMBS)) {
        match read_variant(&file) {
            Ok(variant) => prop_assert!(variant.ruleset().unwrap().infos().iter().all(|item| !item.text.is_empty())),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
