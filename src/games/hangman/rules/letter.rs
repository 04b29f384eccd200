//! Which characters count as one letter.
//!
//! | Script | |
//! |---|---|
//! | Latin | `e` reveals `é`, composed or not. `ß`, `æ` and `œ` are one blank, revealed by `s`, `a` and `o`. |
//! | Greek | Accents are ignored, and `σ` reveals `ς`. |
//! | Cyrillic | `й`, `ї` and `ў` are letters of their own, but `е` reveals `ё`. |
//! | Hebrew, Arabic | Vowel points are ignored, and a letter reveals its final form. |
//! | Devanagari, Thai and their kin | A letter is revealed with its vowel signs. A whole word needs the right ones. |
//! | Hangul | Each letter of a syllable is a blank. |
//! | Kana | Hiragana and katakana reveal each other, but `が` is not `か`. |

use std::fmt::{self, Display, Write};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A letter in the form in which it is guessed: `e` stands for `é` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(char);

impl Letter {
    /// For a lower-case character, if it is a letter.
    pub fn of(character: char) -> Option<Self> {
        if character.is_ascii() {
            return character.is_ascii_alphabetic().then_some(Self(character));
        }
        if !is_letter(character) {
            return None;
        }
        plain(character).chars().find(|&part| is_letter(part)).map(Self)
    }

    pub fn character(self) -> char {
        self.0
    }
}

impl Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.0)
    }
}

/// Unicode counts the modifier apostrophes and many marks as alphabetic; their writers do not.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_mark(character) && !matches!(character, '\u{2b0}'..='\u{2ff}')
}

/// A character that belongs to the one before it.
pub fn is_mark(character: char) -> bool {
    !character.is_ascii() && (is_combining_mark(character) || is_optional(character))
}

/// Accents, Hebrew and Arabic vowel points, the nukta and joiners. The vowel signs of India and
/// Thailand are not among them: without those it is another word.
fn is_optional(mark: char) -> bool {
    matches!(mark,
        '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}' | '\u{64b}'..='\u{655}'
        | '\u{93c}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// A lower-case character as it is spelled by someone who leaves out all that may be left out.
pub fn plain(character: char) -> String {
    // In these scripts a mark makes a letter of its own: й is not и, nor が か.
    let is_whole =
        matches!(character, '\u{400}'..='\u{52f}' | '\u{900}'..='\u{1cff}' | '\u{3040}'..='\u{318f}');
    let parts: Vec<char> =
        if is_whole { vec![character] } else { character.nfkd().flat_map(char::to_lowercase).collect() };
    let mut spelling = String::new();
    for part in parts.into_iter().filter(|&part| !is_optional(part)) {
        match part {
            'ß' => spelling.push_str("ss"),
            'æ' => spelling.push_str("ae"),
            'œ' => spelling.push_str("oe"),
            _ => spelling.push(usual_form(part)),
        }
    }
    spelling
}

fn usual_form(character: char) -> char {
    const KATAKANA_TO_HIRAGANA: u32 = 0x60;
    match character {
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'ς' => 'σ',
        'ё' | 'ѐ' => 'е',
        'ѝ' => 'и',
        // Hebrew's final forms each stand just before the usual one.
        '\u{5da}' | '\u{5dd}' | '\u{5df}' | '\u{5e3}' | '\u{5e5}' => {
            char::from_u32(character as u32 + 1).unwrap_or(character)
        }
        'ァ'..='ヶ' => char::from_u32(character as u32 - KATAKANA_TO_HIRAGANA).unwrap_or(character),
        _ => character,
    }
}
