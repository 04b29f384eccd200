//! `take` and `drop`, which go for lists of items.

use super::things::{Thing, items};
use super::understanding::Interpreter;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::{candidates, some_of};
use crate::games::adventure::moves::handle;
use crate::games::adventure::problem::AdventureProblem;
use crate::games::campaign::ItemId;
use crate::text::fold;

const EVERYTHING: [&str; 4] = ["all", "everything", "both", "them"];
const EXCEPT: [&str; 2] = ["except", "but"];

impl Interpreter<'_, '_> {
    /// A sentence for each item of a list or of `all`. Nothing, if it has one noun that is neither.
    pub(super) fn itemise(&mut self, sentence: &Sentence) -> Result<Option<Vec<Sentence>>, Error> {
        let (world, scene, verb) = (&self.journey.world, self.journey.scene(), &*sentence.verb);
        let pool = if verb == "take" { scene.items_in_sight() } else { self.journey.state.inventory.clone() };
        let nouns = items(world, pool);
        let words: Vec<String> =
            sentence.whole.replace(',', " and ").split_whitespace().map(String::from).collect();
        let is = |word: &String, any: &[&str]| any.iter().any(|it| word.eq_ignore_ascii_case(it));
        let list = |words: &[String]| -> Vec<String> {
            words
                .split(|word| is(word, &["and", "or", "for"]))
                .filter(|it| !it.is_empty())
                .map(|it| it.join(" "))
                .collect()
        };
        let one = |noun: String| Sentence::new(verb, vec![noun], None);
        let (wanted, unwanted) =
            words.split_at(words.iter().position(|word| is(word, &EXCEPT)).unwrap_or(words.len()));
        let means_all = wanted.first().map_or(verb == "take", |word| is(word, &EVERYTHING));
        if nouns.iter().any(|noun| [noun.id, noun.name].iter().any(|it| fold(it) == fold(&sentence.whole))) {
            return Ok(None);
        }
        if !means_all {
            let is_a_list = words.iter().any(|word| is(word, &["and"])) && !list(&words).is_empty();
            return Ok(is_a_list.then(|| list(&words).into_iter().map(one).collect()));
        }
        let mut spared = Vec::new();
        for noun in list(unwanted.get(1..).unwrap_or_default()) {
            let found = candidates(&noun, &nouns);
            if found.is_empty() {
                return Err(AdventureProblem::Unseen(noun, "leave out".into()).into());
            }
            spared.extend(found.iter().map(|it| it.thing));
        }
        // `both caps` are the caps alone, and `all of it` is everything.
        let named = wanted.get(1..).unwrap_or_default().join(" ");
        let named = Some(candidates(&named, &nouns)).filter(|found| !found.is_empty());
        let nouns = named.unwrap_or(nouns);
        // Nobody should make a choice for good by saying `all`.
        let all = nouns.iter().filter(|it| !spared.contains(&it.thing) && !scene.offer().contains(&it.thing));
        let all: Vec<Sentence> = all.map(|noun| one(noun.id.to_owned())).collect();
        match (all.is_empty(), verb == "take" && !scene.offer().is_empty()) {
            (false, _) => Ok(Some(all)),
            (true, false) => Err(AdventureProblem::NothingTo(verb.to_owned()).into()),
            (true, true) => Err(self.with_choices(AdventureProblem::OnlyOne.into()).into()),
        }
    }

    pub(super) fn take(&mut self, sentence: &Sentence) -> Result<Vec<String>, Error> {
        let (world, typed) = (&self.journey.world, sentence.nouns.first().map_or("", String::as_str));
        let in_sight = items(world, self.journey.scene().items_in_sight());
        let found = match self.which(sentence, 0, &in_sight)? {
            None if fold(typed) == "it" && in_sight.len() == 1 => in_sight.first().copied(),
            None => self.which(
                sentence,
                0,
                &items(world, self.journey.state.dropped.iter().map(|&(item, _)| item)),
            )?,
            found => found,
        };
        if let Some(item) = found {
            return Ok(self.handled("take", item.thing));
        }
        let problem = match candidates(typed, &self.at_hand()).first().map(|noun| noun.thing) {
            Some(Thing::Item(item)) => AdventureProblem::HeldAlready(world.items[item].name.clone()).into(),
            None if fold(typed) == "it" => {
                self.ask(&Sentence::new("take", Vec::new(), None), 0, AdventureProblem::NoNoun("take".into()))
            }
            None if !self.is_mentioned(typed) => {
                Diagnostic::from(AdventureProblem::Unseen(typed.into(), "take".into()))
                    .suggest(typed, in_sight.iter().map(|it| it.id))
            }
            _ => AdventureProblem::Scenery.into(),
        };
        Err(self.with_choices(problem).into())
    }

    pub(super) fn drop(&mut self, sentence: &Sentence) -> Result<Vec<String>, Error> {
        let carried = items(&self.journey.world, self.journey.state.inventory.iter().copied());
        match (self.which(sentence, 0, &carried)?, sentence.nouns.first()) {
            (Some(item), _) => Ok(self.handled("drop", item.thing)),
            (None, Some(typed)) => Err(AdventureProblem::NotCarried(typed.clone()).into()),
            (None, None) => Err(self.ask(sentence, 0, AdventureProblem::NoNoun("drop".into())).into()),
        }
    }

    fn handled(&mut self, verb: &str, item: ItemId) -> Vec<String> {
        self.discourse.things = vec![self.journey.world.items[item].id.text().to_owned()];
        vec![handle(verb, &self.journey.world, item)]
    }

    fn with_choices(&self, error: Diagnostic) -> Diagnostic {
        let in_sight = items(&self.journey.world, self.journey.scene().items_in_sight());
        if in_sight.is_empty() {
            error
        } else {
            error.help(format_args!("take {}", some_of(in_sight.iter().map(|it| it.id))))
        }
    }
}
