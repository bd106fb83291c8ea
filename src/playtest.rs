use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use heatkart_board::modules_of;
use heatkart_lab::playtest::{Playtest, Tone, Verdict, Version, measure_ranges};
use heatkart_rules::Options;
use miette::{IntoDiagnostic, WrapErr, bail};

use crate::output;
use crate::rules::{self, Asked, Flags};

const EXAMPLES: &str = "Examples:
  heatkart playtest mine.toml -o report.html
  heatkart playtest usa --rules items,spin_boost --items mix.toml -o report.html
  heatkart playtest mine.toml --against before.toml -o report.html       Two versions of a track
  heatkart playtest baby-park --against-variant bombs.toml -o report.html  A variant beside the published game
  heatkart playtest baby-park --against-rules none -o report.html        With and without the kart modules";

const BAR_STEPS: f64 = 1000.0;

/// Have bots race a track, and write a page of charts and findings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The id of a built-in track, or the path of a track file [default: the variant's]
    #[arg(required_unless_present_any = ["ranges", "variant"])]
    track: Option<PathBuf>,
    /// House rules and items, from a variant file. The flags below override it
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,
    /// Table options between commas, such as items, spin_boost, shortcuts, garage or weather; or none
    /// [default: the kart modules that the track has item boxes or shortcuts for]
    #[arg(long, value_delimiter = ',')]
    rules: Option<Vec<String>>,
    /// An item mix in place of the standard one; it turns items on
    #[arg(long, value_name = "FILE")]
    items: Option<PathBuf>,
    /// In place of the track's laps
    #[arg(long, value_name = "N")]
    laps: Option<u8>,
    /// The cars in each race, 2 to 12
    #[arg(long, value_name = "N", default_value_t = Version::USUAL_CARS)]
    cars: usize,
    /// Another track, to set beside the first on the same seeds
    #[arg(long, value_name = "OTHER")]
    against: Option<PathBuf>,
    /// Another variant, to set beside the first
    #[arg(long, value_name = "FILE")]
    against_variant: Option<PathBuf>,
    /// Other rules, to set beside the first
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    against_rules: Option<Vec<String>>,
    /// Another item mix, to set beside the first
    #[arg(long, value_name = "FILE")]
    against_items: Option<PathBuf>,
    /// The races behind the main charts [default: 2000, and fewer if a race is over 250 spaces]
    #[arg(long, value_name = "N")]
    races: Option<u64>,
    /// One seed gives one report
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// In place of a report, measure the built-in tracks' ranges, for crates/lab/data/ranges.toml
    #[arg(long, conflicts_with_all = ["track", "variant", "against_variant", "rules", "items", "laps", "cars", "against", "against_rules", "against_items"])]
    ranges: bool,
    /// The page to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(args: Args) -> miette::Result<()> {
    // A wrong path should not cost a minute's races.
    let folder = args.output.parent().filter(|folder| !folder.as_os_str().is_empty());
    if args.output.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        bail!("cannot write {}: name a file in a folder that exists", args.output.display());
    }
    let bar = output::progress_bar(BAR_STEPS as u64, "{percent}%, {elapsed}");
    let progress = |done: f64| {
        bar.set_position((done * BAR_STEPS) as u64);
        ControlFlow::Continue(())
    };
    if args.ranges {
        let races = args.races.unwrap_or(Playtest::USUAL_RACES);
        let ranges = measure_ranges(races, args.seed, progress).into_diagnostic()?;
        bar.finish_and_clear();
        output::save(&args.output, ranges)?;
    } else {
        let verdict = playtest(&args)?.run(progress).into_diagnostic()?;
        bar.finish_and_clear();
        output::save(&args.output, &verdict.html)?;
        print(&verdict).into_diagnostic()?;
    }
    writeln!(io::stdout(), "Wrote {}.", args.output.display()).into_diagnostic()
}

fn print(verdict: &Verdict) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for conclusion in &verdict.conclusions {
        writeln!(out, "{}", conclusion.text)?;
    }
    for finding in &verdict.findings {
        let mark = if finding.tone == Tone::Warning { '!' } else { '-' };
        writeln!(out, "{mark} {}\n  {}", finding.headline, finding.detail)?;
    }
    Ok(())
}

fn playtest(args: &Args) -> miette::Result<Playtest> {
    let first = Flags {
        track: args.track.as_deref(),
        variant: args.variant.as_deref(),
        rules: args.rules.as_deref(),
        items: args.items.as_deref(),
        laps: args.laps,
    };
    // A mix turns items on, which other rules may mean to leave off.
    let other_rules = args.against_rules.as_deref().map(rules::switched_on).transpose()?;
    let same_mix = first.items.filter(|_| other_rules.is_none_or(|options| options.items));
    let second = Flags {
        track: args.against.as_deref().or(first.track),
        variant: args.against_variant.as_deref().or(first.variant),
        rules: args.against_rules.as_deref().or(first.rules),
        items: args.against_items.as_deref().or(same_mix),
        ..first
    };
    let is_paired = args.against_rules.is_some()
        || [&args.against, &args.against_variant, &args.against_items].iter().any(|path| path.is_some());
    let name =
        |path: Option<&Path>, usual: &str| path.map_or(usual.to_owned(), |path| path.display().to_string());
    let files = [
        [first, second].map(|flags| name(flags.track, "The variant’s track")),
        [first, second].map(|flags| name(flags.variant, "Published game")),
        [first, second].map(|flags| name(flags.items, "Standard mix")),
    ];
    let (first, second) = (first.read()?, second.read()?);
    let unfit = |index: usize| format!("cannot playtest {}", files[0][index]);
    let (mut first, mut second) = (
        version(&first, &second, args.cars).wrap_err_with(|| unfit(0))?,
        version(&second, &first, args.cars).wrap_err_with(|| unfit(1))?,
    );
    if is_paired {
        Version::tell_apart([&mut first, &mut second], files);
    }
    let races = args.races.unwrap_or(first.usual_races().min(second.usual_races()));
    Playtest::new(first, is_paired.then_some(second), races, args.seed).into_diagnostic()
}

/// Two tracks get the same rules, so that only the tracks differ.
fn version(asked: &Asked, beside: &Asked, cars: usize) -> miette::Result<Version> {
    let [own, other] = [asked, beside].map(|asked| modules_of(&asked.track));
    let mut options = asked.options(Options {
        items: own.items || other.items,
        shortcuts: own.shortcuts || other.shortcuts,
        spin_boost: own.spin_boost || other.spin_boost,
        ..Options::default()
    })?;
    // One of the two may be the track without its shortcuts.
    options.shortcuts &= own.shortcuts || !other.shortcuts;
    Version::of(asked.ruleset.clone(), asked.track.clone(), options, cars).into_diagnostic()
}
