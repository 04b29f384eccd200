//! A battle behind the prompt's trait.

use serde_json::{Value, json};

use super::matchup::Matchup;
use super::sheet::portrait;
use super::{narration, pages, sides};
use crate::combat::{Battle, Body, Creature, DwemthysArray, Position};
use crate::creature::STATS;
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::Stream;
use crate::modes::{Context, Mode, Record, Report, Stage, Topic, Weight, ensure_open};
use crate::outcome::Outcome;
use crate::page::{Line, Page, Tone};
use crate::text::{count, excerpt, thousands};
use crate::watch::Watch;

pub struct BattleMode {
    matchup: Matchup,
    battle: Battle,
    /// Chooses the wording, and nothing else.
    seed: u64,
}

impl BattleMode {
    pub fn new(matchup: Matchup, seed: u64) -> Result<Self, Error> {
        Ok(Self::from_position(matchup.opening()?, matchup, seed))
    }

    /// From a position that differs from the matchup's opening in ways that its record leaves out.
    pub fn from_position(position: Position, matchup: Matchup, seed: u64) -> Self {
        Self { battle: Battle::from_position(position, seed), matchup, seed }
    }

    pub fn position(&self) -> &Position {
        self.battle.position()
    }

    /// Who stands first against the hero, with its picture.
    pub fn introduction(&self) -> Page {
        let enemy = self.battle.enemy();
        let rest = match enemy.size() {
            1 => String::new(),
            size => format!(", the first of {}", thousands(size)),
        };
        let mut page = portrait(&enemy.species().definition);
        page.say(Line::from("You face ").and(Tone::Strong, enemy.name()).plain(rest + "."));
        page
    }

    /// The keys and names on a line. All must be known to some hero before any is played.
    pub fn commands<'a>(&self, input: &'a str) -> Result<Vec<&'a str>, Error> {
        let hero = self.battle.hero();
        let is_known = |typed: &str| {
            hero.species().find(typed).is_some()
                || hero.members().iter().any(|&member| hero.cast().species[member].find(typed).is_some())
        };
        let commands = input.split_whitespace().flat_map(|word| {
            let is_name = word.contains(char::is_alphanumeric);
            word.split_inclusive(move |_| !is_name)
        });
        let commands: Vec<&str> = commands.collect();
        let distinct: indexmap::IndexSet<&str> = commands.iter().copied().collect();
        let Some(unknown) = distinct.into_iter().find(|typed| !is_known(typed)) else { return Ok(commands) };
        let keys: Vec<String> = self.battle.commands().map(|(key, _)| key.to_string()).collect();
        Err(Diagnostic::error(format_args!("`{}` is not a command", excerpt(unknown)))
            .help(format_args!("{} knows {}, and `help` lists the rest", hero.name(), keys.join(" ")))
            .into())
    }
}

impl Mode for BattleMode {
    fn play(&mut self, input: &str, context: &mut Context) -> Result<(), Error> {
        let commands = self.commands(input)?;
        ensure_open(self.outcome())?;
        for (played, command) in commands.iter().enumerate() {
            if self.battle.outcome().is_some() {
                let dropped = commands.len() - played;
                let notice =
                    Tone::Notice.of(format_args!("The battle is over: {} dropped.", count(dropped, "key")));
                context.story.tell(Weight::Conclusion, || {
                    (json!({ "type": "dropped", "keys": dropped }), notice.into())
                });
                break;
            }
            context.spend_turn()?;
            let standing = [self.battle.hero(), self.battle.enemy()].map(Body::species_id);
            let events = self.battle.play(command)?;
            narration::tell(&events, standing, &self.battle, self.seed, &mut context.story);
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Error> {
        if self.battle.undo() { Ok(()) } else { Err(Error::new("there is nothing to undo")) }
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        ensure_open(self.outcome())?;
        super::hint::hint(self.battle.position(), watch)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    fn stage(&self) -> Stage<'_> {
        Stage::Battle(&self.battle)
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        match topic {
            Topic::Opening => pages::opening(&self.matchup, &self.battle),
            Topic::Position => sides::page(self.battle.position(), width),
            Topic::Ending => {
                pages::ending(&self.battle, Stream::Flavour.dice(self.seed, self.battle.turns()))
            }
            Topic::Help => pages::help(&self.battle),
            Topic::Rules => pages::rules(),
        }
    }

    fn json(&self) -> Value {
        json!({ "turns": self.battle.turns(), "hero": side_json(self.battle.hero()), "enemy": side_json(self.battle.enemy()) })
    }

    fn values(&self) -> Vec<(String, i64)> {
        let mut values = vec![("turns".to_owned(), self.battle.turns() as i64)];
        for (prefix, side) in [("", self.battle.hero()), ("enemy.", self.battle.enemy())] {
            values.push(([prefix, "rank"].concat(), side.rank() as i64));
            for (name, slot) in side.cast().slots.iter() {
                values.push(([prefix, name].concat(), side.get(slot)));
                values.push(([prefix, "start.", name].concat(), side.get(slot.start())));
            }
        }
        values
    }

    fn vocabulary(&self) -> Vec<String> {
        self.battle.commands().map(|(_, name)| name.to_owned()).collect()
    }

    fn record(&self) -> Record {
        Record {
            moves: self.battle.keys().chars().flat_map(|key| [key, '\n']).collect(),
            ..self.matchup.record()
        }
    }
}

fn side_json(side: &DwemthysArray) -> Value {
    let mut json = json!({ "name": side.name(), "rank": side.rank(), "size": side.size() });
    for stat in STATS {
        json[stat] = side.value(stat).into();
    }
    json["traits"] = side.traits().into_iter().collect();
    json
}
