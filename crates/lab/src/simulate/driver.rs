//! Who can drive in a simulation.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use heatkart_bots::{Level, Path, Program, ProgramError};
use heatkart_rules::{Action, Entrant, Game, Step, UnknownName, View};
use rand::Rng;
use rand::seq::IndexedRandom;

/// A name in `--drivers`.
///
/// ```
/// use heatkart_lab::Driver;
///
/// assert_eq!("legend+2".parse(), Ok(Driver::Legend { bonus: 2 }));
/// assert!("stig".parse::<Driver>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Driver {
    Bot(Level),
    /// `club`, but for using items and shortcuts at random: a yardstick for what using them well is worth.
    Careless,
    Legend {
        bonus: i8,
    },
    /// The command of an outside program.
    Program(String),
}

impl Driver {
    /// Names between commas. A comma within quotes belongs to a program's command.
    pub fn list(names: &str) -> Result<Vec<Self>, UnknownName> {
        let mut quote = None;
        let is_separator = |character: char| {
            match quote {
                None if matches!(character, '"' | '\'') => quote = Some(character),
                Some(open) if open == character => quote = None,
                _ => {}
            }
            character == ',' && quote.is_none()
        };
        names.split(is_separator).map(str::parse).collect()
    }

    pub(crate) fn entrant(&self) -> Entrant {
        match *self {
            Self::Legend { bonus } => Entrant::Legend { bonus: (bonus != 0).then_some(bonus) },
            _ => Entrant::Driver,
        }
    }

    pub(crate) fn start(&self, patience: Duration) -> Result<Pilot, ProgramError> {
        Ok(match self {
            Self::Bot(level) => Pilot::bot(*level),
            Self::Careless => Pilot::Careless,
            // A Legend is never asked.
            Self::Legend { .. } => Pilot::bot(Level::Random),
            Self::Program(command) => Pilot::Program(Program::start(command, patience)?),
        })
    }
}

impl FromStr for Driver {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let name = name.trim();
        let after = |prefix: &str| {
            name.split_at_checked(prefix.len())
                .filter(|(head, _)| head.eq_ignore_ascii_case(prefix))
                .map(|(_, tail)| tail)
        };
        if let Some(command) = after("exec:") {
            return Ok(Self::Program(command.to_owned()));
        }
        if let Some(bonus) =
            after("legend").filter(|bonus| bonus.starts_with(['+', '-'])).and_then(|bonus| bonus.parse().ok())
        {
            return Ok(Self::Legend { bonus });
        }
        let levels = Level::ALL.map(|level| (level.id(), Self::Bot(level)));
        let others = [("careless", Self::Careless), ("legend", Self::Legend { bonus: 0 })];
        UnknownName::find("driver", name, levels.into_iter().chain(others)).map_err(|mut unknown| {
            unknown.known.extend(["legend-3 to legend+6".into(), "exec:COMMAND".into()]);
            unknown
        })
    }
}

impl fmt::Display for Driver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(level) => level.fmt(f),
            Self::Careless => f.write_str("careless"),
            Self::Legend { bonus: 0 } => f.write_str("legend"),
            Self::Legend { bonus } => write!(f, "legend{bonus:+}"),
            Self::Program(command) => write!(f, "exec:{command}"),
        }
    }
}

/// A driver that is ready to decide.
pub(crate) enum Pilot {
    /// With the actions that it has already decided on, the next one last.
    Bot(Level, Box<Path>),
    Careless,
    Program(Program),
}

impl Pilot {
    pub fn bot(level: Level) -> Self {
        Self::Bot(level, Box::default())
    }

    /// The `view` is only made if it is needed.
    pub fn choose(
        &mut self,
        game: &Arc<Game>,
        view: &dyn Fn() -> View,
        legal: &[Action],
        rng: &mut impl Rng,
    ) -> Result<Action, ProgramError> {
        match (self, legal) {
            (Self::Bot(level, intended), _) => {
                Ok(intended.pop().or(level.reflex(legal)).unwrap_or_else(|| {
                    **intended = level.decide(game, &view(), legal, rng);
                    intended.reverse();
                    intended.pop().expect("a decision has an action")
                }))
            }
            (_, [only]) => Ok(*only),
            (Self::Careless, _) => Ok(choose_carelessly(game, &view(), legal, rng)),
            (Self::Program(program), _) => program.choose(&view(), legal),
        }
    }

    pub fn program(&mut self) -> Option<&mut Program> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }
}

fn choose_carelessly(game: &Arc<Game>, view: &View, legal: &[Action], rng: &mut impl Rng) -> Action {
    if matches!(view.mine.step, Some(Step::Item | Step::Drop)) {
        return Level::Random.choose(game, view, legal, rng);
    }
    match Level::Club.choose(game, view, legal, rng) {
        Action::Drive { speed, .. } => {
            let ways = [false, true].map(|shortcut| Action::Drive { speed, shortcut });
            ways.choose(rng).copied().filter(|way| legal.contains(way)).unwrap_or(ways[0])
        }
        action => action,
    }
}
