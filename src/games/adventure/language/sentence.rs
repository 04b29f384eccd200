//! Takes a line apart: into clauses, and each of those into a verb and up to two nouns.

use super::nouns;
use crate::games::adventure::direction::Compass;
use crate::games::verbs;

#[rustfmt::skip]
const PREPOSITIONS: [&str; 21] = [
    "to", "with", "using", "at", "on", "onto", "in", "into", "inside", "from", "about", "for", "under", "over",
    "through", "round", "around", "across", "off", "down", "out",
];

/// An author's phrases are parsed as a player's are, so synonyms and articles never tell two apart.
#[derive(Clone, Debug)]
pub struct Sentence {
    /// The first of its synonyms, or the word itself if it has none.
    pub verb: String,
    /// As they were written.
    pub nouns: Vec<String>,
    /// Both with what stood between them, in case that is one name.
    pub whole: String,
    /// The place of the noun that is talked about, and so need not be here.
    pub topic: Option<usize>,
    /// A direction that stood before its nouns, as in `climb down the rope`.
    pub way: Option<Compass>,
    pub key: String,
}

impl Sentence {
    pub fn new(verb: &str, nouns: Vec<String>, topic: Option<usize>) -> Self {
        let key = nouns::key(verb, nouns.iter().map(String::as_str));
        Self { verb: verb.to_owned(), whole: nouns.join(" "), nouns, topic, way: None, key }
    }

    /// The nouns that must be here, each with its index.
    pub fn things(&self) -> impl Iterator<Item = (usize, &String)> {
        self.nouns.iter().enumerate().filter(|&(index, _)| self.topic != Some(index))
    }

    pub fn parse(line: &str) -> Self {
        let line = line.trim().trim_end_matches(['.', '!', '?']);
        let going = |way: Compass| Self::new("go", vec![way.name().to_owned()], None);
        if let Some(way) = way_of(line) {
            return going(way);
        }
        let mut words: Vec<&str> = line.split_whitespace().collect();
        words.retain(|word| !word.eq_ignore_ascii_case("please"));
        let repeats: [&[&str]; 3] = [&["again"], &["once", "more"], &["one", "more", "time"]];
        let repeat = repeats.into_iter().find(|repeat| words.len() > repeat.len() && words.ends_with(repeat));
        words.truncate(words.len() - repeat.map_or(0, <[_]>::len));
        let (mut verb, rest) = verb_of(&words);
        if ["go", "enter", "climb"].contains(&&*verb)
            && let Some(way) = way_of(&rest.strip_prefix(&["to"]).unwrap_or(rest).concat())
        {
            return going(way);
        }
        let way = rest.first().and_then(|word| Compass::named(word));
        let is_preposition = |word: &&str| PREPOSITIONS.iter().any(|it| word.eq_ignore_ascii_case(it));
        let is_about = |word: &&str| ["about", "for"].iter().any(|it| word.eq_ignore_ascii_case(it));
        let (leading, rest) = rest.split_at(rest.iter().take_while(|it| is_preposition(it)).count());
        let between = rest.iter().position(is_preposition);
        let parts = between.map_or([rest, &[]], |at| [&rest[..at], &rest[at + 1..]]);
        let nouns: Vec<String> =
            parts.iter().filter(|part| !part.is_empty()).map(|part| part.join(" ")).collect();
        let is_asking = leading.iter().chain(between.map(|at| &rest[at])).any(is_about);
        let mut topic = None;
        match (&*verb, nouns.len()) {
            ("where", _) => return Self::new("look", Vec::new(), None),
            ("look", 1..) => verb = "examine".into(),
            ("search" | "examine", 0) if words.len() > 1 || verb == "search" => verb = "look".into(),
            ("flee", 1..) if between.is_none() && !leading.is_empty() => verb = "go".into(),
            ("talk" | "ask", 1..) if is_asking || nouns.len() == 2 => {
                (verb, topic) = ("ask".into(), Some(nouns.len() - 1))
            }
            ("say", 1..) => topic = Some(0),
            _ => {}
        }
        Self { whole: rest.join(" "), way, ..Self::new(&verb, nouns, topic) }
    }
}

/// Also `upstairs` and `northwards`.
fn way_of(word: &str) -> Option<Compass> {
    let word = word.to_lowercase();
    let bare = ["stairs", "wards", "ward"]
        .into_iter()
        .find_map(|end| word.strip_suffix(end))
        .filter(|it| it.len() > 1);
    Compass::named(bare.unwrap_or(&word))
}

/// The verb, and the words that are no part of it.
fn verb_of<'a, 'w>(words: &'a [&'w str]) -> (String, &'a [&'w str]) {
    let Some((first, rest)) = words.split_first() else { return Default::default() };
    let with = |particle: &&str| verbs::meaning(&format!("{first} {particle}").to_lowercase());
    let next = rest.split_first().and_then(|(particle, rest)| Some((with(particle)?, rest)));
    let last = rest.split_last().and_then(|(particle, rest)| Some((with(particle)?, rest)));
    let first = first.to_lowercase();
    let (verb, rest) = next.or(last).unwrap_or((verbs::meaning(&first).unwrap_or(&first), rest));
    (verb.to_owned(), rest)
}

/// Cuts a line at each `then`, and at each stop, comma or `and` that a verb or a direction follows. It
/// is not cut between two words that stand together in a name.
pub fn clauses(line: &str, is_verb: impl Fn(&str) -> bool, is_in_a_name: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut last_word = 0;
    const MARKS: [char; 4] = ['.', ',', ';', '!'];
    let mut pieces = Vec::new();
    let mut start = 0;
    for piece in line.split_inclusive(|it: char| it.is_whitespace() || MARKS.contains(&it)) {
        pieces.push((start, piece));
        start += piece.len();
    }
    let (mut clauses, mut clause, mut pause) = (Vec::new(), None::<(usize, usize)>, None);
    for (start, piece) in pieces {
        let word = piece.trim_end().trim_end_matches(MARKS);
        match &*word.to_lowercase() {
            "" => {}
            "then" => pause = Some(true),
            "and" => pause = pause.or(Some(false)),
            lower => {
                let is_a_start = pause
                    .take()
                    .is_some_and(|is_firm| is_firm || is_verb(lower) || Compass::named(lower).is_some())
                    && !is_in_a_name(&line[last_word..start + word.len()]);
                last_word = start;
                clauses.extend(clause.take_if(|_| is_a_start));
                clause = Some((clause.map_or(start, |(first, _)| first), start + word.len()));
            }
        }
        if piece.ends_with(MARKS) {
            pause = pause.or(Some(piece.ends_with(';')));
        }
    }
    if clauses.is_empty() {
        vec![line]
    } else {
        clauses.into_iter().chain(clause).map(|(start, end)| &line[start..end]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Sentence, clauses, verbs};

    #[test]
    fn ways_of_saying_one_thing_have_one_key() {
        let groups: [&[&str]; 8] = [
            &["take rake", "Pick up the rake", "pick my rakes up!", "please grab a rake"],
            &["give coin to ferryman", "hand the coins to the Ferryman."],
            &["go north", "n", "walk to north", "NORTH"],
            &["ask heron about bombs", "talk to the heron about a bomb", "tell heron about bombs"],
            &["search box", "look in boxes", "look under the box"],
            &["examine box", "l box", "look at box", "x box"],
            &["look", "look around", "search", "look up"],
            &["go lane", "go to the lane", "go back to lane"],
        ];
        for group in groups {
            let keys: Vec<_> = group.iter().map(|line| Sentence::parse(line).key).collect();
            assert!(keys.iter().all(|key| *key == keys[0]), "{keys:?}");
        }
        assert_ne!(Sentence::parse("look under box").key, Sentence::parse("look at box").key);
    }

    #[test]
    fn a_line_is_cut_only_where_a_command_follows() {
        let cut = |line| {
            clauses(line, |word| verbs::meaning(word).is_some(), |words| words == "Dr. Down").join("|")
        };
        let lines = [
            "take rake. n",
            "e then n",
            "n,e;frob",
            "take rake and cap, and then go up",
            "x Mr. Smith",
            "take rake and x it",
            "then",
            "x Dr. Down. down",
            "é.n",
        ];
        let expected = [
            "take rake|n",
            "e|n",
            "n|e|frob",
            "take rake and cap|go up",
            "x Mr. Smith",
            "take rake|x it",
            "then",
            "x Dr. Down|down",
            "é|n",
        ];
        assert_eq!(lines.map(cut), expected);
    }
}
