//! JSON that is written once and sent to many.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// A `T` in its wire form.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Encoded<T> {
    json: Arc<RawValue>,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> Encoded<T> {
    pub fn new(value: &T) -> Self
    where
        T: Serialize,
    {
        let json = serde_json::value::to_raw_value(value).expect("wire types are plain data");
        Self { json: json.into(), of: PhantomData }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.json.get().len()
    }

    pub fn decode(&self) -> serde_json::Result<T>
    where
        T: DeserializeOwned,
    {
        serde_json::from_str(self.json.get())
    }
}

impl<T> Clone for Encoded<T> {
    fn clone(&self) -> Self {
        Self { json: self.json.clone(), of: PhantomData }
    }
}

impl<T> PartialEq for Encoded<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.json, &other.json) || self.json.get() == other.json.get()
    }
}

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("wire and stored types are plain data")
}
