//! What the worker's script does for us. web/src/host/site/workers/browser.ts is the other side.

use heatkart_api::fault;
use heatkart_bots::networks;
use heatkart_messages::message;
use heatkart_table::protocol::{Problem, ProblemCode::Storage};
use js_sys::{Array, Error, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Browser;

    #[wasm_bindgen(method)]
    pub(crate) fn keys(this: &Browser, prefix: &str) -> Promise;

    /// Those whose keys are from `first` to `last`.
    #[wasm_bindgen(method)]
    pub(crate) fn values(this: &Browser, first: &str, last: &str) -> Promise;

    /// Makes all of the changes if `key` still has the `expected` value, and says whether it had.
    #[wasm_bindgen(method)]
    pub(crate) fn write(this: &Browser, key: &str, expected: Option<&str>, changes: Array) -> Promise;

    /// Tells other tabs that a table has changed.
    #[wasm_bindgen(method)]
    pub(crate) fn announce(this: &Browser, table: &str);

    #[wasm_bindgen(method)]
    pub(crate) fn randomize(this: &Browser, bytes: &mut [u8]);

    #[wasm_bindgen(method)]
    pub(crate) fn sleep(this: &Browser, millis: f64) -> Promise;

    #[wasm_bindgen(method)]
    fn networks(this: &Browser) -> Promise;

    /// Has another worker call [`run_trial`](crate::run_trial).
    #[wasm_bindgen(method, js_name = startTrial)]
    pub(crate) fn start_trial(this: &Browser, wanted: &str, report: &Function) -> TrialWorker;

    pub(crate) type TrialWorker;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn outcome(this: &TrialWorker) -> Promise;

    #[wasm_bindgen(method)]
    pub(crate) fn stop(this: &TrialWorker);

    /// A request's body, which may be a file that is too large to hold.
    #[derive(Clone)]
    pub type Source;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn size(this: &Source) -> f64;

    #[wasm_bindgen(method, catch)]
    pub(crate) fn read(this: &Source, start: f64, end: f64) -> Result<Vec<u8>, JsValue>;
}

impl Browser {
    /// They are a third of the whole download, and most races need none.
    pub(crate) async fn load_networks(&self) -> Result<(), Problem> {
        if !networks::are_ready() {
            supply_networks(&settled(self.networks()).await?.into())?;
        }
        Ok(())
    }
}

pub(crate) fn supply_networks(files: &Array) -> Result<(), Problem> {
    let files: Vec<_> = files.iter().map(|file| Uint8Array::new(&file).to_vec()).collect();
    files.try_into().map(networks::supply).map_err(|_| fault::internal("a network is missing"))
}

/// A failure is told in words that say what to do about it.
pub(crate) async fn settled(promise: Promise) -> Result<JsValue, Problem> {
    JsFuture::from(promise).await.map_err(|error| {
        let error: Error = error.unchecked_into();
        let (name, cause) = (String::from(error.name()), String::from(error.message()));
        match name.as_str() {
            "QuotaExceededError" => Storage.because(message!("site-storage-full")),
            "VersionError" => Storage.because(message!("site-storage-newer")),
            "NetworkError" => Storage.because(message!("site-not-loaded")),
            "OperationError" => fault::internal(cause),
            _ => Storage.because(message!("site-storage-refused", cause)),
        }
    })
}
