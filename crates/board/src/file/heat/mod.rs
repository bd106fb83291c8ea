//! Reads the `.heat` files of the Board Game Arena edition's track editor. They are JSON, in which a number may
//! be written as text and a list as an object.

mod cells;

use heatkart_rules::{Corner, Track, TrackSpec};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use self::cells::Cells;
use super::track::MAX_NAME;
use super::{FileError, check_track, text};

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Import {
    /// Ready to race if nothing is `missing`, and otherwise a draft.
    pub spec: TrackSpec,
    /// What the file has that a track of ours cannot.
    pub left_out: Vec<String>,
    /// What the file still needs.
    pub missing: Vec<String>,
}

/// Converts a `.heat` file, finished or not. Its background picture is never fetched.
pub fn import_heat(bytes: &[u8]) -> Result<Import, FileError> {
    const REMEDY: &str = "export the track from the Board Game Arena editor again";
    let file: Value = serde_json::from_str(&text::decode(bytes)?).map_err(|error| {
        FileError::new(
            Some(error.line()),
            format!("this is not the JSON of a `.heat` file ({error})"),
            REMEDY,
        )
    })?;
    if file.get("cells").is_none() && file.get("corners").is_none() {
        return Err(FileError::new(
            None,
            "this is JSON, but has neither the `cells` nor the `corners` of a `.heat` file",
            REMEDY,
        ));
    }
    let cells = Cells::read(&file["cells"]);
    if cells.length() > Track::MAX_LENGTH || entries(&file["corners"]).len() > Track::MAX_CORNERS {
        let remedy = format!("use at most {} spaces and {} corners", Track::MAX_LENGTH, Track::MAX_CORNERS);
        return Err(FileError::new(None, "the track is too large", remedy));
    }
    let mut reader = Reader { file: &file, cells, left_out: Vec::new(), missing: Vec::new() };
    let spec = reader.track();
    let spec = reader.settle(spec);
    Ok(Import { spec, left_out: reader.left_out, missing: reader.missing })
}

struct Reader<'a> {
    file: &'a Value,
    cells: Cells,
    left_out: Vec<String>,
    missing: Vec<String>,
}

impl Reader<'_> {
    fn track(&mut self) -> TrackSpec {
        let file = self.file;
        match self.cells.gaps().as_slice() {
            [] if self.cells.length() == 0 => self.missing.push("the spaces (`cells`)".into()),
            [] => {}
            [gap] => self.missing.push(format!("a cell in each lane at position {gap}")),
            [gap, others @ ..] => {
                self.missing.push(format!("a cell in each lane at position {gap} and {} more", others.len()));
            }
        }
        let corners = self.corners();
        let lines: Vec<u16> = corners.iter().map(|corner| corner.at).collect();
        let laps = self.count("nbrLaps", "the number of laps", 1, 2);
        let heat = self.count("heatCards", "the number of Heat cards", 1, 6);
        // No Stress is a fair choice, but beside no Heat it is a field that nobody has filled in.
        let has_heat = whole::<u8>(&file["heatCards"]).is_some_and(|heat| heat > 0);
        let stress = self.count("stressCards", "the number of Stress cards", u8::from(!has_heat), 3);
        self.note_extras();
        let name = [&file["name"], &file["id"]]
            .into_iter()
            .filter_map(Value::as_str)
            .find(|name| !name.trim().is_empty());
        TrackSpec {
            name: one_line(name.unwrap_or_default()),
            expansion: None,
            length: self.cells.length(),
            lanes: 2,
            laps,
            heat,
            stress,
            corners,
            item_boxes: Vec::new(),
            shortcuts: Vec::new(),
            flooded: self.cells.ranges(&file["floodedSpaces"]),
            // The editor has spelt it both ways.
            tunnels: ["tunnelsSpaces", "tunnelSpaces"]
                .iter()
                .flat_map(|key| self.cells.ranges(&file[key]))
                .collect(),
            press_corners: entries(&file["pressCornersPositions"])
                .iter()
                .filter_map(|(_, at)| self.line(at))
                .collect(),
            scenery: None,
            shape: self.cells.shape(&lines),
        }
    }

    /// A number of at least `least`. A draft gets the `usual` one.
    fn count(&mut self, key: &str, what: &str, least: u8, usual: u8) -> u8 {
        whole(&self.file[key]).filter(|&count| count >= least).unwrap_or_else(|| {
            self.missing.push(format!("{what} (`{key}`)"));
            usual
        })
    }

    /// The first space after a line. The editor also counts to the start line itself, and backwards from it.
    fn line(&self, written: &Value) -> Option<u16> {
        let (at, length) = (whole::<i32>(written)?, i32::from(self.cells.length()));
        if (-length..=length).contains(&at) { at.checked_rem_euclid(length)? } else { at }.try_into().ok()
    }

    fn corners(&mut self) -> Vec<Corner> {
        let written = entries(&self.file["corners"]);
        if written.is_empty() {
            self.missing.push("the corners (`corners`)".into());
        }
        let mut corners: Vec<Corner> = Vec::new();
        for (index, (key, corner)) in written.into_iter().enumerate() {
            // An old file has no `position`, and keys each corner by it.
            let key = Value::from(self.file["corners"].is_object().then_some(key));
            let at = self.line(corner.get("position").unwrap_or(&key));
            let chicane = whole::<u16>(&corner["chicane"]).is_some();
            // A chicane has one limit, which its second line need not repeat.
            let shared = corners.last().filter(|_| chicane).map(|first| first.limit);
            let limit = whole(&corner["speed"]).filter(|&limit| limit > 0).or(shared);
            let (Some(at), Some(limit)) = (at, limit) else {
                let what = if at.is_none() { "position" } else { "speed limit" };
                self.missing.push(format!("the {what} of corner {}", index + 1));
                continue;
            };
            let distances = [&corner["agressiveLegend"], &corner["veryAgressiveLegend"]];
            let [aggressive, very_aggressive] = distances.map(|distance| whole(distance).unwrap_or(0));
            corners.push(Corner {
                at,
                limit,
                legend_line: self.line(&corner["legend"]),
                line: whole(&corner["lane"]).and_then(|lane| self.cells.side(at, lane)).unwrap_or_default(),
                aggressive,
                very_aggressive,
                chicane,
            });
        }
        corners.sort_by_key(|corner| corner.at);
        corners
    }

    fn note_extras(&mut self) {
        let gravel = self.cells.ranges(&self.file["gravelSpaces"]);
        if !entries(&self.file["gravelSpaces"]).is_empty() {
            let range = |&[first, last]: &[u16; 2]| {
                if first == last { format!("{first}") } else { format!("{first} to {last}") }
            };
            let spaces = gravel.iter().map(range).collect::<Vec<_>>().join(", ");
            self.left_out.push(format!("the gravel (spaces {spaces}), which these rules do not have"));
        }
        let pictures = [&self.file["jpgUrl"], &self.file["assets"]["jpg"]];
        if pictures.iter().any(|picture| picture.as_str().is_some_and(|address| !address.is_empty())) {
            self.left_out.push("the background picture".into());
        }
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
                let what = format!("the Legends line of corner {}", index + 1);
                self.left_out
                    .push(format!("{what}, which is not far enough before it: it gets the usual place"));
                spec = without;
            }
        }
        if spec.press_corners.iter().any(|&at| spec.corners.iter().all(|corner| corner.at != at)) {
            spec.press_corners.clear();
            self.left_out.push("the press corners, which are not all at corners".into());
        }
        for fault in faults(&spec) {
            if fault.place.key != "shape" {
                self.missing.extend((spec.length > 0).then(|| format!("a correction, as {fault}")));
            } else if spec.shape.take().is_some() {
                self.left_out
                    .push(format!("the shape, as {}: the road is laid out from the numbers", fault.problem));
            }
        }
        spec
    }
}

fn one_line(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_NAME).collect()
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
