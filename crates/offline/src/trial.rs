//! A playtest's own worker, which does nothing else and so can be stopped.

use std::cell::Cell;
use std::ops::ControlFlow;

use heatkart_api::routes::extract::parse_json;
use heatkart_table::protocol::encode;
use heatkart_table::workshop;
use js_sys::{Array, Function};
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

use crate::browser::supply_networks;

/// Runs a `NewPlaytest` to its end. `report` is given each hundredth that is done, as a number, and early findings as JSON.
pub fn run_trial(wanted: &str, networks: &Array, report: Function) -> String {
    console_error_panic_hook::set_once();
    let reporter = SendWrapper::new((report, Cell::new(0.0)));
    let tell = |news: JsValue| drop(reporter.0.call1(&JsValue::NULL, &news));
    let pace = |done: f64| {
        if done >= reporter.1.get() + 0.01 {
            reporter.1.set(done);
            tell(done.into());
        }
        ControlFlow::Continue(())
    };
    let run = || {
        supply_networks(networks)?;
        workshop::playtest(&parse_json(wanted.as_bytes())?)?.run(pace, |early| tell(encode(&early).into()))
    };
    encode(&run())
}
