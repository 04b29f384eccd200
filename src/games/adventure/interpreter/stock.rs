//! What every adventure does with a verb, where the world has no action for it.

use super::things::{self, Thing};
use super::understanding::Interpreter;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::adventure::direction::Compass;
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::{candidates, describes, some_of, stems};
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::moves::{GO_BACK, go};
use crate::games::adventure::problem::AdventureProblem;
use crate::games::adventure::state::PlaceStatus;
use crate::games::adventure::view::{self, refusals};
use crate::games::campaign::Encounter;
use crate::games::campaign::view::prose;
use crate::games::verbs;
use crate::page::{Line, Page};

impl Interpreter<'_, '_> {
    pub(super) fn obey_stock_verb(&mut self, sentence: &Sentence) -> Result<Vec<String>, Error> {
        let (journey, encounter) = (self.journey, self.encounter);
        let (kind, page) = match &*sentence.verb {
            "look" => ("look", view::look(journey, encounter)),
            "inventory" => ("inventory", view::inventory(journey, encounter)),
            "map" => ("map", view::map(journey, self.context.width)),
            "score" => ("score", Line::from(view::found(journey)).into()),
            "examine" => ("examine", self.examine(sentence)?),
            "flee" if encounter.is_some() => return Ok(vec![GO_BACK.to_owned()]),
            "flee" | "go" | "take" | "drop" => {
                refusals::ensure_free(journey)?;
                return match &*sentence.verb {
                    "flee" => self.travel(journey.previous),
                    "go" => self.go(sentence),
                    "take" => self.take(sentence),
                    _ => self.drop(sentence),
                };
            }
            _ => ("idle", Line::from(self.idle(sentence)?).into()),
        };
        Ok(self.answer(kind, page))
    }

    fn examine(&mut self, sentence: &Sentence) -> Result<Page, Error> {
        let (journey, things) = (self.journey, self.at_hand());
        let Some(typed) = sentence.nouns.first() else {
            return Err(self.ask(sentence, 0, AdventureProblem::NoNoun("examine".into())).into());
        };
        let found = self.which(sentence, 0, &things)?.inspect(|&noun| self.note(noun, true));
        let seen = match (found.map(|noun| noun.thing), self.encounter) {
            (Some(Thing::Item(item)), _) => return Ok(view::item(journey, item)),
            (Some(Thing::Hero), _) => return Ok(view::sheet(journey, self.encounter)),
            (Some(Thing::Foe), Some(Encounter::Battle(battle))) => return Ok(battle.foe_page()),
            (Some(Thing::Scenery(names)), _) => {
                journey.scene().scenery().find(|it| it.0 == names).map(|it| it.1)
            }
            _ if ["room", "here", "place"].contains(&&**typed) || Compass::named(typed).is_some() => {
                return Ok(view::look(journey, self.encounter));
            }
            _ if self.is_mentioned(typed) => None,
            _ => {
                let ids = || things.iter().filter(|it| !it.name.is_empty()).map(|it| it.id);
                let error = Diagnostic::from(AdventureProblem::Unseen(typed.clone(), "examine".into()));
                return Err(error.suggest(typed, ids()).help(format_args!("try {}", some_of(ids()))).into());
            }
        };
        Ok(prose(
            seen.as_deref()
                .filter(|it| !it.is_empty())
                .unwrap_or("You look closely. It holds still until you have finished."),
        ))
    }

    fn go(&mut self, sentence: &Sentence) -> Result<Vec<String>, Error> {
        let (journey, typed) = (self.journey, &sentence.whole);
        let exits = &journey.place().exits;
        match (Compass::named(typed), &exits[..]) {
            (Some(Compass::Out), [only]) => return Ok(vec![go(only.direction)]),
            (Some(way), _) => return Ok(vec![go(way)]),
            (None, _) => {}
        }
        // By its key, without a look at every place.
        if let Some(place) =
            journey.world.place_ids.position(typed).filter(|&it| journey.visit(it) != PlaceStatus::Unseen)
        {
            return self.travel(place);
        }
        let places = things::destinations(journey);
        if let Some(place) = self.which(&Sentence::new("go", vec![typed.clone()], None), 0, &places)? {
            return self.travel(place.thing);
        }
        // A place next door may be named before it is seen, and a stair may be named for its way.
        let next_door = things::places(&journey.world, exits.iter().map(|exit| exit.to));
        let named = candidates(typed, &next_door)
            .first()
            .and_then(|place| exits.iter().find(|exit| exit.to == place.thing));
        let mut stairs = exits.iter().filter(|exit| [Compass::Up, Compass::Down].contains(&exit.direction));
        let stair =
            stairs.next().filter(|_| stairs.next().is_none() && describes(typed, "stairs steps ladder"));
        if let Some(way) =
            sentence.way.or(named.or(stair).map(|exit| exit.direction)).or_else(|| self.way_to(typed))
        {
            return Ok(vec![go(way)]);
        }
        let problem = match typed.as_str() {
            "" => AdventureProblem::NoDestination,
            _ if self.is_mentioned(typed) || !candidates(typed, &self.at_hand()).is_empty() => {
                AdventureProblem::NoWayBy
            }
            _ => AdventureProblem::Unvisited(typed.clone()),
        };
        let ways = exits.iter().map(|exit| exit.direction.name());
        let error = Diagnostic::from(problem).suggest(typed, ways.chain(places.iter().map(|noun| noun.id)));
        Err(error.help(refusals::ways(journey)).into())
    }

    /// The one exit that the place's own words put beside a thing, as in "in the east wall there is a door".
    fn way_to(&self, typed: &str) -> Option<Compass> {
        let (scene, noun) = (self.journey.scene(), typed.split_whitespace().next_back()?);
        let description = scene.tell(&scene.place().description).unwrap_or_default();
        let sentences = description.split(['.', ';']).filter(|it| describes(noun, it));
        let words = sentences.flat_map(stems).filter(|word| word.len() > 3);
        let ways =
            words.filter_map(|word| Compass::named(&word)).filter(|&way| scene.place().exit(way).is_some());
        let ways = Vec::from_iter(ways);
        ways.first().copied().filter(|first| ways.iter().all(|way| way == first))
    }

    fn travel(&self, goal: PlaceId) -> Result<Vec<String>, Error> {
        let route = self.journey.route(self.journey.here(), goal).filter(|route| !route.is_empty());
        Ok(route.ok_or_else(|| refusals::no_route(goal, self.journey))?.into_iter().map(go).collect())
    }

    /// Its things must be here, though nothing comes of it.
    fn idle(&mut self, sentence: &Sentence) -> Result<&'static str, Error> {
        let (verb, things) = (&*sentence.verb, self.at_hand());
        for (place, typed) in sentence.things() {
            match self.which(sentence, place, &things)? {
                Some(noun) => self.note(noun, place == 0),
                None if self.is_mentioned(typed)
                    || ["wait", "sing", "jump", "dance", "sit", "solve"].contains(&verb) => {}
                None => return Err(AdventureProblem::Absent(typed.clone()).into()),
            }
        }
        let question = match (verb, &sentence.nouns[..]) {
            ("talk", []) => AdventureProblem::NoPerson(verb.to_owned()),
            ("give" | "show" | "use" | "put" | "open" | "push" | "pull" | "tie", []) => {
                AdventureProblem::NoNoun(verb.to_owned())
            }
            ("give" | "show", [what]) => AdventureProblem::NoPerson(format!("{verb} {what}")),
            _ => return Ok(verbs::stock_reply(verb)),
        };
        Err(self.ask(sentence, sentence.nouns.len(), question).into())
    }
}
