//! IndexedDB, as text under keys. docs/contributors/formats.md lists the keys, and each topic has its own in a file here.

mod history;
mod playtests;
mod shelf;
mod tables;

use std::cell::RefCell;

use heatkart_table::protocol::Problem;
use js_sys::Array;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

use self::shelf::HeldShelf;
use crate::browser::{Browser, settled};

pub(crate) use self::tables::StoredTable;

/// Keys, with their new values. `None` deletes one.
type Changes = Vec<(String, Option<String>)>;

pub(crate) struct Store {
    browser: SendWrapper<Browser>,
    /// As it was last read or written here.
    shelf: SendWrapper<RefCell<HeldShelf>>,
}

impl Store {
    pub fn new(browser: Browser) -> Self {
        Self { browser: SendWrapper::new(browser), shelf: SendWrapper::new(RefCell::default()) }
    }

    /// In order.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, Problem> {
        SendWrapper::new(async { settled(self.browser.keys(prefix)).await.map(texts) }).await
    }

    async fn range(&self, first: &str, last: &str) -> Result<Vec<String>, Problem> {
        SendWrapper::new(async { settled(self.browser.values(first, last)).await.map(texts) }).await
    }

    async fn under(&self, prefix: &str) -> Result<Vec<String>, Problem> {
        self.range(prefix, &format!("{prefix}\u{ffff}")).await
    }

    async fn get(&self, key: &str) -> Result<Option<String>, Problem> {
        Ok(self.range(key, key).await?.pop())
    }

    /// Makes all of the changes, or none. Returns false if `key` no longer has the `expected` value.
    async fn write(&self, key: &str, expected: Option<&str>, changes: Changes) -> Result<bool, Problem> {
        SendWrapper::new(async {
            let pair = |(key, value): (String, Option<String>)| Array::of2(&key.into(), &value.into());
            let written = self.browser.write(key, expected, changes.into_iter().map(pair).collect());
            Ok(settled(written).await?.is_truthy())
        })
        .await
    }
}

fn texts(list: JsValue) -> Vec<String> {
    Array::from(&list).iter().map(|text| text.as_string().unwrap_or_default()).collect()
}
