//! The alphabet of a word, which the player is told so as not to spend six lives finding it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Letter;

/// Each has a name, its characters, and its letters roughly from the commonest down.
#[rustfmt::skip]
const ALPHABETS: [(&str, RangeInclusive<char>, &str); 9] = [
    ("Latin", '\0'..='\u{2af}', "etaoinsrhldcumpgfywbvkxjqzþð"),
    ("Greek", '\u{370}'..='\u{3ff}', "αοιετσνηυρπκμλωδγχθφβξζψ"),
    ("Cyrillic", '\u{400}'..='\u{52f}', "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъіїєґјўљњћђџ"),
    ("Hebrew", '\u{590}'..='\u{5ff}', "יוהמלארתבנשעכדחקפסגצטז"),
    ("Arabic", '\u{600}'..='\u{6ff}', "اليمونرتبةعدسفهكقحجشطصىخضزثذغظء"),
    ("Devanagari", '\u{900}'..='\u{97f}', "करनसतहमयलपवदजबगअशटचएभआथधखउडइषफणछईऔठघढझओऊऐञऋङ"),
    ("kana", '\u{3040}'..='\u{30ff}', "いんうしかーとたくるきこすりつなのまらさちてあれはみおけにもせっがじろめわえよふやひねむほそゆへぬをょゅゃだでどばびぶべぼぎぐげござずぜぞぢづぱぴぷぺぽぁぃぅぇぉゎゔ"),
    ("Hangul", '\u{3130}'..='\u{318f}', "ㅇㅏㄴㄱㄹㅣㅅㅡㅓㅗㄷㅁㅈㅜㅎㅂㅕㅐㅔㅊㅌㅍㅘㅆㅛㅋㅢㅚㅑㅠㄲㅝㅟㄸㅖㅉㅃㅙㅞㅒ"),
    ("non-Latin", '\0'..=char::MAX, ""),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet(usize);

impl Alphabet {
    pub const LATIN: Self = Self(0);
    pub const OTHER: Self = Self(ALPHABETS.len() - 1);

    pub fn of(letter: Letter) -> Self {
        ALPHABETS.iter().position(|(_, all, _)| all.contains(&letter.character())).map_or(Self::OTHER, Self)
    }

    pub fn name(self) -> &'static str {
        ALPHABETS[self.0].0
    }

    /// The letters that a player is offered, in order. For Latin those are the keyboard's.
    pub fn keys(self) -> BTreeSet<Letter> {
        self.letters().filter(|letter| self != Self::LATIN || letter.character().is_ascii()).collect()
    }

    pub fn letters(self) -> impl Iterator<Item = Letter> {
        ALPHABETS[self.0].2.chars().filter_map(Letter::of)
    }
}
