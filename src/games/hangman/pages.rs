//! The pages of prose: the opening, the ending, help and the rules.

use crate::games::hangman::rules::{LIVES, Round};
use crate::outcome::Outcome;
use crate::page::{Page, Tone};

pub fn opening() -> Page {
    let mut page = Page::default();
    page.say("Mr. Pemberton is made of chalk and would rather not be drawn just here.");
    page.say("Type a letter or the whole word. Six wrong guesses finish him.");
    page
}

pub fn ending(game: &Round) -> Page {
    let (verdict, remark) = match (game.outcome(), game.lives()) {
        (None, _) => return Page::default(),
        (Some(Outcome::Lost), _) => {
            (Tone::Bad.of("You lose."), "Mr. Pemberton is wiped off with a sleeve. He has had worse.")
        }
        (Some(Outcome::Won), lives) => {
            let remark = match lives {
                LIVES => "Mr. Pemberton never existed, and sends a fruit basket.",
                1 => "Mr. Pemberton hops home on the one leg, singing.",
                _ => "What there is of Mr. Pemberton goes off to lunch.",
            };
            (Tone::Good.of("You win!"), remark)
        }
    };
    let mut page = Page::from(verdict.plain(" The word was ").and(Tone::Strong, game.secret()).plain("."));
    page.say(remark);
    page
}

pub fn help() -> Page {
    let mut page = Page::default();
    page.commands([
        ("e", "guess a letter"),
        ("lettuce", "guess the whole word or phrase"),
        ("guess help", "guess a word that is also a command"),
        ("give up", "lose, and see the word; `i give up` if that could be it"),
    ]);
    page
}

pub fn rules() -> Page {
    let mut page = Page::default();
    page.bullets([
        "Find the word before your six lives are gone.",
        "A right letter shows wherever it occurs. A wrong one costs a life.",
        "The right word wins at once. A wrong one costs a life and reveals nothing.",
        "A repeat, a word of the wrong length or a slip of the fingers is free.",
        "Case and accents do not matter. Spaces, digits and signs show from the start.",
        "On the keyboard, [e] is a hit, a dot is a miss, and the rest are untried.",
        "`hint` names the letter in most of the words that still fit. It does not peek.",
        "There is no undo. Chalk remembers.",
    ]);
    page
}
