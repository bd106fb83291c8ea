//! Reads the `.heat` files of the Board Game Arena edition's track editor. They are JSON, in which a number may
//! be written as text and a list as an object.

mod cells;
mod corners;
mod extras;
mod surfaces;

use heatkart_messages::{Message, message};
use heatkart_rules::{Track, TrackSpec};
use serde_json::Value;

use self::cells::Cells;
use self::surfaces::{GRAVEL, WATER};
use super::import::{Import, Note, Notes};
use super::track::MAX_NAME;
use super::{FileError, check_track, json, text};

/// Converts a `.heat` file, finished or not. Its background picture is never fetched.
pub fn import_heat(bytes: &[u8]) -> Result<Import, FileError> {
    let file: Value = serde_json::from_str(&text::decode(bytes)?).map_err(|error| {
        FileError::new(Some(error.line()), message!("file-heat-syntax", detail = error.to_string()))
    })?;
    if let Some(refusal) = json::of_other_editor(&file) {
        return Err(FileError::new(None, refusal));
    }
    if file.get("cells").is_none() && file.get("corners").is_none() {
        return Err(FileError::new(None, message!("file-heat-other-json")));
    }
    let cells = Cells::read(&file["cells"]);
    if cells.length() > Track::MAX_LENGTH || entries(&file["corners"]).len() > Track::MAX_CORNERS {
        let problem = message!("file-heat-large", spaces = Track::MAX_LENGTH, corners = Track::MAX_CORNERS);
        return Err(FileError::new(None, problem));
    }
    let mut reader = Reader { file: &file, cells, notes: Notes::default() };
    let spec = reader.track();
    let spec = reader.settle(spec);
    Ok(reader.notes.on(spec))
}

struct Reader<'a> {
    file: &'a Value,
    cells: Cells,
    notes: Notes,
}

impl Reader<'_> {
    fn track(&mut self) -> TrackSpec {
        let file = self.file;
        if self.cells.length() == 0 {
            self.notes.miss(message!("import-cells"));
        }
        if let Some((&position, others)) = self.cells.gaps().split_first() {
            self.notes.miss(message!("import-cell", position, more = others.len()));
        }
        let corners = self.corners();
        let lines: Vec<u16> = corners.iter().map(|corner| corner.at).collect();
        let laps = self.count("nbrLaps", message!("import-laps"), 1, 2);
        let heat = self.count("heatCards", message!("import-heat"), 1, 6);
        // No Stress is a fair choice, but beside no Heat it is a field that nobody has filled in.
        let has_heat = whole::<u8>(&file["heatCards"]).is_some_and(|heat| heat > 0);
        let stress = self.count("stressCards", message!("import-stress"), u8::from(!has_heat), 3);
        let flooded = self.stretches(message!("import-water"), WATER, &corners);
        let gravel = self.stretches(message!("import-gravel"), GRAVEL, &corners);
        let tunnels = self.tunnels();
        self.note_extras();
        TrackSpec {
            name: self.name(),
            expansion: None,
            length: self.cells.length(),
            lanes: 2,
            laps,
            heat,
            stress,
            press_corners: self.press_corners(&lines),
            corners,
            item_boxes: Vec::new(),
            shortcuts: Vec::new(),
            flooded,
            gravel,
            tunnels,
            scenery: None,
            shape: self.cells.shape(&lines),
            art: None,
        }
    }

    /// On one line, and no longer than a board takes.
    fn name(&mut self) -> String {
        let written = |value: &Value| {
            value.as_str().map(str::to_owned).or(value.as_number().map(|number| number.to_string()))
        };
        let names = ["name", "id"].into_iter().filter_map(|key| written(&self.file[key]));
        let one_line = |name: String| {
            name.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let name = names.map(one_line).find(|name| !name.is_empty()).unwrap_or_default();
        if name.chars().count() > MAX_NAME {
            self.notes.leave_out(message!("import-name-end", most = MAX_NAME));
        }
        name.chars().take(MAX_NAME).collect()
    }

    /// All or none, since each has its letter from its place in the list.
    fn press_corners(&mut self, lines: &[u16]) -> Vec<u16> {
        let written = &self.file["pressCornersPositions"];
        let corner = |(_, at): (String, &Value)| self.line(at).filter(|at| lines.contains(at));
        let all = entries(written).into_iter().map(corner).collect::<Option<Vec<_>>>().unwrap_or_default();
        if all.is_empty() && is_set(written) {
            self.notes.leave_out(message!("import-press-corners"));
        }
        all
    }

    /// A number of at least `least`. A draft gets the `usual` one.
    fn count(&mut self, key: &str, what: Message, least: u8, usual: u8) -> u8 {
        whole(&self.file[key]).filter(|&count| count >= least).unwrap_or_else(|| {
            self.notes.miss(what);
            usual
        })
    }

    /// The first space after a line. The editor also counts to the start line itself, and backwards from it.
    fn line(&self, written: &Value) -> Option<u16> {
        let (at, length) = (whole::<i32>(written)?, i32::from(self.cells.length()));
        if (-length..=length).contains(&at) { at.checked_rem_euclid(length)? } else { at }.try_into().ok()
    }

    /// Leaves out whatever is at fault and has a default. Any other fault is the designer's to mend.
    fn settle(&mut self, mut spec: TrackSpec) -> TrackSpec {
        let faults =
            |spec: &TrackSpec| check_track(spec.clone()).err().map_or(Vec::new(), |error| error.faults);
        for index in 0..spec.corners.len() {
            let faults_of_corner = |spec: &TrackSpec| {
                let faults = faults(&TrackSpec { shape: None, ..spec.clone() });
                faults
                    .iter()
                    .filter(|fault| (fault.place.key, fault.place.index) == ("corners", Some(index)))
                    .count()
            };
            let mut without = spec.clone();
            without.corners[index].legend_line = None;
            if faults_of_corner(&spec) > 0 && faults_of_corner(&without) < faults_of_corner(&spec) {
                self.notes.leave_out(message!("import-legends-line", number = index + 1));
                spec = without;
            }
        }
        for fault in faults(&spec) {
            if fault.place.key != "shape" {
                let correction = || Note::because(message!("import-correction"), fault.message());
                self.notes.missing.extend((spec.length > 0).then(correction));
            } else if spec.shape.take().is_some() {
                self.notes.left_out.push(Note::because(message!("import-shape"), fault.messages.problem));
            }
        }
        spec
    }
}

/// Whether a value says anything. The editor fills what is not yet set with zeros and empty lists.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => number(value) != Some(0.0) && value.as_str().is_none_or(|text| !text.trim().is_empty()),
    }
}

/// The items of a list or an object, with their indexes or keys.
fn entries(value: &Value) -> Vec<(String, &Value)> {
    let mut entries: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        Value::Object(items) => items.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => Vec::new(),
    };
    entries.retain(|(_, item)| !item.is_null());
    entries.sort_by_key(|(key, _)| key.parse::<u64>().ok());
    entries
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    number(value).filter(|number| number.fract() == 0.0).and_then(|number| (number as i64).try_into().ok())
}
