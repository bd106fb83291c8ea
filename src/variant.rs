use std::io::Write;
use std::path::PathBuf;

use heatkart_board::load_variant;
use heatkart_rules::{ItemCount, Ruleset};
use miette::IntoDiagnostic;

const EXAMPLES: &str = "Examples:
  heatkart variant check bombs.toml                              Name every fault in it
  heatkart playtest baby-park --variant bombs.toml -o report.html  See how it races";

/// Check a variant: house rules, changed items and items of one's own
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Name every fault in a variant file, with its line and a remedy; or say what its items do
    #[command(after_help = "Examples:\n  heatkart variant check bombs.toml")]
    Check {
        /// A variant file
        file: PathBuf,
    },
}

pub fn run(Args { command: Command::Check { file } }: Args) -> miette::Result<()> {
    let variant = load_variant(&file).into_diagnostic()?;
    let (ruleset, published) = (variant.ruleset().into_diagnostic()?, Ruleset::published());
    let options = variant.options_over(&Default::default());
    let mut out = std::io::stdout().lock();
    writeln!(out, "{} is sound.", file.display()).into_diagnostic()?;
    // Reading it back shows an id that was meant to be a published one, or an item that no pile holds.
    for rule in ruleset.items().iter().filter(|rule| variant.items.contains_key(rule.id.as_str())) {
        let (info, is_new) = (ruleset.info(rule.id), published.get(rule.id).is_none());
        let piled = ruleset.piled(&options).find(|(piled, _)| piled.id == rule.id);
        let (kind, ItemCount { a, b }) =
            (if is_new { "new" } else { "changed" }, piled.map(|(_, count)| count).unwrap_or_default());
        writeln!(out, "  {} ({kind}; {a} in Set A, {b} in Set B): {}", info.name, info.text)
            .into_diagnostic()?;
    }
    if !variant.items.is_empty() && !options.items {
        writeln!(out, "Items are off. To race with them, write `items = true` under [rules].")
            .into_diagnostic()?;
    }
    Ok(())
}
