//! The one reader of text files: however a file was saved, it comes out as clean UTF-8.

use std::io::{self, Read};

use super::phrases::byte_size;

/// Each message goes on from the name of what was read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("does not exist")]
    Missing,
    #[error("is a folder, not a file")]
    Folder,
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("is larger than the limit of {}", byte_size(*.0))]
    TooLarge(usize),
    #[error("is empty")]
    Empty,
    #[error("is in an encoding other than UTF-8 (see line {0}), perhaps Windows-1252; save it as UTF-8")]
    NotUtf8(usize),
    #[error("is damaged UTF-16; save it as UTF-8")]
    BrokenUtf16,
    #[error("is in the UTF-32 encoding; save it as UTF-8")]
    Utf32,
    #[error("is binary, not text: it holds a zero byte")]
    Binary,
}

/// The text of a stream of at most `limit` bytes.
pub fn read_from(reader: impl Read, limit: usize) -> Result<String, ReadError> {
    let mut bytes = Vec::with_capacity(1024);
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(ReadError::TooLarge(limit));
    }
    decode(bytes)
}

/// Text with `\n` line ends, without byte-order mark or code fence, and with its lines in place.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(ReadError::Utf32),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ if bytes.contains(&0) => return Err(ReadError::Binary),
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            ReadError::NotUtf8(1 + valid.iter().filter(|&&byte| byte == b'\n').count())
        })?,
    };
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = unfenced(text.replace("\r\n", "\n").replace('\r', "\n"));
    if text.trim().is_empty() { Err(ReadError::Empty) } else { Ok(text) }
}

/// A space that word processors and web pages put where a plain one was meant.
pub fn is_odd_space(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (units, []) = bytes.as_chunks() else { return Err(ReadError::BrokenUtf16) };
    char::decode_utf16(units.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| ReadError::BrokenUtf16)
}

/// Blanks the fence around text that was copied out of Markdown.
fn unfenced(mut text: String) -> String {
    let start = text.len() - text.trim_start().len();
    if text[start..].starts_with("```") && text.trim_end().ends_with("\n```") {
        text.truncate(text.trim_end().len() - "```".len());
        let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        text.replace_range(start..end, "");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{decode, read_from};

    const CLEAN: &str = "name = \"Zoë\"\nlife = 3\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
        for bytes in [
            windows.clone().into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            format!("{CLEAN}\u{1a}").into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
            utf16(CLEAN, u16::to_le_bytes),
        ] {
            assert_eq!(decode(bytes).unwrap(), CLEAN);
        }
    }

    #[test]
    fn a_code_fence_goes_and_the_lines_keep_their_numbers() {
        let fenced = format!("```toml\n{CLEAN}```\n");
        assert_eq!(decode(fenced.into_bytes()).unwrap(), format!("\n{CLEAN}"));
    }

    #[test]
    fn what_cannot_be_read_names_its_cause() {
        for (bytes, cause) in [
            (&b"a\nZo\xeb"[..], "encoding other than UTF-8 (see line 2)"),
            (b" \r\n", "is empty"),
            (b"\xff\xfea", "damaged UTF-16"),
            (b"\xff\xfe\0\0a\0\0\0", "UTF-32"),
            (b"\x7fELF\0", "binary"),
        ] {
            let message = decode(bytes.to_vec()).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn an_endless_stream_stops_at_the_limit() {
        let error = read_from(std::io::repeat(b'a'), 1 << 20).unwrap_err();
        assert_eq!(error.to_string(), "is larger than the limit of 1 MiB");
    }
}
