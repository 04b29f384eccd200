//! The things that nouns mean, and the questions that are asked where they could mean several.

use super::discourse::Discourse;
use super::things::{self, Thing};
use crate::diagnostic::Diagnostic;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::{Noun, candidates, describes, some_of};
use crate::games::adventure::problem::AdventureProblem;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::answer;
use crate::page::Page;
use crate::session::Context;

/// All that it takes to understand one line.
pub struct Interpreter<'a, 'c> {
    pub journey: &'a Journey,
    pub encounter: Option<&'a Encounter>,
    pub discourse: &'c mut Discourse,
    pub context: &'c mut Context,
}

impl<'a> Interpreter<'a, '_> {
    pub(super) fn at_hand(&self) -> Vec<Noun<'a, Thing<'a>>> {
        things::at_hand(self.journey, self.encounter)
    }

    /// Gives no moves.
    pub(super) fn answer(&mut self, kind: &str, page: Page) -> Vec<String> {
        answer(kind, page, &mut self.context.story);
        Vec::new()
    }

    /// The one that the sentence's noun in this place means, if any. Of several, it asks which.
    pub(super) fn which<T: Copy>(
        &mut self,
        sentence: &Sentence,
        place: usize,
        among: &[Noun<'a, T>],
    ) -> Result<Option<Noun<'a, T>>, Diagnostic> {
        let found = candidates(sentence.nouns.get(place).map_or("", String::as_str), among);
        if found.len() > 1 {
            return Err(self.ask(
                sentence,
                place,
                AdventureProblem::Ambiguous(some_of(found.iter().map(|it| it.id))),
            ));
        }
        Ok(found.first().copied())
    }

    /// The next line may answer it.
    pub(super) fn ask(
        &mut self,
        sentence: &Sentence,
        place: usize,
        question: AdventureProblem,
    ) -> Diagnostic {
        self.discourse.question = Some((sentence.clone(), place));
        question.into()
    }

    /// Makes it what pronouns stand for.
    pub(super) fn note(&mut self, noun: Noun<Thing>, is_direct: bool) {
        if is_direct {
            self.discourse.things = vec![noun.id.to_owned()];
        }
        if let Thing::Scenery(_) | Thing::Foe = noun.thing {
            self.discourse.person = Some(noun.id.to_owned());
        }
    }

    /// Whether it is spoken of in this place, though the author has made no thing of it.
    pub(super) fn is_mentioned(&self, typed: &str) -> bool {
        let (scene, place) = (self.journey.scene(), self.journey.place());
        let told = [&place.description, &place.before, &place.after]
            .into_iter()
            .filter_map(|prose| scene.tell(prose));
        let mut texts = told.chain(scene.scenery().map(|(_, text)| text)).chain([place.name.clone()]);
        let noun = typed.split_whitespace().next_back().filter(|noun| noun.len() > 2);
        noun.is_some_and(|noun| texts.any(|text| describes(noun, &text)))
    }
}
