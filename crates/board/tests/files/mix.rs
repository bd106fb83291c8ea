use heatkart_board::{FileError, write_item_mix};
use heatkart_rules::{ItemCount, ItemMix, Ruleset};

fn read_item_mix(file: &[u8]) -> Result<ItemMix, FileError> {
    heatkart_board::read_item_mix(file, &Ruleset::published())
}

fn standard() -> ItemMix {
    ItemMix::of(&Ruleset::published())
}
use proptest::prelude::*;

#[test]
fn a_mix_reads_back_as_it_was_written() {
    assert_eq!(read_item_mix(write_item_mix(&standard()).as_bytes()), Ok(standard()));
}

#[test]
fn the_full_list_of_items_reads_as_the_standard_mix() {
    assert_eq!(read_item_mix(include_bytes!("../../../rules/data/items.toml")), Ok(standard()));
}

#[test]
fn ids_read_in_any_case_and_what_is_left_out_is_none() {
    let mix = read_item_mix(b"Green_Shell = { A = 3 }\r\n").unwrap();
    assert_eq!(Vec::from_iter(mix.0), [("green-shell".parse().unwrap(), ItemCount { a: 3, b: 0 })]);
}

#[test]
fn every_fault_in_a_mix_is_named() {
    let error =
        read_item_mix(b"bananna = { a = 1 }\nstar = { b = 51 }\nhorn = { a = 1, hit = 9 }").unwrap_err();
    let expected = "line 1: There is no key `bananna`. Write `banana`.\n\
        line 2: `b` cannot be 51. Write a whole number from 0 to 50.\n\
        line 3: A mix cannot change the `hit` of `horn`. Give only the counts, `a` and `b`.";
    assert_eq!(error.to_string(), expected);
    assert!(read_item_mix(b"coin = { a = 0 }").unwrap_err().to_string().contains("no items"));
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn any_file_gives_a_sound_mix_or_faults(file in crate::mangled(&write_item_mix(&standard()))) {
        match read_item_mix(&file) {
            Ok(mix) => prop_assert!(mix.check(&Ruleset::published()).is_ok()),
            Err(error) => prop_assert!(!error.faults.is_empty()),
        }
    }
}
