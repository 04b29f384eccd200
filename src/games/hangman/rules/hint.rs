//! Advice from the evidence and a word list alone.

use std::collections::{BTreeMap, BTreeSet};

use super::{Alphabet, Evidence, Letter, SeenCell, WordList, word};
use crate::watch::{Interrupted, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterHint {
    pub letter: Letter,
    pub basis: HintBasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintBasis {
    /// It is in `holding` of the `fitting` listed words that could be the secret.
    Words { holding: usize, fitting: usize },
    /// It is the likeliest in the listed words that fit the parts of a phrase.
    Parts,
    /// No listed word fits, and it is the commonest letter left.
    Alphabet,
}

impl LetterHint {
    /// There is none if neither the list nor the alphabet has a letter left to offer.
    pub fn find(
        evidence: &Evidence,
        list: &WordList,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, Interrupted> {
        let whole = LetterCounts::of(&evidence.places, evidence, list, watch)?;
        if let Some(letter) = likeliest(whole.shares(), evidence.alphabet) {
            let basis = HintBasis::Words { holding: whole.holding[&letter], fitting: whole.fitting };
            return Ok(Some(Self { letter, basis }));
        }
        let mut shares = BTreeMap::new();
        for part in evidence.places.split(|place| place.is_sign()) {
            if part.len() < evidence.places.len() && part.iter().any(|place| place.is_blank()) {
                for (letter, share) in LetterCounts::of(part, evidence, list, watch)?.shares() {
                    *shares.entry(letter).or_default() += share;
                }
            }
        }
        if let Some(letter) = likeliest(shares, evidence.alphabet) {
            return Ok(Some(Self { letter, basis: HintBasis::Parts }));
        }
        let letter = evidence.alphabet.letters().find(|letter| !evidence.tried.contains(letter));
        Ok(letter.map(|letter| Self { letter, basis: HintBasis::Alphabet }))
    }
}

/// How many listed words fit some places, and how many of those hold each untried letter.
#[derive(Default)]
struct LetterCounts {
    fitting: usize,
    holding: BTreeMap<Letter, usize>,
}

impl LetterCounts {
    fn of(
        part: &[SeenCell],
        evidence: &Evidence,
        list: &WordList,
        watch: &dyn Watch,
    ) -> Result<Self, Interrupted> {
        watch.check()?;
        let mut counts = Self::default();
        for candidate in list.words().filter(|candidate| fits(candidate, part, evidence)) {
            watch.check()?;
            counts.fitting += 1;
            for &letter in word::letters(candidate).collect::<BTreeSet<_>>().difference(&evidence.tried) {
                *counts.holding.entry(letter).or_default() += 1;
            }
        }
        Ok(counts)
    }

    fn shares(&self) -> impl Iterator<Item = (Letter, f64)> {
        self.holding.iter().map(|(&letter, &holding)| (letter, holding as f64 / self.fitting as f64))
    }
}

fn fits(candidate: &str, places: &[SeenCell], evidence: &Evidence) -> bool {
    let mut cells = word::cells(candidate);
    let agrees = |place: &SeenCell| match (place, cells.next()) {
        (SeenCell::Blank, Some(cell)) => cell.letter.is_some_and(|letter| !evidence.tried.contains(&letter)),
        (SeenCell::Shown(shown), Some(cell)) => shown.text == cell.text,
        (_, None) => false,
    };
    places.iter().all(agrees)
        && cells.next().is_none()
        && word::letters(candidate).next().map(Alphabet::of) == Some(evidence.alphabet)
        && !evidence.wrong_words.iter().any(|wrong| wrong.is_spelled_like(&word::Word::listed(candidate)))
}

/// A tie goes to the letter that is commoner at large.
fn likeliest(shares: impl IntoIterator<Item = (Letter, f64)>, alphabet: Alphabet) -> Option<Letter> {
    let rank = |letter| alphabet.letters().take_while(|&each| each != letter).count();
    let best = shares.into_iter().min_by(|a, b| b.1.total_cmp(&a.1).then_with(|| rank(a.0).cmp(&rank(b.0))));
    best.map(|(letter, _)| letter)
}

#[cfg(test)]
mod tests {
    use super::{HintBasis, LetterHint};
    use crate::games::hangman::rules::{Round, WordList};
    use crate::watch::Unwatched;

    fn hint(secret: &str, entries: &[&str]) -> Option<(char, HintBasis)> {
        let list = WordList::parse("cub\ncup\ncut\nhut\nhub\nmum\ncold").unwrap();
        let hint = LetterHint::find(&Round::after(secret, entries).evidence(), &list, &Unwatched).unwrap();
        hint.map(|hint| (hint.letter.character(), hint.basis))
    }

    #[test]
    fn the_same_evidence_gets_the_same_hint_whatever_the_secret() {
        for secret in ["cup", "hut", "fun"] {
            assert_eq!(hint(secret, &["u"]), Some(('c', HintBasis::Words { holding: 3, fitting: 6 })));
        }
    }

    #[test]
    fn misses_and_wrong_words_rule_words_out() {
        assert_eq!(hint("hub", &["u", "c", "mum"]), Some(('h', HintBasis::Words { holding: 2, fitting: 2 })));
    }

    #[test]
    fn an_unlisted_secret_still_gets_advice() {
        assert_eq!(hint("cold cup", &["u"]), Some(('c', HintBasis::Parts)));
        assert_eq!(hint("aardvark", &["e"]), Some(('t', HintBasis::Alphabet)));
        assert_eq!(hint("кит", &[]), Some(('о', HintBasis::Alphabet)));
        assert_eq!(hint("兎", &[]), None);
    }
}
