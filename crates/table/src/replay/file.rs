//! The file that a race is exported to. It is read a piece at a time, since it may be larger than memory.

use std::cell::Cell;
use std::fmt::{self, Display};
use std::io::{self, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use heatkart_messages::{Message, message};
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::soundness::Soundness;
use super::{Counter, JsonWriter};
use crate::protocol::ProblemCode::Invalid;
use crate::protocol::{Problem, RaceInfo};

const FORMAT: &str = "heatkart-race";
const VERSION: u32 = 1;

/// Bytes in one round, entry or other field. The largest track takes a quarter of this.
const LONGEST_PIECE: usize = 1 << 20;

pub fn write_label(out: &mut JsonWriter<impl Write>) -> Result<(), Problem> {
    out.key("format")?.value(&FORMAT)?;
    out.key("version")?.value(&VERSION)
}

/// A name to save it under, safe in a header and on any disk.
pub fn name(race: &RaceInfo) -> String {
    let track = race.game.track.spec().name.to_ascii_lowercase();
    let words = track.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.json", [FORMAT].into_iter().chain(words.take(6)).collect::<Vec<_>>().join("-"))
}

/// Checks a file, and writes its `Replay`.
pub fn import(file: impl Read, mut replay: impl Write) -> Result<(), Problem> {
    // This follows a byte-order mark, for a file that an editor has saved again.
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    let allowance = Cell::new(LONGEST_PIECE);
    let mut json =
        serde_json::Deserializer::from_reader(BufReader::new(Rationed { text, allowance: &allowance }));
    let mut out = JsonWriter::new(&mut replay as &mut dyn Write);
    out.open('{')?;
    let mut import = Import {
        allowance: &allowance,
        out,
        counter: Counter::default(),
        soundness: Soundness::default(),
        is_ours: false,
        version: None,
        fault: None,
    };
    let read = de::Deserializer::deserialize_map(&mut json, &mut import).and_then(|()| json.end());

    let Import { mut out, counter, soundness, is_ours, version, fault, .. } = import;
    if !is_ours || (version.is_none() && read.is_ok()) {
        return Invalid.refuse(message!("record-foreign"));
    }
    if version > Some(VERSION) {
        return Invalid.refuse(message!("record-newer"));
    }
    fault.map_or(read.map_err(unreadable), Err)?;
    let cars = soundness.check().map_err(damaged)?;
    out.key("statistics")?.value(&counter.finish(cars))?;
    out.close('}')
}

struct Import<'a> {
    allowance: &'a Cell<usize>,
    out: JsonWriter<&'a mut dyn Write>,
    counter: Counter,
    soundness: Soundness,
    is_ours: bool,
    version: Option<u32>,
    /// The first. Reading goes on after it, since the label may come last and explain it.
    fault: Option<Problem>,
}

impl Import<'_> {
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<(), Problem>) {
        self.allowance.set(LONGEST_PIECE);
        if self.fault.is_none() {
            self.fault = step(self).err();
        }
    }

    fn take_race(&mut self, piece: &RawValue) -> Result<(), Problem> {
        let mut race = parse(piece, &"race")?;
        self.soundness.note_race(&mut race).map_err(damaged)?;
        self.out.key("race")?.value(&race)
    }

    fn take_round(&mut self, piece: &RawValue, index: usize) -> Result<(), Problem> {
        let round = parse(piece, &format_args!("rounds[{index}]"))?;
        self.soundness.note_round(&round).map_err(damaged)?;
        self.counter.add_round(&round);
        self.out.value(&round)
    }

    fn take_entry(&mut self, piece: &RawValue, index: usize) -> Result<(), Problem> {
        let entry = parse(piece, &format_args!("log[{index}]"))?;
        self.soundness.note_entry(&entry).map_err(damaged)?;
        self.counter.add_entry(&entry);
        self.out.value(&entry)
    }
}

impl<'de> Visitor<'de> for &mut Import<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a race")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let mut seen = Vec::new();
        while let Some(key) = fields.next_key::<String>()? {
            if let Some(part) = ["race", "rounds", "log"].into_iter().find(|&part| part == key) {
                if seen.contains(&part) {
                    return Err(de::Error::duplicate_field(part));
                }
                seen.push(part);
            }
            match key.as_str() {
                "format" => self.is_ours = fields.next_value::<String>()? == FORMAT,
                "version" => self.version = fields.next_value()?,
                "race" => {
                    let piece: Box<RawValue> = fields.next_value()?;
                    self.attempt(|import| import.take_race(&piece));
                }
                "rounds" => {
                    fields.next_value_seed(List { import: self, key: "rounds", take: Import::take_round })?
                }
                "log" => {
                    self.soundness.note_log();
                    fields.next_value_seed(List { import: self, key: "log", take: Import::take_entry })?;
                }
                _ => _ = fields.next_value::<de::IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// One of the file's two long lists.
struct List<'a, 'b> {
    import: &'a mut Import<'b>,
    key: &'static str,
    take: fn(&mut Import<'b>, &RawValue, usize) -> Result<(), Problem>,
}

impl<'de> DeserializeSeed<'de> for List<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for List<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` to be a list", self.key)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pieces: A) -> Result<(), A::Error> {
        let Self { import, key, take } = self;
        import.attempt(|import| import.out.key(key)?.open('['));
        for index in 0.. {
            let Some(piece) = pieces.next_element::<Box<RawValue>>()? else { break };
            import.attempt(|import| take(import, &piece, index));
        }
        import.attempt(|import| import.out.close(']'));
        Ok(())
    }
}

/// Fails once its allowance is spent, so that no single piece can fill the memory.
struct Rationed<'a, R> {
    text: R,
    allowance: &'a Cell<usize>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.text.read(buffer)?;
        let too_long =
            || io::Error::other(damaged(message!("record-long-part", kilobytes = LONGEST_PIECE >> 10)));
        self.allowance.set(self.allowance.get().checked_sub(bytes).ok_or_else(too_long)?);
        Ok(bytes)
    }
}

fn parse<T: DeserializeOwned>(piece: &RawValue, place: &dyn Display) -> Result<T, Problem> {
    let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(piece.get()));
    read.map_err(|error| {
        // The parser counts lines from the start of the piece, which would mislead.
        let (path, cause) = (error.path(), error.inner().to_string());
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        let path = path.iter().next().map_or(String::new(), |_| format!(".{path}"));
        damaged(Message::verbatim(format!("{place}{path}: {cause}")))
    })
}

fn unreadable(error: serde_json::Error) -> Problem {
    let (line, column, cause) = (error.line(), error.column(), error.to_string());
    match io::Error::from(error).downcast() {
        Ok(problem) => problem,
        // The parser has no other way to tell this.
        Err(_) if cause.starts_with("invalid unicode") => damaged(message!("record-not-utf8", line, column)),
        Err(_) => damaged(Message::verbatim(cause)),
    }
}

fn damaged(cause: Message) -> Problem {
    Invalid.because(message!("record-damaged", cause))
}
