//! The file that a race is exported to.

use heatkart_rules::{Event, Game, MAX_CARS};
use serde::Deserialize;

use crate::protocol::ProblemCode::Invalid;
use crate::protocol::{Entry, Happening, Problem, RaceFile, RaceInfo, RoundView};
use crate::table::text;

const FORMAT: &str = "heatkart-race";
const VERSION: u32 = 1;

impl RaceFile {
    pub(crate) fn new(race: RaceInfo, rounds: Vec<RoundView>, log: Vec<Entry>) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, race, rounds, log }
    }

    /// A name to save it under, safe in a header and on any disk.
    pub(crate) fn name(&self) -> String {
        let track = self.race.game.track.spec().name.to_ascii_lowercase();
        let words =
            track.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        format!("{}.json", [FORMAT].into_iter().chain(words.take(6)).collect::<Vec<_>>().join("-"))
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Label {
            format: Option<String>,
            version: Option<u32>,
        }
        let damaged =
            |cause: &dyn std::fmt::Display| Invalid.because(format!("This race file is damaged: {cause}."));
        // This follows a byte-order mark, for a file that an editor has saved again.
        let (json, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        match serde_json::from_str(&json) {
            Ok(Label { format: Some(format), version: Some(version) }) if format == FORMAT => {
                if version > VERSION {
                    return Invalid
                        .refuse("This race was exported by a newer heatkart. Upgrade this one to open it.");
                }
            }
            Err(error) if json.contains(FORMAT) => return Err(damaged(&error)),
            _ => return Invalid.refuse("This is not a race exported from heatkart."),
        }
        if is_garbled {
            return Err(damaged(&"it is not saved as UTF-8"));
        }
        let reader = &mut serde_json::Deserializer::from_str(&json);
        let file: Self = serde_path_to_error::deserialize(reader).map_err(|error| damaged(&error))?;
        file.checked().map_err(|cause| damaged(&cause))
    }

    /// Makes sure that its parts agree, so that a screen can show it without checks of its own.
    fn checked(mut self) -> Result<Self, String> {
        let require = |holds: bool, fault: &str| if holds { Ok(()) } else { Err(fault.to_owned()) };
        let cars = self.race.drivers.len();
        require((1..=MAX_CARS).contains(&cars), "it has no drivers, or too many")?;
        for driver in &mut self.race.drivers {
            driver.name = text::name(&driver.name).map_err(|_| "a driver's name is empty or too long")?;
            require(usize::from(driver.colour) < MAX_CARS, "a driver has an unknown colour")?;
        }
        let game = Game::try_from(self.race.game.clone()).map_err(|error| error.to_string())?;
        require(
            self.race.facts.limits.len() == game.track().corners().len(),
            "its limits do not fit its track",
        )?;

        require(!self.rounds.is_empty(), "it has no rounds")?;
        let fits = |RoundView { view, .. }: &RoundView| {
            view.cars.len() == cars && view.order.iter().all(|seat| seat.index() < cars)
        };
        require(self.rounds.iter().all(fits), "a round does not fit its list of drivers")?;
        let is_sound = |entry: &Entry| {
            let Happening::Event { event } = entry.happening else { return false };
            let robbed = if matches!(event, Event::Stolen { .. }) { cars } else { usize::MAX };
            let corners = game.track().corners().len();
            let event = serde_json::to_value(event).unwrap_or_default();
            [("seat", cars), ("target", cars), ("from", robbed), ("corner", corners)]
                .iter()
                .all(|&(field, count)| event[field].as_u64().is_none_or(|index| index < count as u64))
        };
        require(self.log.iter().all(is_sound), "its log holds something other than its drivers' events")?;
        Ok(self)
    }
}
