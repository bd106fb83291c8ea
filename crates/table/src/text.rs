//! Names and chat. They stay text: nothing here escapes them, and no page may treat them as markup.

use std::sync::LazyLock;

use heatkart_messages::message;
use regex::Regex;

use crate::protocol::{FormLimits, Problem, ProblemCode::Invalid};

/// Letters that leave no mark. The blank of Braille is one, though Unicode does not list it.
static UNSEEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]"));
/// Accents and the like, which show nothing without a letter to sit on.
static ONLY_MARKS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\p{M}*$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

pub(crate) fn name(text: &str) -> Result<String, Problem> {
    visible(recorded_name(text)?)
}

/// A name in a race that has been run, which nobody can change now.
pub(crate) fn recorded_name(text: &str) -> Result<String, Problem> {
    one_line(text, "name", FormLimits::ALL.driver_name)
}

pub(crate) fn looks_like(name: &str, other: &str) -> bool {
    let seen = |text| UNSEEN.replace_all(text, "").to_lowercase();
    seen(name) == seen(other)
}

/// The name of a track or a variant.
pub(crate) fn title(text: &str) -> Result<String, Problem> {
    visible(one_line(text, "name", FormLimits::ALL.design_name)?)
}

pub(crate) fn chat(text: &str) -> Result<String, Problem> {
    one_line(text, "chat", FormLimits::ALL.chat)
}

fn visible(name: String) -> Result<String, Problem> {
    if ONLY_MARKS.is_match(&UNSEEN.replace_all(&name, "")) {
        return Invalid.refuse(message!("table-name-unseen"));
    }
    Ok(name)
}

fn one_line(text: &str, kind: &str, most: usize) -> Result<String, Problem> {
    // These would reverse the words of the sentence that the text is put into.
    let overrides_direction = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: String = text
        .chars()
        .filter(|&letter| !overrides_direction(letter))
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    match line.trim() {
        "" => Invalid.refuse(message!("table-text-empty", kind)),
        line if line.chars().count() > most => Invalid.refuse(message!("table-text-too-long", kind, most)),
        line => Ok(line.to_owned()),
    }
}
