//! Reads a track file, and holds a track to what a board can be made of.

use heatkart_rules::{
    Expansion, FaultPlace, Scenery, Shortcut, Side, Track, TrackError, TrackFault, TrackSpec,
};

use super::FileError;
use super::document::{Document, Holds, Key};
use crate::layout;

const MAX_LANES: u8 = 6;
pub const MAX_NAME: usize = 60;

const SPACE: &str = "the number of a space, from 0";
const SPACES: &str = "a list of spaces, such as [3, 4]";
const RANGES: &str = "a list of first and last spaces, such as [[5, 10], [38, 44]]";
const DISTANCE: &str = "a number of spaces, such as 2";

pub(super) const TRACK: &[Key] = &[
    Key::of::<String>("name", "text in quotes"),
    Key::of::<Expansion>("box", r#""heavy-rain" or "tunnel-vision""#),
    Key::of::<u16>("length", "a whole number from 5 to 1000").required(),
    Key::of::<u8>("lanes", "a whole number from 1 to 6"),
    Key::of::<u8>("laps", "a whole number from 1 to 99"),
    Key::of::<u8>("heat", "a whole number from 0 to 50"),
    Key::of::<u8>("stress", "a whole number from 0 to 50"),
    Key::holding("corners", "a list such as [{ at = 7, limit = 3 }]", Holds::Tables(CORNER)),
    Key::of::<Vec<u16>>("item_boxes", SPACES),
    Key::holding("shortcuts", "a list such as [{ entry = [3, 4], exit = 9 }]", Holds::Tables(SHORTCUT)),
    Key::holding("flooded", RANGES, Holds::Value(is_ranges)),
    Key::holding("tunnels", RANGES, Holds::Value(is_ranges)),
    Key::of::<Vec<u16>>("press_corners", SPACES),
    Key::of::<Scenery>(
        "scenery",
        r#""meadow", "funfair", "desert", "lavender", "vineyard", "blossom", "jungle", "tulips" or "orchard""#,
    ),
    Key::holding("shape", "a list of points such as { x = 120, y = 40 }", Holds::Tables(POINT)),
];

const CORNER: &[Key] = &[
    Key::of::<u16>("at", SPACE).required(),
    Key::of::<u8>("limit", "a whole number from 1 to 50").required(),
    Key::of::<u16>("legend_line", SPACE),
    Key::of::<Side>("line", r#""left" or "right""#),
    Key::of::<u8>("aggressive", DISTANCE),
    Key::of::<u8>("very_aggressive", DISTANCE),
    Key::of::<bool>("chicane", "true or false"),
];

const SHORTCUT: &[Key] =
    &[Key::of::<Vec<u16>>("entry", SPACES).required(), Key::of::<u16>("exit", SPACE).required()];

const POINT: &[Key] = &[
    Key::of::<f64>("x", "a number").required(),
    Key::of::<f64>("y", "a number").required(),
    Key::of::<u16>("at", SPACE),
];

/// Reading a pair directly would pass over a third number in silence.
fn is_ranges(value: &toml::Value) -> bool {
    value.clone().try_into::<Vec<Vec<u16>>>().is_ok_and(|ranges| ranges.iter().all(|range| range.len() == 2))
}

/// The track in a TOML file, however it was saved, or every fault that the file has.
///
/// ```
/// let file = b"length = 40\ncorners = [{ at = 44, limit = 3 }]";
/// let error = heatkart_board::read_track(file).unwrap_err();
/// assert_eq!(error.to_string(), "line 2: corner 1 is at space 44, off the track: use a space from 0 to 39");
/// ```
pub fn read_track(bytes: &[u8]) -> Result<Track, FileError> {
    let mut document = Document::read(bytes, TRACK)?;
    let spec = document.table.clone().try_into::<TrackSpec>().ok();
    let corners_unknown = document.unreadable.iter().any(|key| key == "corners");
    let track = spec.and_then(|spec| match check_track(spec) {
        Ok(track) => Some(track),
        Err(error) => {
            for TrackFault { place, problem, remedy } in error.faults {
                if !(corners_unknown && matches!(place.key, "shortcuts" | "press_corners")) {
                    let path = place.index.map_or(place.key.into(), |index| format!("{}.{index}", place.key));
                    document.fault(&path, problem, remedy);
                }
            }
            None
        }
    });
    document.finish(track)
}

/// Checks a track that someone has designed: as [`Track::new`] does, and that it makes a board.
pub fn check_track(spec: TrackSpec) -> Result<Track, TrackError> {
    let mut faults = design_faults(&spec);
    // The engine takes more lanes than a board does, and would name its own limit.
    match Track::new(TrackSpec { lanes: spec.lanes.clamp(1, MAX_LANES), ..spec }) {
        Err(error) => faults.extend(error.faults),
        Ok(track) => match track.spec().shape.as_ref().and_then(|_| layout::road(&track).err()) {
            Some(error) => faults.push(fault("shape", None, error.to_string(), error.remedy())),
            None if faults.is_empty() => return Ok(track),
            None => {}
        },
    }
    Err(TrackError { faults })
}

fn fault(key: &'static str, index: Option<usize>, problem: String, remedy: impl Into<String>) -> TrackFault {
    TrackFault { place: FaultPlace { key, index }, problem, remedy: remedy.into() }
}

fn design_faults(spec: &TrackSpec) -> Vec<TrackFault> {
    let mut faults = Vec::new();
    if !(1..=MAX_LANES).contains(&spec.lanes) {
        faults.push(fault(
            "lanes",
            None,
            format!("`lanes` is {}", spec.lanes),
            format!("use 1 to {MAX_LANES}"),
        ));
    }
    if spec.name.chars().count() > MAX_NAME || spec.name.contains(char::is_control) {
        let remedy = format!("use one line of at most {MAX_NAME} letters");
        faults.push(fault("name", None, "the name does not fit on a board".into(), remedy));
    }
    let corners = &spec.corners;
    let in_order =
        corners.is_sorted_by(|a, b| a.at < b.at) && corners.iter().all(|corner| corner.at < spec.length);
    for (index, corner) in corners.iter().enumerate().filter(|_| in_order).take(Track::MAX_CORNERS) {
        let past = |space: u16| (i32::from(space) - i32::from(corner.at)).rem_euclid(spec.length.into());
        let sector = past(corners[(index + 1) % corners.len()].at);
        // A chicane's second line may share the Legends line of its first.
        if corner
            .legend_line
            .is_some_and(|line| !corner.chicane && line < spec.length && (1..sector).contains(&past(line)))
        {
            let problem = format!("the Legends line of corner {} is past the corner", index + 1);
            faults.push(fault("corners", Some(index), problem, "put it at least 3 spaces before the corner"));
        }
    }
    faults.extend(backward_shortcuts(spec));
    faults
}

/// The shortcuts whose exit is on their entry, or nearer behind it than ahead, so that they jump most of a lap.
/// [`Track::new`] lets them pass, since a stored race may be under way on one.
pub fn backward_shortcuts(spec: &TrackSpec) -> impl Iterator<Item = TrackFault> {
    let length = spec.length;
    let backward = move |(index, Shortcut { entry, exit }): (usize, &Shortcut)| {
        let front = *entry.last().filter(|&&front| front.max(*exit) < length)?;
        let reach = (i32::from(*exit) - i32::from(front)).rem_euclid(length.into());
        let half = length / 2;
        let place = if entry.contains(exit) { "on" } else { (reach > half.into()).then_some("behind")? };
        let problem = format!("the exit of shortcut {} is {place} its entry", index + 1);
        let remedy =
            format!("put it past a corner, and at most half a lap ({half} spaces) past the front entry");
        Some(fault("shortcuts", Some(index), problem, remedy))
    };
    spec.shortcuts.iter().enumerate().take(Track::MAX_CORNERS).filter_map(backward)
}
