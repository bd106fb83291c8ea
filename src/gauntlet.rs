use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;
use heatkart_lab::Driver;
use heatkart_lab::gauntlet::{Gauntlet, GauntletReport, Spread};
use miette::IntoDiagnostic;

use crate::output;

const EXAMPLES: &str = "Examples:
  heatkart gauntlet ace club
  heatkart gauntlet club careless --spread items --save courses
  heatkart gauntlet 'exec:python3 examples/bot.py' rookie --spread plain --races 20 --json";

/// Race one driver against five of another on invented tracks and variants, and print the mean and the worst cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any driver that `simulate` knows
    driver: Driver,
    /// The same, for the other five cars
    against: Driver,
    /// plain: the base rules; kart: items and shortcuts; items: invented items too; rules: invented numbers too
    #[arg(long, default_value = "kart")]
    spread: Spread,
    /// How many courses to invent
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
    courses: u32,
    /// On each course
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    races: u32,
    /// One seed gives the same courses and the same luck to any drivers
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write each course into this folder, as a variant file
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> miette::Result<()> {
    let Args { driver, against, spread, courses, races, seed, save, json } = args;
    // Better to find out now than after the races.
    if let Some(folder) = &save {
        output::writing(folder, fs::create_dir_all(folder))?;
    }
    let gauntlet = Gauntlet { driver, against, spread, courses, races: races.into(), seed };
    let bar = output::races_bar(u64::from(courses) * gauntlet.races);
    let report = gauntlet.run(|races| bar.inc(races));
    bar.finish_and_clear();
    let report = report.into_diagnostic()?;
    let text = if json { serde_json::to_string(&report).into_diagnostic()? } else { report.to_string() };
    writeln!(std::io::stdout(), "{text}").into_diagnostic()?;
    save.map_or(Ok(()), |folder| save_courses(&report, &folder))
}

fn save_courses(report: &GauntletReport, folder: &Path) -> miette::Result<()> {
    report.courses.iter().try_for_each(|course| {
        let file = folder.join(format!("course-{}.toml", course.number));
        output::save(&file, heatkart_board::write_variant(&course.variant))
    })
}
