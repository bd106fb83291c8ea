//! What several commands put out: files, and a bar while they work.

use std::path::Path;
use std::{fs, io};

use indicatif::{ProgressBar, ProgressStyle};
use miette::{IntoDiagnostic, WrapErr};

pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> miette::Result<()> {
    writing(path, fs::write(path, contents))
}

/// Names `path` in the failure, if there is one.
pub fn writing<T>(path: &Path, outcome: io::Result<T>) -> miette::Result<T> {
    outcome.into_diagnostic().wrap_err_with(|| format!("cannot write {}", path.display()))
}

/// `caption` stands after the bar, and may have indicatif's placeholders.
pub fn progress_bar(steps: u64, caption: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {caption}"));
    ProgressBar::new(steps).with_style(style.expect("a caption is a template"))
}

pub fn races_bar(races: u64) -> ProgressBar {
    progress_bar(races, "{pos}/{len} races, {eta} left")
}
