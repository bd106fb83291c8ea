//! A track's name in letters that can be printed.

use heatkart_messages::{Message, message};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use crate::typeface::{Line, rubik_has};

/// How many replacements the note lists.
const LISTED: usize = 8;

pub struct Name {
    pub line: Line,
    /// For the board: in capitals, if the fonts have those.
    pub title: Line,
    /// What was printed in place of the letters that no font has.
    replacements: Vec<Message>,
}

impl Name {
    pub fn new(name: &str, fonts: &Fonts) -> Self {
        let (line, replacements) = set(name, fonts);
        let title = fonts.set(&line.words.to_uppercase()).unwrap_or_else(|| line.clone());
        Self { line, title, replacements }
    }

    /// Sets other words of the same PDF, whose replacements join the note.
    pub fn set_also(&mut self, words: &str, fonts: &Fonts) -> Line {
        if words.chars().all(rubik_has) {
            return Line::estimated(words.nfc().collect());
        }
        let (line, mut replacements) = set(words, fonts);
        replacements.retain(|replacement| !self.replacements.contains(replacement));
        self.replacements.extend(replacements);
        line
    }

    /// Lists the replacements, if there are any.
    pub fn note(&self) -> Option<Message> {
        let (listed, others) = self.replacements.split_at(self.replacements.len().min(LISTED));
        let more = (!others.is_empty()).then(|| message!("print-more-replacements", count = others.len()));
        let replacements: Vec<_> = listed.iter().cloned().chain(more).collect();
        (!listed.is_empty()).then(|| message!("print-no-font", replacements))
    }
}

fn set(words: &str, fonts: &Fonts) -> (Line, Vec<Message>) {
    let name: String = words.nfc().collect();
    let in_rubik = |letter: &str| letter.chars().all(rubik_has);
    let spelt = |prints: &dyn Fn(&str) -> bool| {
        let (words, replacements) = spell(&name, prints);
        Some((fonts.set(&words)?, replacements))
    };
    // Letters that print alone may not print together, when they come from several fonts.
    spelt(&|_| true)
        .or_else(|| spelt(&|letter| in_rubik(letter) || fonts.set(letter).is_some()))
        .unwrap_or_else(|| {
            let (words, replacements) = spell(&name, &in_rubik);
            (Line::estimated(words), replacements)
        })
}

/// The name with Latin letters in place of each that does not print, and those replacements in words.
fn spell(name: &str, prints: &dyn Fn(&str) -> bool) -> (String, Vec<Message>) {
    let (mut words, mut replacements) = (String::new(), Vec::new());
    for letter in name.graphemes(true) {
        if prints(letter) {
            words += letter;
            continue;
        }
        let latin = deunicode::deunicode_with_tofu(letter, "?").replace(char::is_control, " ");
        let latin = Some(latin.trim()).filter(|latin| !latin.is_empty()).unwrap_or("?");
        // An emoji becomes words of its own, and a letter stays within its word.
        let is_sign = latin.len() > 3 && !letter.starts_with(char::is_alphanumeric);
        words += &if is_sign { format!("[{latin}]") } else { latin.to_owned() };
        let codes: Vec<_> = letter.chars().map(|part| format!("U+{:04X}", u32::from(part))).collect();
        let replacement = message!("print-replacement", latin, codes = codes.join(" "));
        if !replacements.contains(&replacement) {
            replacements.push(replacement);
        }
    }
    (words, replacements)
}
