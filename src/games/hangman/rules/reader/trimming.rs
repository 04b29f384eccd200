//! Lists of a word a line, with something beside each word: flags, a count, a number or a bullet.

use super::sample::{is_number, is_phrase, most};

/// A list this long in which most words have a number is not a list of `apollo 13` and `area 51`.
const LONG: usize = 20;

pub struct Trimming {
    /// Parts a line into its word and the trimming, if it has one.
    pub part: Splitter,
    pub name: &'static str,
    /// If not, the trimming may be part of a phrase.
    pub is_certain: bool,
}

type Splitter = fn(&str) -> Option<(&str, &str)>;

impl Trimming {
    /// A Hunspell dictionary opens with its size, and not all of its words have flags.
    pub fn hunspell(lines: &[&str]) -> Option<Self> {
        let flagged = || lines.iter().filter_map(|line| line.split_once('/')).filter(|it| !is_phrase(it.0));
        let is_sized = lines.first()?.parse::<u32>().is_ok() && flagged().count() * 5 >= lines.len();
        let is_upper = |text: &str| text.contains(char::is_uppercase);
        let plain = flagged().filter(|(word, flags)| !is_upper(word) && is_upper(flags) && !is_phrase(flags));
        (is_sized || plain.count() * 2 > lines.len()).then_some(Self {
            part: |line| line.split_once(['/', '\t']),
            name: "Hunspell flags",
            is_certain: true,
        })
    }

    /// What most of the sampled `lines` have.
    pub fn find(lines: &[&str]) -> Option<Self> {
        let is_shared = |part: Splitter| most(lines, |line| part(line).is_some());
        if is_shared(marked) {
            return Some(Self { part: marked, name: "numbers or bullets", is_certain: true });
        }
        let part = [number_last as Splitter, number_first].into_iter().find(|&part| is_shared(part))?;
        let (words, numbers): (Vec<&str>, Vec<&str>) = lines.iter().filter_map(|line| part(line)).unzip();
        let values: Vec<u64> = numbers.iter().filter_map(|number| number.parse().ok()).collect();
        let is_numbered = values.len() > 2 && values.iter().copied().eq(1..=values.len() as u64);
        let is_counted = words.len() >= LONG || values.iter().any(|&value| value >= 10_000);
        Some(Self {
            part,
            name: "numbers",
            is_certain: (is_numbered || is_counted) && !most(words, is_phrase),
        })
    }
}

/// `1. lantern`, `2) heron` or `- hare`
fn marked(line: &str) -> Option<(&str, &str)> {
    let (mark, word) = line.split_once(char::is_whitespace)?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•"].contains(&mark)).then_some((word, mark))
}

fn number_first(line: &str) -> Option<(&str, &str)> {
    let (number, word) = line.split_once(char::is_whitespace)?;
    is_number(number).then_some((word, number))
}

fn number_last(line: &str) -> Option<(&str, &str)> {
    let (word, number) = line.rsplit_once(char::is_whitespace)?;
    is_number(number).then_some((word.trim_end().trim_end_matches([',', ';', ':']), number))
}
