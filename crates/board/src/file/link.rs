//! A variant as the end of a link: its file, through zlib and base64url. zlib's checksum shows a link that was cut.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use heatkart_messages::message;
use heatkart_rules::Variant;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{FileError, MAX_FILE_BYTES, write_variant};

/// Mail and chat programs are apt to cut a longer one.
const LONGEST: usize = 8000;

/// What follows the `#` of a variant's link.
///
/// ```
/// use heatkart_board::{pack_variant, read_variant, unpack_variant};
///
/// let code = pack_variant(&read_variant(b"name = 'Bombs'")?)?;
/// assert_eq!(read_variant(&unpack_variant(&code)?)?.name, "Bombs");
/// # Ok::<(), heatkart_board::FileError>(())
/// ```
pub fn pack_variant(variant: &Variant) -> Result<String, FileError> {
    let file = write_variant(variant);
    let packed = compress_to_vec_zlib(file.as_bytes(), CompressionLevel::BestCompression as u8);
    match BASE64_URL_SAFE_NO_PAD.encode(packed) {
        code if code.len() <= LONGEST => Ok(code),
        code => {
            Err(FileError::new(None, message!("variant-link-too-long", most = LONGEST, length = code.len())))
        }
    }
}

/// The file in a link, or in its end alone. Mail may have broken it over lines.
pub fn unpack_variant(link: &str) -> Result<Vec<u8>, FileError> {
    let refused = |reason| FileError::new(None, reason);
    let code: String = link.rsplit('#').take(1).flat_map(str::split_whitespace).collect();
    if code.len() > LONGEST {
        return Err(refused(message!("variant-link-overlong", most = LONGEST)));
    }
    let packed = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| refused(message!("variant-link-broken")))?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).map_err(|error| {
        refused(match error.status {
            TINFLStatus::HasMoreOutput => {
                message!("variant-link-too-large", kilobytes = MAX_FILE_BYTES >> 10)
            }
            _ => message!("variant-link-broken"),
        })
    })
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    fn refusal(link: &str) -> String {
        unpack_variant(link).unwrap_err().to_string()
    }

    #[test]
    fn a_link_is_read_from_any_host_and_over_lines_but_never_in_part() {
        let variant = Variant { notes: "A # sign, and\n<b>two</b> lines".into(), ..Variant::default() };
        let code = pack_variant(&variant).unwrap();
        let (start, end) = code.split_at(20);
        let file = unpack_variant(&format!("https://example.org/variant#{start}\r\n{end} ")).unwrap();
        assert_eq!(crate::read_variant(&file).unwrap().notes, variant.notes);
        for length in 0..code.len() {
            assert!(refusal(&code[..length]).contains("cut short"), "{length}");
        }
    }

    #[test]
    fn what_is_past_the_limits_is_refused_both_ways() {
        let noise = SmallRng::seed_from_u64(1).sample_iter(rand::distr::Alphanumeric).take(9000);
        let long = Variant { notes: noise.map(char::from).collect(), ..Variant::default() };
        assert!(pack_variant(&long).unwrap_err().to_string().contains("holds 8000 characters"));
        assert!(refusal(&"A".repeat(LONGEST + 1)).contains("limit is 8000"));
        let swollen =
            compress_to_vec_zlib(&vec![b' '; MAX_FILE_BYTES + 1], CompressionLevel::BestCompression as u8);
        assert!(refusal(&BASE64_URL_SAFE_NO_PAD.encode(swollen)).contains("unpacks to more"));
    }
}
