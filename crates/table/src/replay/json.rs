//! JSON that may be too long to hold, written a piece at a time.

use std::io::{self, Write};

use heatkart_messages::message;
use serde::Serialize;

use crate::protocol::{Problem, ProblemCode};

pub struct JsonWriter<W> {
    out: W,
    /// Whether the next field or item is the first of its object or list.
    is_first: bool,
}

impl<W: Write> JsonWriter<W> {
    pub fn new(out: W) -> Self {
        Self { out, is_first: true }
    }

    /// Begins an object or a list, with `{` or `[`.
    pub fn open(&mut self, bracket: char) -> Result<(), Problem> {
        self.separate()?;
        self.is_first = true;
        write!(self.out, "{bracket}").map_err(write_failed)
    }

    pub fn close(&mut self, bracket: char) -> Result<(), Problem> {
        self.is_first = false;
        write!(self.out, "{bracket}").map_err(write_failed)
    }

    pub fn key(&mut self, name: &str) -> Result<&mut Self, Problem> {
        self.value(&name)?;
        self.is_first = true;
        self.out.write_all(b":").map_err(write_failed).map(|()| self)
    }

    pub fn value(&mut self, value: &impl Serialize) -> Result<(), Problem> {
        self.separate()?;
        serde_json::to_writer(&mut self.out, value).map_err(|error| write_failed(error.into()))
    }

    pub fn into_inner(self) -> W {
        self.out
    }

    fn separate(&mut self) -> Result<(), Problem> {
        if std::mem::take(&mut self.is_first) {
            Ok(())
        } else {
            self.out.write_all(b",").map_err(write_failed)
        }
    }
}

pub fn write_failed(error: io::Error) -> Problem {
    ProblemCode::Storage.because(message!("record-unwritable", cause = error.to_string()))
}
