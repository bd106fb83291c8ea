use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use heatkart_bots::training::Brain;
use heatkart_lab::train::{Checkpoint, Company, Progress, Training, tune_club};
use indicatif::ProgressBar;
use miette::{IntoDiagnostic, WrapErr, miette};

use crate::output::{progress_bar, save, writing};

const EXAMPLES: &str = "Examples:
  heatkart train club -o crates/bots/data/club.json
  heatkart train ace --races 200000 -o first.bin
  heatkart train ace --from first.bin --rate 0.0004 --company alone -o crates/bots/data/ace-alone.bin";

/// How much of a run of `ace` can be lost by stopping it.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(30);

/// Train a built-in driver, and write the numbers that the next build embeds
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pupil: Pupil,
}

#[derive(clap::Subcommand)]
enum Pupil {
    /// Tune the weights of club's formula, starting from the built-in ones
    #[command(after_help = EXAMPLES)]
    Club {
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Each takes 4,800 races
        #[arg(long, value_name = "N", default_value_t = 25)]
        generations: u32,
        #[arg(long, value_name = "N", default_value_t = 1_000_000)]
        seed: u64,
    },
    /// Train ace's network on races that it drives itself. If it is stopped, the same command goes on from FILE.partial
    #[command(after_help = EXAMPLES)]
    Ace {
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Go on from an earlier run's file [default: start from nothing]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[arg(long, value_name = "N", default_value_t = 200_000)]
        races: u64,
        /// Who else is in the races: alone, legends, rivals (Legends or drivers), or any
        #[arg(long, default_value = "any")]
        company: Company,
        /// The learning rate at the start
        #[arg(long, default_value_t = 0.0012, value_parser = rate)]
        rate: f32,
        #[arg(long, value_name = "N", default_value_t = 2_000_000)]
        seed: u64,
    },
}

pub fn run(args: Args) -> miette::Result<()> {
    let (Pupil::Club { output, .. } | Pupil::Ace { output, .. }) = &args.pupil;
    // Better to find out now than after the training.
    writing(output, File::options().append(true).create(true).open(output))?;
    let bar = progress_bar(0, "{pos}/{len}, {msg}, {eta} left");
    let partial = output.with_added_extension("partial");
    let bytes = match args.pupil {
        Pupil::Club { generations, seed, .. } => {
            bar.set_length(generations.into());
            let weights = tune_club(generations, seed, |done, rounds| {
                bar.set_position(done.into());
                bar.set_message(format!("{rounds:.2} rounds"));
            });
            (serde_json::to_string_pretty(&weights).into_diagnostic()? + "\n").into_bytes()
        }
        Pupil::Ace { ref from, races, company, rate, seed, .. } => {
            bar.set_length(races);
            train_ace(Training { races, company, seed, rate }, from.as_deref(), &partial, &bar)?.to_bytes()
        }
    };
    bar.finish_and_clear();
    save(output, bytes)?;
    // A short run never wrote one.
    _ = fs::remove_file(partial);
    Ok(())
}

fn train_ace(
    training: Training,
    from: Option<&Path>,
    partial: &Path,
    bar: &ProgressBar,
) -> miette::Result<Brain> {
    let (start, done) = match read_checkpoint(partial, training)? {
        Some(Checkpoint { brain, done, .. }) => (Some(brain), done),
        None => (from.map(read_brain).transpose()?, 0),
    };
    let mut saved = Instant::now();
    Ok(training.train_ace(start, done, |Progress { races, brain, error }| {
        bar.set_position(races);
        bar.set_message(format!("out by {error:.2} rounds"));
        if saved.elapsed() >= BETWEEN_CHECKPOINTS {
            saved = Instant::now();
            let checkpoint = Checkpoint { training, done: races, brain: brain.clone() };
            if let Err(error) = replace(partial, &checkpoint.to_bytes()) {
                bar.suspend(|| eprintln!("cannot write {}: {error}", partial.display()));
            }
        }
    }))
}

/// A stop in the middle of writing leaves the old file whole.
fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let new = path.with_added_extension("new");
    fs::write(&new, bytes).and_then(|()| fs::rename(new, path))
}

fn read_checkpoint(path: &Path, training: Training) -> miette::Result<Option<Checkpoint>> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.into_diagnostic().wrap_err(format!("cannot read {}", path.display()))?,
    };
    let checkpoint = Checkpoint::from_bytes(&bytes).filter(|checkpoint| checkpoint.training == training);
    checkpoint.map(Some).ok_or(miette!(
        "{} is what is left of another run. Repeat that run's command to go on, or delete the file",
        path.display()
    ))
}

fn read_brain(path: &Path) -> miette::Result<Brain> {
    let bytes = fs::read(path).into_diagnostic().wrap_err(format!("cannot read {}", path.display()))?;
    Brain::from_bytes(&bytes)
        .ok_or(miette!("{} was not written by this version's `train ace`", path.display()))
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (0.0..=0.1).contains(rate)).ok_or("give a number from 0 to 0.1")
}
