//! Text as editors really save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use heatkart_messages::message;
use unicode_normalization::UnicodeNormalization;

use super::{FileError, MAX_FILE_BYTES};

/// The text of a file, with `\n` between lines and accents composed.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let text = decode_even_if_empty(bytes)?;
    if text.trim().is_empty() { Err(FileError::new(None, message!("file-empty"))) } else { Ok(text) }
}

pub fn decode_even_if_empty(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::new(None, message!("file-large")));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrules the guess.
    let (text, _, malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // The last is the mark that old Windows tools put at the end of a file.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if malformed || text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(FileError::new(None, message!("file-not-text")));
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}
