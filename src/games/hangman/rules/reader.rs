//! Turns someone's word list into playable words.

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::Value;

use super::Word;
use super::skipped::{Reason, Skipped};

/// A list this long that is mostly in lower case is a dictionary, whose capitals mark names. In a
/// shorter one, somebody chose each word.
const DICTIONARY: usize = 1_000;

/// Each message goes on from the name of the list.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("is an HTML or XML page, not a word list")]
    Markup,
    #[error("is rich text; save it as plain text")]
    RichText,
    #[error("is a JSON object; a word list is an array, such as [\"hare\", \"lettuce\"]")]
    JsonObject,
    #[error("is broken JSON: {0}")]
    BrokenJson(serde_json::Error),
    #[error("is broken JSON: it has curly quotes where straight ones (\") belong")]
    CurlyQuotes,
    #[error("holds no words")]
    Empty,
    #[error("holds no usable word, only {0}")]
    NothingUsable(String),
}

/// The usable words, each on a line, and what was left out.
pub fn read(text: &str) -> Result<(String, Skipped), ListError> {
    let (mut lower_case, mut capitalised) = (0_usize, 0_usize);
    each_entry(text, &mut |entry| match entry {
        Ok(entry) if entry.contains(char::is_uppercase) => capitalised += 1,
        _ => lower_case += 1,
    })?;
    let has_names = lower_case > capitalised && lower_case + capitalised >= DICTIONARY;

    let (mut words, mut skipped, mut seen) = (String::new(), Skipped::default(), HashSet::new());
    // Remembering hashes spares a second copy of the list. Fixed keys keep every run the same.
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    each_entry(text, &mut |entry| match entry.map(|entry| (entry, usable(entry, has_names))) {
        Ok((_, Ok(word))) if seen.insert(hasher.hash_one(&word)) => words.extend([word.as_str(), "\n"]),
        Ok((entry, Ok(_))) => skipped.note(Reason::Repeated, entry),
        Ok((entry, Err(reason))) => skipped.note(reason, entry),
        Err(value) => skipped.note(Reason::NotText, &value.to_string()),
    })?;
    if words.is_empty() {
        return Err(skipped.account().map_or(ListError::Empty, ListError::NothingUsable));
    }
    Ok((words, skipped))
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

/// Takes each entry of a list: its text, or the JSON value that stands where text should.
type EntrySink<'a> = &'a mut dyn FnMut(Result<&str, &Value>);

fn each_entry(text: &str, sink: EntrySink) -> Result<(), ListError> {
    let text = text.trim_start();
    match text.as_bytes() {
        [b'<', ..] => Err(ListError::Markup),
        [b'{', b'\\', ..] => Err(ListError::RichText),
        [b'{', ..] => Err(ListError::JsonObject),
        [b'[', ..] => each_element(text, sink),
        _ => {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
            lines.for_each(|line| sink(Ok(line)));
            Ok(())
        }
    }
}

fn each_element(text: &str, sink: EntrySink) -> Result<(), ListError> {
    // Word processors leave no-break spaces, which JSON does not count as spaces.
    let text = text.replace(|character: char| !character.is_ascii() && character.is_whitespace(), " ");
    let mut json = serde_json::Deserializer::from_str(&text);
    json.deserialize_seq(Elements(sink)).and_then(|()| json.end()).map_err(|error| {
        if text.contains(['“', '”']) { ListError::CurlyQuotes } else { ListError::BrokenJson(error) }
    })
}

/// Visits a JSON array without holding all of it.
struct Elements<'a>(EntrySink<'a>);

impl<'de> Visitor<'de> for Elements<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of words")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(element) = elements.next_element::<Value>()? {
            self.0(element.as_str().ok_or(&element));
        }
        Ok(())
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
        is a JSON object; a word list is an array, such as ["hare", "lettuce"]
        is broken JSON: EOF while parsing a value at line 1 column 8
        is broken JSON: it has curly quotes where straight ones (") belong
        holds no words
        holds no usable word, only 2 without letters (`1`, …)
        "#);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_text_gives_clean_words_or_a_reason(text in r#"(\[")?([a-cİΣ_ \n\pM]|", "|(?s:.)){0,30}("\])?"#) {
            match WordList::parse(&text) {
                Ok(list) => list.words().for_each(|word| assert_eq!(Word::new(word).unwrap().as_str(), word)),
                Err(error) => assert!(!error.to_string().contains(is_hidden)),
            }
        }
    }
}
