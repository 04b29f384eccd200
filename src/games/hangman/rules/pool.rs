//! The words of a list that pass the filters, and which of them a seed gives.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::list::third;
use super::{Length, Letter, Word, WordList, word};
use crate::dice::SeededDice;
use crate::games::common::Difficulty;

/// Never empty.
#[derive(Debug)]
pub struct Pool {
    list: Arc<WordList>,
    members: Vec<usize>,
}

impl Pool {
    pub fn whole(list: Arc<WordList>) -> Self {
        Self { members: (0..list.len()).collect(), list }
    }

    /// None if no word passes.
    pub fn filtered(list: Arc<WordList>, grade: Option<Difficulty>, length: Option<Length>) -> Option<Self> {
        let is_allowed = |&index: &usize| {
            length.is_none_or(|length| length.allows(word::letters(list.word(index)).count()))
        };
        let members: Vec<usize> = match grade {
            None => (0..list.len()).filter(is_allowed).collect(),
            Some(grade) if list.is_graded() => third(grade, list.len()).filter(is_allowed).collect(),
            Some(grade) => {
                let ranked = easiest_first(&list, (0..list.len()).filter(is_allowed).collect());
                ranked[third(grade, ranked.len())].to_vec()
            }
        };
        (!members.is_empty()).then_some(Self { list, members })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|&index| self.list.word(index))
    }

    pub fn word_for(&self, seed: u64) -> Word {
        Word::listed(self.list.word(self.index_for(seed)))
    }

    pub fn clue_for(&self, seed: u64) -> Option<&str> {
        self.list.clue(self.index_for(seed))
    }

    fn index_for(&self, seed: u64) -> usize {
        self.members[SeededDice::new(seed).index(self.members.len())]
    }
}

/// By the misses of a player who tries first the letters that most of these words hold.
fn easiest_first(list: &WordList, mut members: Vec<usize>) -> Vec<usize> {
    let letters = |index| word::letters(list.word(index)).collect::<BTreeSet<_>>();
    let mut holders: BTreeMap<Letter, usize> = BTreeMap::new();
    for letter in members.iter().flat_map(|&index| letters(index)) {
        *holders.entry(letter).or_default() += 1;
    }
    let mut order: Vec<Letter> = holders.keys().copied().collect();
    order.sort_by_key(|letter| std::cmp::Reverse(holders[letter]));
    let tries: BTreeMap<Letter, usize> = order.into_iter().zip(1..).collect();
    members.sort_by_cached_key(|&index| {
        let letters = letters(index);
        letters.iter().map(|letter| tries[letter]).max().unwrap_or(0) - letters.len()
    });
    members
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::Pool;
    use crate::games::common::Difficulty;
    use crate::games::hangman::rules::WordList;

    fn pool(text: &str, grade: Option<Difficulty>, length: Option<&str>) -> Option<String> {
        let list = Arc::new(WordList::parse(text).unwrap());
        let pool = Pool::filtered(list, grade, length.map(|length| length.parse().unwrap()))?;
        Some(pool.words().collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_seed_gives_the_same_word_in_every_release() {
        let grades = [None, Some(Difficulty::Easy), Some(Difficulty::Normal), Some(Difficulty::Hard)];
        let words = grades.map(|grade| {
            let pool = Pool::filtered(WordList::built_in(), grade, None).unwrap();
            [0, 1, 42, u64::MAX].map(|seed| pool.word_for(seed).to_string()).join(" ")
        });
        insta::assert_snapshot!(words.join("\n"), @r"
        unclear gull hangar airy
        errant sleet slip figure
        from slumber smite gentry
        flair stickler stopover fluency
        ");
    }

    #[test]
    fn length_counts_letters_only() {
        assert_eq!(pool("ox\nx-ray\ncafé\nhares", None, Some("3..4")).unwrap(), "x-ray café");
        assert_eq!(pool("ox", Some(Difficulty::Hard), Some("5")), None);
    }

    #[test]
    fn an_own_list_is_graded_by_its_own_letters() {
        assert_eq!(pool("jinx\ntea\neats", Some(Difficulty::Easy), None).unwrap(), "tea");
        assert_eq!(pool("jinx\ntea\neats", Some(Difficulty::Hard), None).unwrap(), "jinx");
        for grade in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            assert_eq!(pool("ox", Some(grade), None).unwrap(), "ox");
        }
    }
}
