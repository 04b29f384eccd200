//! Follows one phrase from its words to its moves.

use indexmap::IndexSet;

use super::matching::{self, Referent};
use super::things::{self, Thing};
use super::understanding::Interpreter;
use crate::diagnostic::Error;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::{bare, candidates, stems};
use crate::games::adventure::logic::ActionId;
use crate::games::adventure::moves::{GO_BACK, handling};
use crate::games::adventure::problem::AdventureProblem;
use crate::games::adventure::view::{self, refusals};
use crate::games::adventure::world::{Phrase, World};
use crate::games::campaign::Encounter;
use crate::games::verbs;
use crate::page::Line;
use crate::session::Game;
use crate::text;

/// A mistake with one of these stops a script. With any other verb, it is only an answer.
const STRICT: [&str; 4] = ["go", "flee", "take", "examine"];
const IN_BATTLE: [&str; 5] = ["attack", "use", "throw", "eat", "wait"];

pub fn is_verb(word: &str, world: &World) -> bool {
    verbs::is_stock(word) || world.verbs.contains(word)
}

/// Whether a line in a challenge is for the adventure, and not for the challenge.
pub fn is_for_the_adventure(
    line: &str,
    journey: &Journey,
    encounter: &Encounter,
    could_be_a_guess: impl FnOnce() -> bool,
) -> bool {
    let (line, sentence) = (line.trim(), Sentence::parse(line));
    let first = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    let is_never_a_guess =
        verbs::NEVER_GUESSES.contains(&&*first) || sentence.verb == "go" && !line.contains(' ');
    let is_verb = is_verb(&sentence.verb, &journey.world);
    match encounter {
        _ if line == GO_BACK => true,
        _ if !is_verb || encounter.claims(line) => false,
        Encounter::Riddle { .. } => is_never_a_guess || !could_be_a_guess(),
        // The battle has the better answer to these.
        Encounter::Battle(_) => !IN_BATTLE.contains(&&*sentence.verb) || taught(&sentence, journey).is_some(),
        Encounter::Lock(_) => true,
    }
}

/// Whether a line that starts with one of the prompt's commands is the adventure's all the same.
pub fn takes_over(line: &str, journey: &Journey) -> bool {
    let sentence = Sentence::parse(line);
    let carried = things::items(&journey.world, journey.state.inventory.iter().copied());
    let is_shown = |noun: &String| {
        sentence.nouns.len() > 1
            || carried.iter().any(|item| noun.split(' ').any(|word| stems(word) == stems(item.id)))
    };
    sentence.verb == "show" && sentence.nouns.first().is_some_and(is_shown)
        || sentence.verb == "flee"
        || journey.scene().action_for(&sentence.key).is_some()
}

/// `goose, pardon the marrow` asks the goose.
pub fn addressed(line: &str, journey: &Journey) -> Option<Sentence> {
    let (whom, request) =
        line.split_once(',').filter(|(whom, _)| !is_verb(&Sentence::parse(whom).verb, &journey.world))?;
    let things = things::at_hand(journey, None);
    matches!(candidates(whom, &things).first()?.thing, Thing::Scenery(_)).then(|| {
        let said = Sentence::parse(request);
        let topic = if ["ask", "talk"].contains(&&*said.verb) {
            said.nouns.last().map(String::as_str)
        } else {
            Some(request)
        };
        Sentence::parse(&topic.map_or(format!("talk to {whom}"), |topic| format!("ask {whom} about {topic}")))
    })
}

/// Whether these words stand together in the name of something here, as `Dr. Down` may.
pub fn is_in_a_name(words: &str, journey: &Journey) -> bool {
    let (words, things) = (words.to_lowercase(), things::at_hand(journey, None));
    let mut names: Vec<&str> = Vec::new();
    for noun in &things {
        match noun.thing {
            Thing::Scenery(synonyms) => names.extend(synonyms.split(',')),
            _ => names.extend([noun.id, noun.name]),
        }
    }
    names.extend(things::destinations(journey).iter().map(|place| place.name));
    names.extend(journey.scene().phrases().map(|(_, phrase)| phrase.written.text()));
    names.iter().any(|name| name.to_lowercase().contains(&words))
}

/// The command that the sentence's item teaches.
fn taught(sentence: &Sentence, journey: &Journey) -> Option<String> {
    let carried = things::items(&journey.world, journey.state.inventory.iter().copied());
    let items = sentence.nouns.iter().flat_map(|noun| candidates(noun, &carried));
    let mut commands = items.flat_map(|item| journey.world.items[item.thing].commands());
    commands.next().map(|(key, _)| key.text().to_owned())
}

pub fn read(phrase: &str, mut interpreter: Interpreter) -> Result<Vec<String>, Error> {
    let (journey, question) = (interpreter.journey, interpreter.discourse.question.take());
    let mut sentence = match handling(phrase, &journey.world) {
        Some((verb, item)) => Sentence::new(verb, vec![journey.world.items[item].id.text().to_owned()], None),
        None => addressed(phrase, journey).unwrap_or_else(|| Sentence::parse(phrase)),
    };
    if let Some(found) = journey.scene().action_for(&sentence.key) {
        interpreter.take_note_of(&sentence);
        return interpreter.act(found);
    }
    let answered = question.and_then(|question| interpreter.answered(question, phrase));
    match answered {
        Some(answered) => sentence = answered,
        None if !is_verb(&sentence.verb, &journey.world) => return Err(refusals::unknown(phrase, journey)),
        None => {}
    }
    match (interpreter.encounter, &*sentence.verb, &sentence.nouns[..]) {
        (Some(Encounter::Battle(game)), verb, _) if IN_BATTLE.contains(&verb) => {
            return game.read(&taught(&sentence, journey).unwrap_or_default(), interpreter.context);
        }
        (Some(Encounter::Riddle { game, .. }), "say", [word, ..]) => {
            return game.read(&format!("guess {}", bare(word)), interpreter.context);
        }
        _ => {}
    }
    let sentence = interpreter.disentangle(sentence);
    let verb = verbs::fallback(&sentence.verb).unwrap_or(&sentence.verb);
    match interpreter.obey(&sentence) {
        Err(error) if !STRICT.contains(&verb) => {
            Ok(interpreter.answer("idle", Line::from(text::sentence(&error.message())).into()))
        }
        result => result,
    }
}

impl<'a> Interpreter<'a, '_> {
    /// The sentence that drew a question, if this line completes it with something that is here.
    fn answered(&self, (asked, place): (Sentence, usize), line: &str) -> Option<Sentence> {
        let reply = Sentence::parse(&format!("use {line}")).whole;
        let (mut nouns, reply) = (asked.nouns, reply.strip_suffix(" one").unwrap_or(&reply));
        nouns.resize(nouns.len().max(place + 1), String::new());
        nouns[place] = format!("{reply} {}", nouns[place]).trim().to_owned();
        let is_here = !candidates(&nouns[place], &self.at_hand()).is_empty()
            || asked.verb == "go"
                && !candidates(&nouns[place], &things::destinations(self.journey)).is_empty();
        let is_a_command = Sentence::parse(line).verb == "go" || !line.contains(' ') && line.len() < 3;
        (is_here && !is_a_command).then(|| Sentence::new(&asked.verb, nouns, asked.topic))
    }

    /// Puts things for pronouns, joins a name that has a preposition in it, and parts `give heron coin`.
    fn disentangle(&self, sentence: Sentence) -> Sentence {
        let (verb, topic) = (&sentence.verb, sentence.topic);
        let is_here = |noun: &str| {
            self.discourse.antecedent(noun).is_some() || !candidates(noun, &self.at_hand()).is_empty()
        };
        let mut nouns = sentence.nouns.clone();
        match &nouns[..] {
            [_, _]
                if topic.is_none()
                    && verb != "go"
                    && self.at_hand().iter().any(|it| it.answers_to(&sentence.whole)) =>
            {
                nouns = vec![sentence.whole.clone()]
            }
            [both] if ["give", "show", "pay"].contains(&&**verb) && !is_here(both) => {
                let mut cuts = both.match_indices(' ').map(|(at, _)| (&both[..at], &both[at + 1..]));
                if let Some((whom, what)) = cuts.find(|(whom, what)| is_here(whom) && is_here(what)) {
                    nouns = vec![what.to_owned(), whom.to_owned()];
                }
            }
            _ => {}
        }
        let nouns: Vec<_> =
            nouns.into_iter().map(|noun| self.discourse.antecedent(&noun).unwrap_or(noun)).collect();
        if nouns == sentence.nouns { sentence } else { Sentence::new(verb, nouns, topic) }
    }

    fn obey(&mut self, sentence: &Sentence) -> Result<Vec<String>, Error> {
        if ["take", "drop"].contains(&&*sentence.verb)
            && self.encounter.is_none()
            && let Some(each) = self.itemise(sentence)?
        {
            return self.obey_each(&each);
        }
        if let Some(each) = self.one_by_one(sentence) {
            let moves: Vec<_> = each.iter().map(|sentence| self.obey(sentence)).collect::<Result<_, _>>()?;
            return Ok(Vec::from_iter(IndexSet::<String>::from_iter(moves.concat())));
        }
        if let Some(found) = self.find_action(sentence) {
            self.take_note_of(sentence);
            return self.act(found);
        }
        let Some(verb) = verbs::fallback(&sentence.verb) else { return self.obey_stock_verb(sentence) };
        let plainer = Sentence::new(verb, sentence.things().map(|(_, noun)| noun.clone()).collect(), None);
        self.obey(&Sentence { way: sentence.way, ..plainer })
    }

    /// A sentence for each thing of a list, as in `put dash and numeral in slots`.
    fn one_by_one(&self, sentence: &Sentence) -> Option<Vec<Sentence>> {
        let is_a_list = |(_, noun): &(usize, &String)| {
            noun.contains(" and ") && candidates(noun, &self.at_hand()).is_empty()
        };
        let (place, list) = sentence.things().find(is_a_list).filter(|_| sentence.verb != "go")?;
        // An author's own phrase may have an `and` in it.
        if self
            .journey
            .scene()
            .phrases()
            .any(|(_, it)| it.sentence.nouns.iter().any(|noun| stems(noun) == stems(list)))
        {
            return None;
        }
        let with = |noun: &str| {
            let mut nouns = sentence.nouns.clone();
            nouns[place] = noun.trim().to_owned();
            Sentence::new(&sentence.verb, nouns, sentence.topic)
        };
        Some(
            list.split(" and ")
                .flat_map(|part| part.split(','))
                .filter(|it| !it.trim().is_empty())
                .map(with)
                .collect(),
        )
    }

    fn obey_each(&mut self, sentences: &[Sentence]) -> Result<Vec<String>, Error> {
        let (mut moves, mut things) = (Vec::new(), Vec::new());
        for sentence in sentences {
            moves.extend(match self.find_action(sentence) {
                Some(found) => self.act(found)?,
                None => self.obey_stock_verb(sentence)?,
            });
            things.append(&mut self.discourse.things);
        }
        self.discourse.things = things;
        let moves = Vec::from_iter(IndexSet::<String>::from_iter(moves));
        let (world, offer) = (&self.journey.world, self.journey.scene().offer());
        let chosen =
            moves.iter().filter(|it| handling(it, world).is_some_and(|(_, item)| offer.contains(&item)));
        if chosen.count() > 1 { Err(AdventureProblem::OnlyOne.into()) } else { Ok(moves) }
    }

    fn find_action(&self, sentence: &Sentence) -> Option<(ActionId, &'a Phrase)> {
        let scene = self.journey.scene();
        // Most places have none, and then nothing needs looking up.
        scene.phrases().find(|(_, phrase)| {
            sentence.verb == "use" || ["use", &sentence.verb].contains(&&*phrase.sentence.verb)
        })?;
        scene
            .action_for(&sentence.key)
            .or_else(|| matching::action(scene, &sentence.verb, &self.referents(sentence)))
    }

    fn referents<'s>(&self, sentence: &'s Sentence) -> Vec<Referent<'s>>
    where
        'a: 's,
    {
        let things =
            if sentence.verb == "go" || sentence.nouns.is_empty() { Vec::new() } else { self.at_hand() };
        let referent = |(place, words): (usize, &'s String)| {
            let found = candidates(words, &things);
            Referent {
                words,
                noun: found.first().copied().filter(|_| found.len() == 1 && sentence.topic != Some(place)),
            }
        };
        sentence.nouns.iter().enumerate().map(referent).collect()
    }

    fn take_note_of(&mut self, sentence: &Sentence) {
        for (place, referent) in self.referents(sentence).into_iter().enumerate() {
            referent
                .noun
                .filter(|noun| noun.thing != Thing::Hero)
                .into_iter()
                .for_each(|noun| self.note(noun, place == 0));
        }
    }

    fn act(&mut self, (action, phrase): (ActionId, &Phrase)) -> Result<Vec<String>, Error> {
        if !self.journey.world.actions[action].has_effects() {
            return Ok(self.answer("action", view::action(self.journey, action)));
        }
        refusals::ensure_free(self.journey)?;
        Ok(vec![phrase.written.text().to_owned()])
    }
}
