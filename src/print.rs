use std::path::PathBuf;

use heatkart_board::{Order, Paper, Part, modules_of};
use heatkart_messages::Language;
use heatkart_rules::{Track, UnknownName};
use miette::IntoDiagnostic;

use crate::output;
use crate::rules::Flags;

const EXAMPLES: &str = "Examples:
  heatkart print baby-park -o baby-park.pdf                  With item tokens and shortcuts, on A4
  heatkart print baby-park --rules none -o plain.pdf         The board alone
  heatkart print usa --paper letter --language es --rules items -o usa.pdf
  heatkart print baby-park --variant bombs.toml -o bombs.pdf
  heatkart print --variant bombs.toml --only new-tokens,guide --low-ink -o extras.pdf
  heatkart print mine.toml --paper single --items mix.toml -o mine.pdf";

/// Make a PDF of a board at true size, to print and play on
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The id of a built-in track, or the path of a track file [default: the variant's]
    #[arg(required_unless_present = "variant")]
    track: Option<PathBuf>,
    /// a4, letter, a3, or single for the whole board on one page
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// en, de, es, fr, it or pl
    #[arg(long, default_value = "en", value_parser = language)]
    language: Language,
    /// Any of board, tokens, new-tokens, guide and blanks, between commas [default: board, tokens, guide]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    only: Option<Vec<Part>>,
    /// Leave out the scenery, and draw outlines in place of colour
    #[arg(long)]
    low_ink: bool,
    /// House rules and items, from a variant file. The flags below override it
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,
    /// The kart modules to print pieces for (items, shortcuts, spin_boost), or none [default: those that the
    /// track has item boxes or shortcuts for]
    #[arg(long, value_delimiter = ',')]
    rules: Option<Vec<String>>,
    /// An item mix to print tokens for, in place of the standard one
    #[arg(long, value_name = "FILE")]
    items: Option<PathBuf>,
    /// The laps on the lap counter [default: the track's]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(Track::MAX_LAPS)))]
    laps: Option<u8>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

fn language(code: &str) -> Result<Language, UnknownName> {
    UnknownName::find("language", code, Language::ALL.iter().copied())
}

pub fn run(args: Args) -> miette::Result<()> {
    let asked = Flags {
        track: args.track.as_deref(),
        variant: args.variant.as_deref(),
        rules: args.rules.as_deref(),
        items: args.items.as_deref(),
        laps: args.laps,
    }
    .read()?;
    let options = asked.options(modules_of(&asked.track))?;
    let parts = args.only.as_deref().unwrap_or(&Part::KIT);
    let order = Order { parts, language: args.language, low_ink: args.low_ink, ..args.paper.into() };
    let printout = heatkart_board::print(&asked.track, &asked.ruleset, &options, order).into_diagnostic()?;
    output::save(&args.output, &printout.pdf)?;
    let [width, height] = printout.board_size;
    let board = match printout.board_pages {
        0 => String::new(),
        sheets => format!(", with the board ({width:.0} × {height:.0} mm) on {sheets} of them"),
    };
    let pages = if printout.pages == 1 { "page" } else { "pages" };
    println!("Wrote {}: {} {pages}{board}. Print at actual size.", args.output.display(), printout.pages);
    printout.note.iter().for_each(|note| eprintln!("{note}"));
    Ok(())
}
