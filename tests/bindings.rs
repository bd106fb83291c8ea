//! The client's types are generated from the Rust ones. `UPDATE_BINDINGS=1` rewrites them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use ts_rs::TS;

/// Writes these types and every type that they mention.
fn export(folder: &Path) {
    macro_rules! export {
        ($module:path => $($name:ident),*) => {{
            use $module as module;
            $(module::$name::export_all_to(folder).unwrap();)*
        }};
    }
    export!(heatkart_table::protocol =>
        CatalogInfo, ClientMessage, CompanionRequest, CompanionView, Created, DailyDriver, DailyRace,
        Decision, DeviceLink, DriverRecord, Imported, Inspection, KeptPlaytest, LinkPreview, NetworkAccess,
        NewDraft, NewPlaytest, NewTable, Piece, PieceSummary, PlaytestStatus, PrintOrder, RaceReview,
        Replay, Retry, SavedVariant, ServerMessage, TableSummary, TrackInfo, VariantFile, VariantInspection,
        VariantLink
    );
    export!(heatkart_messages => Message);
    export!(heatkart_board => Geometry, Import, Outline);
    export!(heatkart_rules =>
        Catalog, Entrant, Fixture, GameFacts, GameSpec, Prompt, SeasonStanding, Told, View
    );
    for (name, text) in files(folder) {
        fs::write(folder.join(name), without_examples(&text)).unwrap();
    }
}

/// The Rust examples in doc comments mean nothing to the client.
fn without_examples(text: &str) -> String {
    text.replace(" *\n * ```", " * ```").split(" * ```\n").step_by(2).collect()
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap().replace("\r\n", "\n");
        (entry.file_name().into_string().unwrap(), text)
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap())).collect()
}

#[test]
fn the_committed_client_types_match_the_rust_ones() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/generated");
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        fs::remove_dir_all(&committed).ok();
        export(&committed);
    }
    let fresh = tempfile::tempdir().unwrap();
    export(fresh.path());
    let (fresh, committed) = (files(fresh.path()), files(&committed));
    let stale: Vec<_> = fresh
        .keys()
        .chain(committed.keys())
        .filter(|name| fresh.get(*name) != committed.get(*name))
        .collect();
    assert!(stale.is_empty(), "{stale:?} are stale: run `UPDATE_BINDINGS=1 cargo test --test bindings`");
}
