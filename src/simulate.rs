use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::value_parser;
use heatkart_lab::{Driver, Results, Simulation};
use heatkart_rules::{Options, RaceEvent};
use miette::IntoDiagnostic;

use crate::output;
use crate::rules::Flags;

const EXAMPLES: &str = "Examples:
  heatkart simulate --track baby-park --drivers club,club,random --rules items,spin_boost --races 1000 --seed 1
  heatkart simulate --track usa --drivers ace,legend+2,legend+2 --rules garage,weather --event live-tv --json
  heatkart simulate --track usa --variant bombs.toml --drivers club,club,club,club
  heatkart simulate --track italy --drivers 'exec:python3 examples/bot.py,club' --races 100";

/// Race bots against each other, and print how each did, with 95% intervals
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The id of a built-in track, or the path of a track file [default: the variant's]
    #[arg(long, required_unless_present = "variant")]
    track: Option<PathBuf>,
    /// One for each car, between commas: random, rookie, club, ace, champion, careless, legend, legend+N or exec:COMMAND
    #[arg(long)]
    drivers: String,
    /// House rules and items, from a variant file. The flags below override it
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,
    /// Table options, between commas, such as items, spin_boost, shortcuts, garage or weather; or none
    #[arg(long, value_delimiter = ',')]
    rules: Option<Vec<String>>,
    /// Race with items, in this mix
    #[arg(long, value_name = "FILE")]
    items: Option<PathBuf>,
    /// A championship event, with its sponsors and press corners
    #[arg(long, value_name = "ID")]
    event: Option<RaceEvent>,
    /// Legends use the Legends expansion's decks, at this level from 1 to 6. `--rules rivals` adds Rivals
    #[arg(long, value_name = "N")]
    legend_level: Option<u8>,
    /// In place of the track's laps
    #[arg(long, value_name = "N")]
    laps: Option<u8>,
    /// How many races to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    races: u64,
    /// One seed gives one result, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// How long an outside program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> miette::Result<()> {
    let simulation = simulation(&args)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    let pool = threads.build().into_diagnostic()?;
    let bar = output::races_bar(args.races);
    let progress = |races| {
        bar.inc(races);
        ControlFlow::Continue(())
    };
    let started = Instant::now();
    let results = pool.install(|| simulation.run(Results::default, progress));
    bar.finish_and_clear();
    let report = results.into_diagnostic()?.report(&simulation.drivers, started.elapsed().as_secs_f64());
    let text = if args.json { serde_json::to_string(&report).into_diagnostic()? } else { report.to_string() };
    writeln!(std::io::stdout(), "{text}").into_diagnostic()
}

fn simulation(args: &Args) -> miette::Result<Simulation> {
    let asked = Flags {
        track: args.track.as_deref(),
        variant: args.variant.as_deref(),
        rules: args.rules.as_deref(),
        items: args.items.as_deref(),
        laps: args.laps,
    }
    .read()?;
    let mut options = asked.options(Options::default())?;
    options.event = args.event.or(options.event);
    options.legend_level = args.legend_level.or(options.legend_level);
    let drivers = Driver::list(&args.drivers).into_diagnostic()?;
    Ok(Simulation {
        ruleset: asked.ruleset,
        patience: args.timeout,
        ..Simulation::new(asked.track, options, drivers, args.races, args.seed)
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}
