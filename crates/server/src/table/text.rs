//! Names and chat. They stay text: nothing here escapes them, and no page may treat them as markup.

use crate::protocol::{Problem, ProblemCode::Invalid};

const NAME_LETTERS: usize = 40;
const TITLE_LETTERS: usize = 60;
const CHAT_LETTERS: usize = 1000;

pub(crate) fn name(text: &str) -> Result<String, Problem> {
    one_line(text, "A name", NAME_LETTERS)
}

/// The name of a track or an item mix.
pub(crate) fn title(text: &str) -> Result<String, Problem> {
    one_line(text, "A name", TITLE_LETTERS)
}

pub(super) fn chat(text: &str) -> Result<String, Problem> {
    one_line(text, "A message", CHAT_LETTERS)
}

fn one_line(text: &str, what: &str, most: usize) -> Result<String, Problem> {
    // These would reverse the words of the sentence that the text is put into.
    let overrides_direction = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: String = text
        .chars()
        .filter(|&letter| !overrides_direction(letter))
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    match line.trim() {
        "" => Invalid.refuse(format!("{what} cannot be empty.")),
        line if line.chars().count() > most => {
            Invalid.refuse(format!("{what} can have {most} characters at most."))
        }
        line => Ok(line.to_owned()),
    }
}
