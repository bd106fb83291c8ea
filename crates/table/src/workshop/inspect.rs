//! Checks a track that is being edited. A fault must not blank the board, so the sound part is drawn.

use heatkart_board::LayoutError;
use heatkart_messages::{Fault, message};
use heatkart_rules::{FaultPlace, Track, TrackFault, TrackSpec};

use crate::protocol::Inspection;
use crate::text;

/// Finds the faults that `check_track` does, but lays the road out only once.
pub fn inspect(spec: TrackSpec) -> Inspection {
    let numbers = heatkart_board::check_track(TrackSpec { shape: None, ..spec.clone() });
    let mut faults = numbers.err().map_or(Vec::new(), |error| error.faults);
    let of_shape = Track::new(spec.clone()).err().into_iter().flat_map(|error| error.faults);
    faults.extend(of_shape.filter(|fault| fault.place.key == "shape"));
    if let Err(refusal) = text::title(&spec.name) {
        let fault = Fault { problem: refusal.reason, remedy: message!("fault-name-remedy") };
        faults.push(TrackFault::new("name", None, fault));
    }

    let drawable = faults.iter().all(|fault| !matches!(fault.place.key, "lanes" | "shape"));
    let track = drawable.then(|| sound_part(spec)).flatten();
    let corners = track.iter().flat_map(Track::corners);
    let legend_lines = corners.filter_map(|corner| Some((corner.at, corner.legend_line?))).collect();
    match track.map(|track| heatkart_board::layout(&track)) {
        Some(Err(error)) => {
            let problem = error.fault().problem;
            faults.push(TrackFault::new(
                "shape",
                None,
                Fault { remedy: problem.attribute("editor"), problem },
            ));
            Inspection { faults, trouble: trouble(error), geometry: None, legend_lines }
        }
        drawn => {
            Inspection { faults, trouble: Vec::new(), geometry: drawn.and_then(Result::ok), legend_lines }
        }
    }
}

/// The spaces to mark.
fn trouble(error: LayoutError) -> Vec<usize> {
    match error {
        LayoutError::Overlap(first, second)
        | LayoutError::Shallow(first, second, _)
        | LayoutError::Knot(first, second) => vec![first, second],
        LayoutError::TooSharp(space) | LayoutError::Crowded(space) => vec![space],
        LayoutError::NoLoop => Vec::new(),
    }
}

/// The track without the entries at fault. Leaving out a corner may spoil a shortcut, which then goes too.
fn sound_part(spec: TrackSpec) -> Option<Track> {
    let mut spec = TrackSpec { laps: 1, heat: 0, stress: 0, press_corners: Vec::new(), ..spec };
    loop {
        let mut places: Vec<FaultPlace> = match Track::new(spec.clone()) {
            Ok(track) => return Some(track),
            Err(error) => error.faults.into_iter().map(|fault| fault.place).collect(),
        };
        places.dedup();
        for FaultPlace { key, index } in places.into_iter().rev() {
            match (key, index?) {
                ("corners", index) => _ = spec.corners.remove(index),
                ("item_boxes", index) => _ = spec.item_boxes.remove(index),
                ("shortcuts", index) => _ = spec.shortcuts.remove(index),
                ("flooded", index) => _ = spec.flooded.remove(index),
                ("gravel", index) => _ = spec.gravel.remove(index),
                ("tunnels", index) => _ = spec.tunnels.remove(index),
                _ => return None,
            }
        }
    }
}
