//! Reads TOML against a list of keys, so that one pass names every fault, each with its line.

use std::borrow::Cow;
use std::collections::HashMap;

use heatkart_messages::{Fault, Message, excerpt, message};
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

use super::key::{Holds, Key};
use super::lenient::{as_meant, as_written, is_same_id};
use super::{FileError, FileFault, VERSION, json, text};

/// More would bury the first ones, and are usually all of one kind.
const MOST_FAULTS: usize = 100;

/// What could be read of a file, and the faults so far.
#[derive(Default)]
pub struct Document {
    /// Keys are spelt as their `Key` spells them, and those whose values are at fault are left out.
    pub table: Table,
    /// The top-level keys that are left out for that reason.
    pub unreadable: Vec<String>,
    /// Of the lists of tables among those, the entries that could be read.
    pub salvaged: Table,
    /// The faults that are only misspelt keys, whose values were kept.
    pub misspellings: Vec<FileFault>,
    faults: Vec<FileFault>,
    /// By path, such as `corners.2.limit`.
    lines: HashMap<String, usize>,
    line_starts: Vec<usize>,
}

impl Document {
    pub fn read(bytes: &[u8], keys: &[Key]) -> Result<Self, FileError> {
        Self::parse(&text::decode(bytes)?, keys)
    }

    pub fn parse(text: &str, keys: &[Key]) -> Result<Self, FileError> {
        if text.trim_start().starts_with('{') {
            return Err(FileError::new(None, json::in_place_of_toml(text)));
        }
        let line_starts = text.match_indices('\n').map(|(offset, _)| offset + 1).collect();
        let mut document = Self { line_starts, ..Self::default() };
        let (parsed, errors) = DeTable::parse_recoverable(text);
        if !errors.is_empty() {
            return Err(document.syntax_error(text, &errors));
        }
        let mut parsed = parsed.into_inner();
        if let Some(version) = parsed.remove("version")
            && as_meant(version.get_ref()) != Value::Integer(VERSION)
        {
            let written = excerpt(&as_written(version.get_ref()).to_string());
            let problem = message!("file-version", written, version = VERSION);
            return Err(FileError::new(Some(document.line_at(&version)), problem));
        }
        // Where a file has headings of its own, a strange one is a misspelling like any other.
        if !keys.iter().any(|key| matches!(key.holds, Holds::Named(_))) {
            document.refuse_heading(&parsed, keys)?;
        }
        document.table = document.entries(&parsed, keys, "").0;
        Ok(document)
    }

    /// Adds a fault at the line of `path`, or of the nearest thing that holds it.
    pub fn fault(&mut self, path: &str, fault: impl Into<Fault>) {
        let paths = std::iter::successors(Some(path), |path| Some(path.rsplit_once('.')?.0));
        let line = paths.filter_map(|path| self.lines.get(path).copied()).next();
        self.faults.push(FileFault { line, fault: fault.into() });
    }

    /// The value, unless there is a fault.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, FileError> {
        value.filter(|_| self.faults.is_empty()).ok_or_else(|| self.error())
    }

    fn error(mut self) -> FileError {
        self.faults.sort_by_key(|fault| fault.line);
        if self.faults.len() > MOST_FAULTS {
            let count = self.faults.len() - MOST_FAULTS;
            self.faults.truncate(MOST_FAULTS);
            self.fault("", message!("file-more-faults", count));
        }
        FileError { faults: self.faults }
    }

    fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + 1
    }

    fn line_at<T>(&self, item: &Spanned<T>) -> usize {
        self.line_of(item.span().start)
    }

    /// Only the first error is named: the others mostly follow from it.
    fn syntax_error(&self, text: &str, errors: &[toml::de::Error]) -> FileError {
        let offset = |error: &toml::de::Error| error.span().map_or(usize::MAX, |span| span.start);
        let error = errors.iter().min_by_key(|error| offset(error)).expect("there is an error");
        let line = error.span().map(|span| self.line_of(span.start));
        let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        let cause = if written.contains(['“', '”', '‘', '’', '„']) {
            "quotes"
        } else if written.contains(|letter: char| !letter.is_ascii() && !letter.is_alphanumeric()) {
            "sign"
        } else if written.starts_with("```") {
            "fence"
        } else if error.message().contains("duplicate") {
            "duplicate"
        } else {
            "other"
        };
        FileError::new(line, message!("file-syntax", detail = error.message(), cause))
    }

    /// An entry that was copied from a list of tracks, with its `[id]` heading.
    fn refuse_heading(&self, table: &DeTable, keys: &[Key]) -> Result<(), FileError> {
        let known = |name: &str| keys.iter().any(|key| is_same_id(key.name, name));
        let is_heading = |(name, value): &(&Spanned<_>, &Spanned<DeValue>)| {
            let name: &Cow<str> = name.get_ref();
            let inner = value.get_ref().as_table();
            !known(name) && inner.is_some_and(|inner| inner.keys().any(|inner| known(inner.get_ref())))
        };
        let Some((name, _)) = table.iter().find(is_heading) else { return Ok(()) };
        let problem = message!("file-heading", heading = excerpt(name.get_ref()));
        Err(FileError::new(Some(self.line_at(name)), problem))
    }

    /// The readable entries of a table, and whether that is all that it needs.
    fn entries(&mut self, written: &DeTable, keys: &[Key], within: &str) -> (Table, bool) {
        let (mut table, mut seen, mut unreadable) = (Table::new(), Vec::new(), Vec::new());
        for (name, value) in written {
            let Some(key) = self.key(name, keys, &seen, written) else { continue };
            let path = format!("{within}{}", key.name);
            self.lines.insert(path.clone(), self.line_at(name));
            seen.push(key.name);
            match self.value(value.get_ref(), key, &path) {
                Some(value) => drop(table.insert(key.name.into(), value)),
                None => unreadable.push(key.name.to_owned()),
            }
        }
        for key in keys.iter().filter(|key| key.required && !seen.contains(&key.name)) {
            self.fault(within, message!("file-key-missing", key = key.name, wants = (key.wants)()));
            unreadable.push(key.name.to_owned());
        }
        let whole = keys.iter().all(|key| !key.required || table.contains_key(key.name));
        self.unreadable = unreadable;
        (table, whole)
    }

    /// The key that `name` stands for. A misspelt one is a fault, but is read as what it was meant to be.
    fn key<'k>(
        &mut self,
        name: &Spanned<Cow<str>>,
        keys: &'k [Key<'k>],
        seen: &[&str],
        siblings: &DeTable,
    ) -> Option<&'k Key<'k>> {
        let (line, name) = (Some(self.line_at(name)), excerpt(name.get_ref()));
        let mut fault = |problem: Message| self.faults.push(FileFault { line, fault: problem.into() });
        if let Some(key) = keys.iter().find(|key| is_same_id(key.name, &name)) {
            if seen.contains(&key.name) {
                fault(message!("file-key-twice", key = key.name));
                return None;
            }
            return Some(key);
        }
        let likeness = |key: &Key| strsim::jaro_winkler(key.name, &name.to_lowercase());
        let likeliest = keys.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let meant = likeliest.filter(|key| likeness(key) > 0.8);
        let known = || keys.iter().map(|key| key.name).collect::<Vec<_>>().join(", ");
        fault(match meant {
            Some(meant) => message!("file-key-misspelt", key = name, meant = meant.name),
            None => message!("file-key-unknown", key = name, known = known()),
        });
        let meant = meant.filter(|key| !seen.contains(&key.name) && !siblings.contains_key(key.name))?;
        self.misspellings.extend(self.faults.last().cloned());
        Some(meant)
    }

    fn value(&mut self, written: &DeValue, key: &Key, path: &str) -> Option<Value> {
        let items = written.as_array().map_or(&[][..], |items| items);
        for (index, item) in items.iter().enumerate() {
            self.lines.insert(format!("{path}.{index}"), self.line_at(item));
        }
        let entries = || items.iter().map(Spanned::get_ref);
        let mut table = |written: &DeValue, keys, path: String| {
            let (table, whole) = self.entries(written.as_table()?, keys, &path);
            whole.then_some(Value::Table(table))
        };
        let value = if matches!(key.holds, Holds::Text) { as_written(written) } else { as_meant(written) };
        match (&key.holds, written) {
            (Holds::Value(accepts), _) if accepts(&value) => Some(value),
            (Holds::Text | Holds::IdOrTable(_), _) if value.is_str() => Some(value),
            (Holds::Table(keys), DeValue::Table(_)) => table(written, keys, format!("{path}.")),
            (Holds::IdOrTable(keys), DeValue::Table(pasted)) => {
                // A whole file that was pasted in brings its version along.
                let mut pasted = pasted.clone();
                if value.get("version") == Some(&Value::Integer(VERSION)) {
                    pasted.remove("version");
                }
                table(&DeValue::Table(pasted), keys, format!("{path}."))
            }
            (Holds::Named(keys), DeValue::Table(named)) => {
                let read = |(name, written): (&Spanned<Cow<str>>, &Spanned<DeValue>)| {
                    let (key, path) = (
                        Key::holding(name.get_ref(), key.wants, Holds::Table(keys)),
                        format!("{path}.{}", name.get_ref()),
                    );
                    self.lines.insert(path.clone(), self.line_at(name));
                    Some((key.name.to_owned(), self.value(written.get_ref(), &key, &path)?))
                };
                Some(Value::Table(named.iter().filter_map(read).collect()))
            }
            (Holds::Tables(keys), DeValue::Array(_)) if entries().all(DeValue::is_table) => {
                let read = |(index, entry)| table(entry, keys, format!("{path}.{index}."));
                let read = entries().enumerate().map(read).collect();
                self.list(path, read)
            }
            (&Holds::TablesOrLists(keys, accepts), DeValue::Array(_))
                if entries().all(|entry| entry.is_table() || entry.is_array()) =>
            {
                let read = |(index, entry): (usize, &DeValue)| {
                    let holds = if entry.is_table() { Holds::Table(keys) } else { Holds::Value(accepts) };
                    self.value(entry, &Key::holding(key.name, key.wants, holds), &format!("{path}.{index}"))
                };
                let read = entries().enumerate().map(read).collect();
                self.list(path, read)
            }
            _ => {
                let written = excerpt(&as_written(written).to_string());
                self.fault(
                    path,
                    message!("file-value", key = excerpt(key.name), written, wants = (key.wants)()),
                );
                None
            }
        }
    }

    /// The list, if every entry could be read. Otherwise those that could are salvaged.
    fn list(&mut self, path: &str, entries: Vec<Option<Value>>) -> Option<Value> {
        let is_whole = !entries.contains(&None);
        let readable = Value::Array(entries.into_iter().flatten().collect());
        if !is_whole {
            self.salvaged.insert(path.to_owned(), readable);
            return None;
        }
        Some(readable)
    }
}
