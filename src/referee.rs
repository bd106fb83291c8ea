use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytesBuilder;
use heatkart_lab::referee::{self, Verdict};
use miette::{IntoDiagnostic, WrapErr, ensure};

const MIB: u64 = 1 << 20;
const LONGEST_LINE: u64 = MIB;
const LARGEST_TOML: u64 = 16 * MIB;

const EXAMPLES: &str = r#"Examples:
  heatkart referee cases.toml
  echo '{"track":"usa","cars":[{"name":"red","at":0,"hand":"1 2","plan":"1 2"}]}' | heatkart referee"#;

/// Play rule cases, one round each, and print a line of JSON for each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// JSON Lines, or a .toml file of [[case]] tables [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(args: Args) -> miette::Result<()> {
    let Some(path) = args.file else { return judge_lines(decoded(io::stdin())) };
    let judged = File::open(&path).into_diagnostic().and_then(|file| {
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        if is_toml { judge_toml(decoded(file)) } else { judge_lines(decoded(file)) }
    });
    judged.wrap_err_with(|| format!("cannot play {}", path.display()))
}

/// Reads UTF-16 as well, and drops a byte-order mark.
fn decoded(input: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input))
}

fn judge_toml(input: impl Read) -> miette::Result<()> {
    let mut bytes = Vec::new();
    input.take(LARGEST_TOML + 1).read_to_end(&mut bytes).into_diagnostic()?;
    ensure!(
        bytes.len() as u64 <= LARGEST_TOML,
        "a TOML file of cases may have {} MiB at most",
        LARGEST_TOML / MIB
    );
    let text = String::from_utf8(bytes).into_diagnostic().wrap_err("save the file as UTF-8")?;
    referee::judge_toml(&text).into_diagnostic()?.iter().try_for_each(print)
}

fn judge_lines(mut input: impl BufRead) -> miette::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).into_diagnostic()? == 0 {
            return Ok(());
        }
        let refuse =
            |why: &str| Verdict::Refused { error: format!("the case cannot be read: {why}"), refusal: None };
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n').into_diagnostic()?;
            print(&refuse("its line is longer than 1 MiB"))?;
        } else if !line.trim_ascii().is_empty() {
            print(&str::from_utf8(&line).map_or_else(|_| refuse("it is not UTF-8"), referee::judge_json))?;
        }
    }
}

fn print(verdict: &Verdict) -> miette::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(verdict).into_diagnostic()?).into_diagnostic()
}
