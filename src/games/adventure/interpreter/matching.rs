//! Finds the action that a sentence asks for. The same words always take the first action that has them. Failing
//! that, the sentence may name its things otherwise, swap them, say `use`, or leave one out.

use super::things::Thing;
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::{Noun, describes, stems};
use crate::games::adventure::logic::ActionId;
use crate::games::adventure::state::Scene;
use crate::games::adventure::world::Phrase;
use crate::games::verbs;

/// In an author's phrase, it stands for any noun.
const WILDCARD: &str = "anything";

/// A noun as it was typed, with the one thing here that it means, if there is one.
pub struct Referent<'a> {
    pub words: &'a str,
    pub noun: Option<Noun<'a, Thing<'a>>>,
}

impl Referent<'_> {
    fn is_an_item(&self) -> bool {
        self.noun.is_some_and(|noun| matches!(noun.thing, Thing::Item(_)))
    }
}

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    InOrder,
    Swapped,
    ByUse,
    SaysLess,
    SaysMore,
}

pub fn action<'a>(scene: Scene<'a>, verb: &str, typed: &[Referent]) -> Option<(ActionId, &'a Phrase)> {
    let fits = scene.phrases().filter_map(|(action, phrase)| {
        let is_vague = phrase.sentence.nouns.iter().any(|noun| is_wildcard(noun));
        let fit = fit(&phrase.sentence, scene.world.actions[action].has_effects(), verb, typed)?;
        Some(((is_vague, fit), (action, phrase)))
    });
    fits.min_by_key(|(fit, _)| *fit).map(|(_, found)| found)
}

fn fit(written: &Sentence, has_effects: bool, verb: &str, typed: &[Referent]) -> Option<Fit> {
    let nouns = &written.nouns;
    let is_in_order = nouns.len() == typed.len() && nouns.iter().zip(typed).all(|(noun, it)| names(noun, it));
    let is_swapped =
        nouns.len() == typed.len() && nouns.iter().rev().zip(typed).all(|(noun, it)| names(noun, it));
    let says_less = match typed {
        // Nobody means the one thing here by a bare `give`, as they do by a bare `knock`.
        [] => !["take", "drop", "examine", "go", "give", "show", "use", "put", "ask"].contains(&verb),
        // An action with effects is never taken with a thing that the player did not think of.
        [only] => nouns.iter().enumerate().any(|(place, noun)| {
            let is_the_point = place == 0 && written.topic.is_none() || written.topic == Some(place);
            !is_wildcard(noun)
                && names(noun, only)
                && (is_the_point || !has_effects || verb == "use" && only.is_an_item())
        }),
        _ => false,
    };
    let says_less = says_less && typed.len() < nouns.len();
    if written.verb != verb {
        let is_a_use = verb == "use" && verbs::is_a_use(&written.verb)
            || written.verb == "use" && verbs::is_a_use(verb) && nouns.len() == 2;
        return (is_a_use && !typed.is_empty() && (is_in_order || is_swapped || says_less && verb == "use"))
            .then_some(Fit::ByUse);
    }
    let is_harmless = nouns.is_empty() || !has_effects;
    let says_more =
        nouns.len() < typed.len() && nouns.iter().all(|noun| typed.iter().any(|it| names(noun, it)));
    let fits = [
        (is_in_order, Fit::InOrder),
        (is_swapped && written.topic.is_none(), Fit::Swapped),
        (says_less, Fit::SaysLess),
        (says_more && is_harmless, Fit::SaysMore),
    ];
    fits.into_iter().find(|(is_so, _)| *is_so).map(|(_, fit)| fit)
}

fn names(written: &str, typed: &Referent) -> bool {
    is_wildcard(written)
        || stems(written) == stems(typed.words)
        || match typed.noun {
            Some(noun) => noun.answers_to(written),
            None => describes(written, typed.words) || describes(typed.words, written),
        }
}

fn is_wildcard(noun: &str) -> bool {
    noun.eq_ignore_ascii_case(WILDCARD)
}
