//! `heatkart playtest`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use heatkart_board::{load_track, modules_of};
use heatkart_lab::playtest::{Playtest, Tone, Version, measure_ranges};
use heatkart_rules::{Options, Track};
use indicatif::{ProgressBar, ProgressStyle};
use miette::{IntoDiagnostic, WrapErr, bail};

use crate::rules;

const EXAMPLES: &str = "Examples:
  heatkart playtest mine.toml -o report.html
  heatkart playtest usa --rules items,spin_boost --items mix.toml -o report.html
  heatkart playtest mine.toml --against before.toml -o report.html       Two versions of a track
  heatkart playtest baby-park --against-rules none -o report.html        With and without the kart modules";

const BAR_STEPS: f64 = 1000.0;

/// Have bots race a track, and write a page of charts and findings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The id of a built-in track, or the path of a track file
    #[arg(required_unless_present = "ranges")]
    track: Option<PathBuf>,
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
    /// Another track, to set beside the first on the same seeds
    #[arg(long, value_name = "OTHER")]
    against: Option<PathBuf>,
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
    #[arg(long, conflicts_with_all = ["track", "rules", "items", "laps", "against", "against_rules", "against_items"])]
    ranges: bool,
    /// The page to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

/// One version, as it was asked for.
#[derive(Clone, Copy)]
struct Wish<'a> {
    track: &'a Path,
    rules: Option<&'a [String]>,
    items: Option<&'a Path>,
}

pub fn run(args: Args) -> miette::Result<()> {
    // A wrong path should not cost a minute's races.
    let folder = args.output.parent().filter(|folder| !folder.as_os_str().is_empty());
    if args.output.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        bail!("cannot write {}: name a file in a folder that exists", args.output.display());
    }
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {elapsed}").into_diagnostic()?;
    let bar = ProgressBar::new(BAR_STEPS as u64).with_style(style);
    let progress = |done: f64| {
        bar.set_position((done * BAR_STEPS) as u64);
        ControlFlow::Continue(())
    };
    let (file, findings) = match &args.track {
        Some(track) => playtest(&args, track)?.run(progress).map(|verdict| (verdict.html, verdict.findings)),
        None => measure_ranges(args.races.unwrap_or(Playtest::USUAL_RACES), args.seed, progress)
            .map(|file| (file, Vec::new())),
    }
    .into_diagnostic()?;
    bar.finish_and_clear();
    crate::track::save(&args.output, file.as_bytes())?;
    let mut out = std::io::stdout().lock();
    for finding in findings {
        let mark = if finding.tone == Tone::Warning { '!' } else { '-' };
        writeln!(out, "{mark} {}\n  {}", finding.headline, finding.detail).into_diagnostic()?;
    }
    writeln!(out, "Wrote {}.", args.output.display()).into_diagnostic()
}

fn playtest(args: &Args, track: &Path) -> miette::Result<Playtest> {
    let first = Wish { track, rules: args.rules.as_deref(), items: args.items.as_deref() };
    // A mix turns items on, which other rules may mean to leave off.
    let other_rules = args.against_rules.as_deref().map(rules::switched_on).transpose()?;
    let same_mix = first.items.filter(|_| other_rules.is_none_or(|options| options.items));
    let second = Wish {
        track: args.against.as_deref().unwrap_or(track),
        rules: args.against_rules.as_deref().or(first.rules),
        items: args.against_items.as_deref().or(same_mix),
    };
    let is_paired = args.against.is_some() || args.against_rules.is_some() || args.against_items.is_some();
    let tracks = [load_track(first.track).into_diagnostic()?, load_track(second.track).into_diagnostic()?];
    let version = |wish: Wish, index: usize| {
        let mut options = Options { laps: args.laps, ..wish.options(&tracks[0], &tracks[1])? };
        // One of the two may be the track without its shortcuts.
        let [own, other] = [index, 1 - index].map(|index| !tracks[index].spec().shortcuts.is_empty());
        options.shortcuts &= own || !other;
        let version = Version::new(tracks[index].clone(), options).into_diagnostic();
        version.wrap_err_with(|| format!("cannot playtest {}", wish.track.display()))
    };
    let mix = |wish: Wish| wish.items.map_or("Standard mix".to_owned(), |path| path.display().to_string());
    let files = [[first, second].map(|wish| wish.track.display().to_string()), [first, second].map(mix)];
    let (mut first, mut second) = (version(first, 0)?, version(second, 1)?);
    if is_paired {
        Version::tell_apart([&mut first, &mut second], files);
    }
    let races = args.races.unwrap_or(first.usual_races().min(second.usual_races()));
    Playtest::new(first, is_paired.then_some(second), races, args.seed).into_diagnostic()
}

impl Wish<'_> {
    /// Two tracks get the same rules, so that only the tracks differ.
    fn options(self, track: &Track, other: &Track) -> miette::Result<Options> {
        let options = self.rules.map(rules::switched_on).transpose()?.unwrap_or_else(|| {
            let [own, other] = [track, other].map(modules_of);
            Options {
                items: own.items || other.items,
                shortcuts: own.shortcuts || other.shortcuts,
                spin_boost: own.spin_boost || other.spin_boost,
                ..own
            }
        });
        rules::with_mix(options, self.items)
    }
}
