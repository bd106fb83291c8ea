//! The readers, as the command line and the server use them.

mod heat;
mod mix;
mod surfaces;
mod track;
mod variant;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `text` with a few stretches cut out and scraps put in their place.
fn mangled(text: &str) -> impl proptest::strategy::Strategy<Value = Vec<u8>> + use<> {
    use proptest::prelude::*;
    const SCRAPS: &[&str] = &[
        "", "0", "9", "-1", "65535", "1e400", "nan", "null", "\"", "[", "]", "{", "}", ",", "\n", "é", "\0",
    ];
    let bytes = text.as_bytes().to_vec();
    let edit = (any::<prop::sample::Index>(), 0..3usize, prop::sample::select(SCRAPS));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = bytes.clone();
        for (place, length, scrap) in edits {
            let start = place.index(bytes.len() - length);
            bytes.splice(start..start + length, scrap.bytes());
        }
        bytes
    })
}
