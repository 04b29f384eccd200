//! The words and the JSON for each event and hint. The fellow on the gallows is Mr. Pemberton, who is
//! made of chalk and would rather not be finished.

use serde_json::{Value, json};

use crate::dice::SeededDice;
use crate::games::hangman::rules::{HintBasis, LIVES, LetterHint, RoundEvent};
use crate::page::{Page, Tone};
use crate::session::Report;
use crate::text::thousands;

const CHEERS: [&str; 8] = [
    "It was under the sofa all along.",
    "A moth applauds.",
    "The hangman pretends to check his watch.",
    "It has brought its own sandwiches.",
    "Somewhere a dictionary blushes.",
    "Mr. Pemberton takes up hope, as a hobby.",
    "The rope sighs and does a crossword.",
    "Two crows settle a bet.",
];

/// By the lives that are left.
const LOSSES: [&str; LIVES] = [
    "The other leg. Oh dear. A complete set.",
    "A leg turns up, asking after its brother.",
    "A second arm. He could juggle, if he were in the mood.",
    "An arm. He waves it at a passing goose.",
    "A body is delivered. He did not order one.",
    "A head appears, and asks what all this is about.",
];

/// For an event that has left the player with `lives`.
pub fn event(event: &RoundEvent, lives: usize, mut flavour: SeededDice) -> (Value, Page) {
    let loss = LOSSES.get(lives).copied().unwrap_or_default();
    let (json, fact, remark) = match event {
        RoundEvent::Hit { letter, times } => (
            json!({ "type": "hit", "letter": letter.character(), "count": times }),
            Tone::Good.of(format_args!("Yes, `{letter}` occurs {}.", how_often(*times))),
            CHEERS[flavour.index(CHEERS.len())],
        ),
        RoundEvent::Miss(letter) => (
            json!({ "type": "miss", "letter": letter.character() }),
            Tone::Bad.of(format_args!("There is no `{letter}`.")),
            loss,
        ),
        RoundEvent::RightWord => {
            (json!({ "type": "right_word" }), Tone::Good.of("That is it!"), "All in one mouthful, too.")
        }
        RoundEvent::WrongWord(word) => (
            json!({ "type": "wrong_word", "guess": word.as_str() }),
            Tone::Bad.of(format_args!("It is not `{word}`.")),
            loss,
        ),
        RoundEvent::Repeat(guess) => (
            json!({ "type": "repeat", "guess": guess.to_string() }),
            Tone::Notice.of(format_args!("You have already tried `{guess}`.")),
            "No charge. It is touched that you remembered.",
        ),
        RoundEvent::GaveUp => (
            json!({ "type": "gave_up" }),
            Tone::Bad.of("You give up."),
            "The rest of Mr. Pemberton arrives in one parcel.",
        ),
    };
    (json, fact.plain(" ").plain(remark).into())
}

fn how_often(times: usize) -> String {
    match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{times} times"),
    }
}

pub fn hint(LetterHint { letter, basis }: LetterHint) -> Report {
    let mut json = json!({ "move": letter.character(), "letter": letter.character() });
    let reason = match basis {
        HintBasis::Words { holding, fitting } => {
            (json["holding"], json["fitting"]) = (holding.into(), fitting.into());
            match fitting {
                1 => "it is in the only listed word that still fits".to_owned(),
                _ => format!(
                    "it is in {} of the {} words that still fit",
                    thousands(holding),
                    thousands(fitting)
                ),
            }
        }
        HintBasis::Parts => "it is the likeliest letter in the words that fit the parts".to_owned(),
        HintBasis::Alphabet => "no listed word fits, but it is the commonest letter left".to_owned(),
    };
    let advice = Tone::Plain.of("Try `").and(Tone::Key, letter).plain(format_args!("`: {reason}."));
    Report { page: advice.into(), json }
}
