//! Turns someone's word list into playable words.

mod columns;
mod entry;
mod json;
mod lines;
mod markup;
mod sample;
mod skipped;
mod table;
mod trimming;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub use columns::Column;
use entry::{ListEntry, ReadResult, Sink};
pub use entry::{ListError, Remark};
use skipped::{Reason, Skipped};

use super::{Word, tidy_clue};

/// A list this long that is mostly in lower case is a dictionary, whose capitals mark names. In a
/// shorter one, somebody chose each word.
const DICTIONARY: usize = 1_000;

/// What is to be said of how a list was read.
#[derive(Debug, Default)]
pub struct Account {
    pub remark: Option<Remark>,
    pub skipped: Skipped,
}

/// The usable words, each on a line, with a tab before its clue if it has one.
pub fn read(text: &str, column: Option<&Column>) -> Result<(String, Account), ListError> {
    let entries = |sink: Sink| match (text.trim_start().as_bytes(), json::find(text)) {
        _ if column == Some(&Column::Line) => lines::read(text, column, sink),
        ([b'<', ..], _) => Err(ListError::Markup),
        ([b'{', b'\\', ..], _) => Err(ListError::RichText),
        (_, Some(json)) => json::read(json, column, sink),
        _ => lines::read(text, column, sink),
    };
    sift(|sink| {
        entries(&mut |entry| match entry {
            ListEntry::Text(word, clue) => sink(ListEntry::Text(&markup::strip(word), &markup::strip(clue))),
            other => sink(other),
        })
    })
}

/// As [`read`], for a text whose shape is known to be a word a line.
pub fn read_exactly(text: &str, has_clues: bool) -> Result<(String, Account), ListError> {
    sift(|sink| {
        for line in lines::lines(text) {
            let (word, clue) = line.split_once('\t').filter(|_| has_clues).unwrap_or((line, ""));
            sink(ListEntry::Text(word, clue));
        }
        Ok(None)
    })
}

/// Goes through the entries twice, since what is usable depends on what kind of list it is.
fn sift(each_entry: impl Fn(Sink) -> ReadResult) -> Result<(String, Account), ListError> {
    let (mut lower_case, mut capitalised) = (0_usize, 0_usize);
    each_entry(&mut |entry| match entry {
        ListEntry::Text(entry, _) if entry.contains(char::is_uppercase) => capitalised += 1,
        _ => lower_case += 1,
    })?;
    let has_names = lower_case > capitalised && lower_case + capitalised >= DICTIONARY;

    let (mut words, mut skipped, mut seen) = (String::new(), Skipped::default(), HashSet::new());
    // Remembering hashes spares a second copy of the list. Fixed keys keep every run the same.
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let remark = each_entry(&mut |entry| match entry {
        ListEntry::Text(entry, clue) => match usable(entry, has_names) {
            Ok(word) if seen.insert(hasher.hash_one(&word)) => match tidy_clue(clue) {
                Some(clue) => words.extend([word.as_str(), "\t", &clue, "\n"]),
                None => words.extend([word.as_str(), "\n"]),
            },
            Ok(_) => skipped.note(Reason::Repeated, entry),
            Err(reason) => skipped.note(reason, entry),
        },
        ListEntry::Other(value) => skipped.note(Reason::NotText, value),
        ListEntry::Total(label) => skipped.note(Reason::Total, label),
    })?;
    if words.is_empty() {
        return Err(skipped.account().map_or(ListError::Empty, ListError::NothingUsable));
    }
    Ok((words, Account { remark, skipped }))
}

fn usable(entry: &str, has_names: bool) -> Result<Word, Reason> {
    let word = Word::new(entry)?;
    let text = word.as_str();
    if (text.ends_with("'s") || text.ends_with("’s")) && !text.contains(' ') {
        Err(Reason::Possessive)
    } else if has_names && entry.contains(char::is_uppercase) {
        Err(Reason::Name)
    } else if word.letters().nth(1).is_none() {
        Err(Reason::OneLetter)
    } else {
        Ok(word)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::proptest;

    use crate::games::hangman::rules::{Word, WordList};
    use crate::testing::seeded;
    use crate::text::is_hidden;

    fn words(text: &str) -> Vec<String> {
        WordList::parse(text).unwrap().words().map(str::to_owned).collect()
    }

    #[test]
    fn every_way_of_writing_a_list_reads_the_same() {
        for text in [
            "hare\nice cream\n",
            "# pets\n\n  HARE\t\nICE CREAM",
            "Hare\nIce\u{a0}Cream",
            " [\"hare\",\u{a0}\"Ice cream\"]",
        ] {
            assert_eq!(words(text), ["hare", "ice cream"]);
        }
    }

    #[test]
    fn only_a_dictionary_loses_its_names() {
        assert_eq!(words("Paris\nhare\nowl"), ["paris", "hare", "owl"]);
        let common = WordList::built_in().words().take(1_000).collect::<Vec<_>>().join("\n");
        let dictionary = WordList::parse(&format!("Aaron\nAaron's\nNASA\n{common}")).unwrap();
        assert_eq!(dictionary.len(), 1_000);
        assert_eq!(words(&common.to_uppercase()).len(), 1_000);
        insta::assert_snapshot!(dictionary.skipped().unwrap(), @"1 ending in 's (`Aaron's`) and 2 capitalised like a name (`Aaron`, …)");
    }

    #[test]
    fn what_is_skipped_is_accounted_for() {
        let list =
            WordList::parse(r#"["hare", "HARE", "x", "42", "a\u001b[2J", "two\nlines", null]"#).unwrap();
        assert_eq!(list.len(), 1);
        insta::assert_snapshot!(list.skipped().unwrap(), @"1 of one letter (`x`), 1 repeated (`HARE`), 1 without letters (`42`), 2 with a control character (`a␛[2J`, …) and 1 not a string (`null`)");
        assert_eq!(WordList::parse("hare").unwrap().skipped(), None);
    }

    #[test]
    fn an_unusable_list_says_why() {
        let texts =
            ["<!DOCTYPE html>", "{\\rtf1 hare}", "{\"error\": 1}", "[\"hare\",", "[“hare”]", "[]", "1\n2"];
        insta::assert_snapshot!(texts.map(|text| WordList::parse(text).unwrap_err().to_string()).join("\n"), @r#"
        is an HTML or XML page, not a word list
        is rich text; save it as plain text
        is an error message, not a word list
        is broken JSON: EOF while parsing a value at line 1 column 8
        is broken JSON: it has curly quotes where straight ones (") belong
        holds no words
        holds no usable word, only 2 without letters (`1`, …)
        "#);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_text_gives_clean_words_or_a_reason(text in r#"(\[")?([a-cİΣ_ \n\pM,;\t/1\x22]|", "|(?s:.)){0,30}("\])?"#) {
            match WordList::parse(&text) {
                Ok(list) => list.words().for_each(|word| assert_eq!(Word::new(word).unwrap().as_str(), word)),
                Err(error) => assert!(!error.to_string().contains(is_hidden)),
            }
        }
    }
}
