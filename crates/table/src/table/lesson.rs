//! The guided race, as `data/lesson.toml` writes it.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use heatkart_bots::Level;
use heatkart_rules::{
    Action, CarPosition, Card, Game, Item, Options, Position, Race, SetupError, Sink, Track,
};
use rand::CryptoRng;
use serde::Deserialize;

use super::guide::{Guide, Instruction};
use super::luck::Luck;
use super::seating::UNNAMED;
use crate::protocol::{NewSeat, NewTable, Programme, Setup};

pub(super) static LESSON: LazyLock<Lesson> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/lesson.toml")).expect("the lesson is well-formed")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lesson {
    pub(super) track: Arc<Track>,
    /// The learner's, then the instructor's.
    cars: [ArrangedCards; 2],
    items: VecDeque<Item>,
    instructor: VecDeque<Action>,
    steps: Vec<Instruction>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrangedCards {
    hand: Vec<Card>,
    deck: Vec<Card>,
    #[serde(default)]
    recycled: Vec<Card>,
}

impl Lesson {
    pub fn table(&self) -> NewTable {
        let programme = Programme::Race { track: "driving-school".to_owned() };
        let options = Options { items: true, ..Options::default() };
        NewTable {
            tv: false,
            setup: Setup { programme, variant: None, options, clock: None, hints: false },
            seats: vec![
                NewSeat::person(UNNAMED),
                NewSeat::Bot {
                    level: Level::Rookie,
                    name: Some("Instructor".to_owned()),
                    colour: None,
                    character: None,
                },
            ],
            online: false,
        }
    }

    pub(super) fn luck(&self, dice: &mut impl CryptoRng) -> Luck {
        let draws = |cards: &ArrangedCards| cards.deck.iter().chain(&cards.recycled).copied().collect();
        Luck::arranged(self.cars.iter().map(draws).collect(), self.items.clone(), dice)
    }

    pub(super) fn guide(&self) -> Guide {
        Guide::new(self.steps.clone(), self.instructor.clone())
    }

    pub(super) fn start(
        &self,
        options: &Options,
        luck: &mut Luck,
        sink: &mut impl Sink,
    ) -> Result<Race, SetupError> {
        let game = Game::deal(self.track.clone(), options.clone(), luck)?;
        let on_the_grid = |(lane, cards): (i8, &ArrangedCards)| CarPosition {
            at: -1,
            lane,
            engine: game.facts().heat,
            hand: cards.hand.iter().copied().collect(),
            deck: cards.deck.iter().copied().collect(),
            ..CarPosition::default()
        };
        let cars = (0..).zip(&self.cars).map(on_the_grid).collect();
        Race::from_position(game, &Position { cars, ..Position::default() }, luck, sink)
    }
}
