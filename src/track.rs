use std::io::Write;
use std::path::{Path, PathBuf};

use heatkart_board::{LoadError, load_heat, load_track, write_track};
use heatkart_rules::TrackSpec;
use miette::{IntoDiagnostic, bail};

use crate::output::save;

const EXAMPLES: &str = "Examples:
  heatkart track export baby-park -o mine.toml    Start from a built-in track
  heatkart track check mine.toml                  Name every fault in it
  heatkart track draw mine.toml -o mine.svg       See it
  heatkart track import monza.heat > monza.toml   Convert a Board Game Arena track";

/// Check, import, export and draw track files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Name every fault in a track file, with its line and a remedy
    #[command(after_help = "Examples:\n  heatkart track check mine.toml")]
    Check {
        /// A track file
        file: PathBuf,
    },
    /// Convert a `.heat` file of the Board Game Arena editor to a track file
    #[command(after_help = "Examples:
  heatkart track import monza.heat > monza.toml
  heatkart track import unfinished.heat --draft -o draft.toml")]
    Import {
        /// A `.heat` file
        file: PathBuf,
        /// Convert an unfinished file too, to finish by hand
        #[arg(long)]
        draft: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Print a track as a file to start from
    #[command(after_help = "Examples:
  heatkart track export baby-park > mine.toml
  heatkart track export italy --shape -o mine.toml")]
    Export {
        /// The id of a built-in track, or the path of a track file
        track: PathBuf,
        /// Include the shape of the road, which then stays as the numbers change
        #[arg(long)]
        shape: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Draw a track as SVG
    #[command(after_help = "Examples:\n  heatkart track draw japan -o japan.svg")]
    Draw {
        /// The id of a built-in track, or the path of a track file
        track: PathBuf,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
struct Output {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    fn write(&self, text: &str) -> miette::Result<()> {
        match &self.output {
            Some(path) => save(path, text),
            None => std::io::stdout().write_all(text.as_bytes()).into_diagnostic(),
        }
    }
}

pub fn run(args: Args) -> miette::Result<()> {
    match args.command {
        Command::Check { file } => check(&file),
        Command::Import { file, draft, output } => output.write(&import(&file, draft)?),
        Command::Export { track, shape, output } => output.write(&export(&track, shape)?),
        Command::Draw { track, output } => {
            let track = load_track(track).into_diagnostic()?;
            output.write(&heatkart_board::draw(&track).into_diagnostic()?)
        }
    }
}

fn check(file: &Path) -> miette::Result<()> {
    match load_track(file) {
        Ok(track) => {
            let TrackSpec { name, length, lanes, corners, .. } = track.spec();
            println!(
                "{name} is ready to race (spaces: {length}, lanes: {lanes}, corners: {}).",
                corners.len()
            );
            Ok(())
        }
        // One fault to a line, unwrapped, for editors and grep.
        Err(LoadError::Faulty(path, error)) => {
            eprintln!("{error}");
            bail!("{} cannot be raced yet", path.display())
        }
        Err(error) => Err(error).into_diagnostic(),
    }
}

fn import(file: &Path, draft: bool) -> miette::Result<String> {
    let import = load_heat(file).into_diagnostic()?;
    let notes = &import.notes;
    notes.iter().for_each(|note| eprintln!("{note}"));
    if !import.missing.is_empty() && !draft {
        bail!(help = "add `--draft` to convert it as it is", "{} is unfinished", file.display());
    }
    Ok(notes.iter().map(|note| format!("# {note}\n")).collect::<String>() + &write_track(&import.spec))
}

fn export(id: &Path, with_shape: bool) -> miette::Result<String> {
    let track = load_track(id).into_diagnostic()?;
    let mut spec = track.spec().clone();
    if with_shape && spec.shape.is_none() {
        spec.shape = Some(heatkart_board::shape_of(&track).into_diagnostic()?);
    }
    let note = if id.as_os_str().eq_ignore_ascii_case("baby-park") {
        "# Baby Park is by GreenyRob85. These numbers are a reconstruction.\n"
    } else {
        ""
    };
    Ok(format!("{note}{}", write_track(&spec)))
}
