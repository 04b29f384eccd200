//! The alphabet of a word, which the player is told so as not to spend six lives finding it.

use super::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    Devanagari,
    Hangul,
    Kana,
    Other,
}

impl Alphabet {
    pub fn of(letter: Letter) -> Self {
        match letter.character() {
            '\0'..='\u{2af}' => Self::Latin,
            '\u{370}'..='\u{3ff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{590}'..='\u{5ff}' => Self::Hebrew,
            '\u{600}'..='\u{6ff}' => Self::Arabic,
            '\u{900}'..='\u{97f}' => Self::Devanagari,
            '\u{3040}'..='\u{30ff}' => Self::Kana,
            '\u{3130}'..='\u{318f}' => Self::Hangul,
            _ => Self::Other,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Latin => "Latin",
            Self::Greek => "Greek",
            Self::Cyrillic => "Cyrillic",
            Self::Hebrew => "Hebrew",
            Self::Arabic => "Arabic",
            Self::Devanagari => "Devanagari",
            Self::Hangul => "Hangul",
            Self::Kana => "kana",
            Self::Other => "non-Latin",
        }
    }

    /// Its letters, roughly from the commonest down.
    pub fn letters(self) -> impl Iterator<Item = Letter> {
        let letters = match self {
            Self::Latin => "etaoinsrhldcumpgfywbvkxjqzþð",
            Self::Greek => "αοιετσνηυρπκμλωδγχθφβξζψ",
            Self::Cyrillic => "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъіїєґјўљњћђџ",
            Self::Hebrew => "יוהמלארתבנשעכדחקפסגצטז",
            Self::Arabic => "اليمونرتبةعدسفهكقحجشطصىخضزثذغظء",
            Self::Devanagari => "करनसतहमयलपवदजबगअशटचएभआथधखउडइषफणछईऔठघढझओऊऐञऋङ",
            Self::Hangul => {
                "ㅇㅏㄴㄱㄹㅣㅅㅡㅓㅗㄷㅁㅈㅜㅎㅂㅕㅐㅔㅊㅌㅍㅘㅆㅛㅋㅢㅚㅑㅠㄲㅝㅟㄸㅖㅉㅃㅙㅞㅒ"
            }
            Self::Kana => {
                "いんうしかーとたくるきこすりつなのまらさちてあれはみおけにもせっがじろめわえよふやひねむほそゆへぬ"
            }
            Self::Other => "",
        };
        letters.chars().filter_map(Letter::of)
    }
}
