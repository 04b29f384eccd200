//! Lists of a word a line, with something beside each word: flags, a count, a number or a bullet.

use super::sample::{is_number, is_phrase, most};

/// A list this long in which most words have a number is not a list of `apollo 13` and `area 51`.
const LONG: usize = 20;

pub struct Trimming {
    /// Parts a line into its word and the trimming, if it has one.
    pub part: Splitter,
    pub name: &'static str,
    /// What the list may be, if that is not certain.
    pub doubt: &'static str,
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
            doubt: "",
            is_certain: true,
        })
    }

    /// What most of the sampled `lines` have.
    pub fn find(lines: &[&str]) -> Option<Self> {
        let is_shared = |part: Splitter| most(lines, |line| part(line).is_some());
        if is_shared(marked) {
            return Some(Self { part: marked, name: "numbers or bullets", doubt: "", is_certain: true });
        }
        if is_shared(coded) {
            // A stress mark, as in `IH1` or `ˈ`, is in no phrase.
            let is_stressed = |(_, codes): (_, &str)| codes.contains(['0', '1', 'ˈ', '/']);
            let is_certain = most(lines, |line| coded(line).is_some_and(is_stressed));
            return Some(Self {
                part: coded,
                name: "codes",
                doubt: "words with codes after them",
                is_certain,
            });
        }
        let part = [number_last as Splitter, number_first].into_iter().find(|&part| is_shared(part))?;
        let (words, numbers): (Vec<&str>, Vec<&str>) = lines.iter().filter_map(|line| part(line)).unzip();
        let values: Vec<u64> = numbers.iter().filter_map(|number| number.parse().ok()).collect();
        let is_numbered = values.len() > 2 && values.iter().copied().eq(1..=values.len() as u64);
        let is_counted = words.len() >= LONG || values.iter().any(|&value| value >= 10_000);
        Some(Self {
            part,
            name: "numbers",
            doubt: "words with a number each",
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

/// `jigsaw JH IH1 G S AO2`, `jigsaw /ˈdʒɪɡsɔː/` or `jigsaw NN`
fn coded(line: &str) -> Option<(&str, &str)> {
    let (word, codes) = line.split_once(char::is_whitespace)?;
    let is_a_code = |code: &str| {
        code.len() <= 4
            && code.starts_with(char::is_uppercase)
            && code.chars().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
    };
    let stands_out = word.contains(char::is_lowercase) || codes.contains(['0', '1']);
    let is_coded = stands_out && codes.split_whitespace().all(is_a_code)
        || codes.trim().starts_with('/') && codes.ends_with('/');
    // A second way to say it is `jigsaw(2)`.
    is_coded.then(|| (word.split('(').next().unwrap_or(word), codes))
}

fn number_first(line: &str) -> Option<(&str, &str)> {
    let (number, word) = line.split_once(char::is_whitespace)?;
    is_number(number).then_some((word, number))
}

fn number_last(line: &str) -> Option<(&str, &str)> {
    let (word, number) = line.rsplit_once(char::is_whitespace)?;
    is_number(number).then_some((word.trim_end().trim_end_matches([',', ';', ':']), number))
}
