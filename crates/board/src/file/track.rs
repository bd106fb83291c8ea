//! Reads a track file, and holds a track to what a board can be made of.

use heatkart_messages::message;
use heatkart_rules::{Expansion, Scenery, Shortcut, Side, Track, TrackError, TrackFault, TrackSpec};

use super::FileError;
use super::document::Document;
use super::key::{Holds, Key, Wants, whole};
use crate::layout;

/// The most lanes that a board is drawn with.
pub const MAX_LANES: u8 = 6;
/// The most characters in a track's name.
pub const MAX_NAME: usize = 60;

const SPACE: Wants = || message!("wants-space");
const SPACES: Wants = || message!("wants-spaces");
const STRETCHES: Wants = || message!("wants-stretches");
const DISTANCE: Wants = || message!("wants-distance");

pub(super) const TRACK: &[Key] = &[
    Key::holding("name", || message!("wants-text"), Holds::Text),
    Key::of::<Expansion>("box", || message!("wants-box")),
    Key::of::<u16>("length", whole::<5, 1000>).required(),
    Key::of::<u8>("lanes", whole::<1, 6>),
    Key::of::<u8>("laps", whole::<1, 99>),
    Key::of::<u8>("heat", whole::<0, 50>),
    Key::of::<u8>("stress", whole::<0, 50>),
    Key::holding("corners", || message!("wants-corners"), Holds::Tables(CORNER)),
    Key::of::<Vec<u16>>("item_boxes", SPACES),
    Key::holding("shortcuts", || message!("wants-shortcuts"), Holds::Tables(SHORTCUT)),
    Key::holding("flooded", STRETCHES, Holds::TablesOrLists(STRETCH, is_range)),
    Key::holding("gravel", STRETCHES, Holds::TablesOrLists(STRETCH, is_range)),
    Key::holding("tunnels", || message!("wants-tunnels"), Holds::Value(is_ranges)),
    Key::of::<Vec<u16>>("press_corners", SPACES),
    Key::of::<Scenery>("scenery", || message!("wants-scenery")),
    Key::holding("shape", || message!("wants-points"), Holds::Tables(POINT)),
];

const CORNER: &[Key] = &[
    Key::of::<u16>("at", SPACE).required(),
    Key::of::<u8>("limit", whole::<1, 50>).required(),
    Key::of::<u16>("legend_line", SPACE),
    Key::of::<Side>("line", || message!("wants-side")),
    Key::of::<u8>("aggressive", DISTANCE),
    Key::of::<u8>("very_aggressive", DISTANCE),
    Key::of::<bool>("chicane", || message!("wants-truth")),
];

const SHORTCUT: &[Key] =
    &[Key::of::<Vec<u16>>("entry", SPACES).required(), Key::of::<u16>("exit", SPACE).required()];

const STRETCH: &[Key] = &[
    Key::holding("spaces", || message!("wants-range"), Holds::Value(is_range)).required(),
    Key::of::<Vec<u8>>("lanes", || message!("wants-lanes")).required(),
];

const POINT: &[Key] = &[
    Key::of::<f64>("x", || message!("wants-number")).required(),
    Key::of::<f64>("y", || message!("wants-number")).required(),
    Key::of::<u16>("at", SPACE),
];

/// Reading a pair directly would pass over a third number in silence.
fn is_range(value: &toml::Value) -> bool {
    value.clone().try_into::<Vec<u16>>().is_ok_and(|ends| ends.len() == 2)
}

fn is_ranges(value: &toml::Value) -> bool {
    value.as_array().is_some_and(|ranges| ranges.iter().all(is_range))
}

/// The track in a TOML file, however it was saved, or every fault that the file has.
///
/// ```
/// let file = b"length = 40\ncorners = [{ at = 44, limit = 3 }]";
/// let error = heatkart_board::read_track(file).unwrap_err();
/// assert_eq!(error.to_string(), "line 2: Corner 1 is at space 44, off the track. Use a space from 0 to 39.");
/// ```
pub fn read_track(bytes: &[u8]) -> Result<Track, FileError> {
    let mut document = Document::read(bytes, TRACK)?;
    let spec = document.table.clone().try_into::<TrackSpec>().ok();
    let track = spec.and_then(|spec| checked_at(&mut document, "", spec));
    document.finish(track)
}

/// The track, or its faults at the lines of the keys under `within`.
pub(super) fn checked_at(document: &mut Document, within: &str, spec: TrackSpec) -> Option<Track> {
    let corners_unknown = document.unreadable.iter().any(|key| key == "corners");
    let note = |error: TrackError| {
        for TrackFault { place, messages, .. } in error.faults {
            if !(corners_unknown && matches!(place.key, "shortcuts" | "press_corners")) {
                let index = place.index.map_or(String::new(), |index| format!(".{index}"));
                document.fault(&format!("{within}{}{index}", place.key), messages);
            }
        }
    };
    check_track(spec).map_err(note).ok()
}

/// Checks a track that someone has designed: as [`Track::new`] does, and that it makes a board.
pub fn check_track(spec: TrackSpec) -> Result<Track, TrackError> {
    let mut faults = design_faults(&spec);
    // The engine takes more lanes than a board does, and would name its own limit.
    match Track::new(TrackSpec { lanes: spec.lanes.clamp(1, MAX_LANES), ..spec }) {
        Err(error) => faults.extend(error.faults),
        Ok(track) => match track.spec().shape.as_ref().and_then(|_| layout::road(&track).err()) {
            Some(error) => faults.push(TrackFault::new("shape", None, error.fault())),
            None if faults.is_empty() => return Ok(track),
            None => {}
        },
    }
    Err(TrackError { faults })
}

fn design_faults(spec: &TrackSpec) -> Vec<TrackFault> {
    let mut faults = Vec::new();
    if !(1..=MAX_LANES).contains(&spec.lanes) {
        let problem =
            message!("fault-out-of-range", key = "lanes", value = spec.lanes, least = 1, most = MAX_LANES);
        faults.push(TrackFault::new("lanes", None, problem));
    }
    if spec.name.chars().count() > MAX_NAME || spec.name.contains(char::is_control) {
        faults.push(TrackFault::new("name", None, message!("fault-name", most = MAX_NAME)));
    }
    if spec.art.as_deref().is_some_and(|art| !crate::art::picture::is_sound(art)) {
        faults.push(TrackFault::new("art", None, message!("fault-art")));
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
            let problem = message!("fault-legends-line-past", number = index + 1);
            faults.push(TrackFault::new("corners", Some(index), problem));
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
        let problem = message!("fault-shortcut-backwards", number = index + 1, exit = place, half);
        Some(TrackFault::new("shortcuts", Some(index), problem))
    };
    spec.shortcuts.iter().enumerate().take(Track::MAX_CORNERS).filter_map(backward)
}
