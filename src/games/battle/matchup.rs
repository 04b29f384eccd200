//! Who fights whom, and how to write that down so that it stands alone.

use std::collections::HashMap;
use std::sync::Arc;

use crate::combat::{Position, Setting};
use crate::creature::{Definition, Form, Lineup};
use crate::diagnostic::Error;
use crate::host::Folder;
use crate::registry::Registry;
use crate::session::Recipe;
use crate::text::fold;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Sides {
    /// The hero and the foe, or the foe alone: each a name, a .toml file, Name:1000, or a list with commas
    #[arg(value_name = "[HERO] FOE", num_args = 0..=2, action = clap::ArgAction::Set)]
    lineups: Vec<String>,
    /// Make a party of each lineup, so that all its members fight at once
    #[arg(long, requires = "lineups")]
    pub party: bool,
}

impl Sides {
    pub fn are_given(&self) -> bool {
        !self.lineups.is_empty()
    }

    /// The one word, if only one was given.
    pub fn only(&self) -> Option<&str> {
        if let [only] = &self.lineups[..] { Some(only) } else { None }
    }

    /// The hero and the foe, as they were written.
    pub fn texts(&self) -> [&str; 2] {
        let mut given = self.lineups.iter().rev().map(String::as_str);
        let enemy = given.next().unwrap_or("DwemthysArray");
        [given.next().unwrap_or("Rabbit"), enemy]
    }

    /// Paths start from `folder`.
    pub fn resolve(
        &self,
        registry: &Registry,
        folder: Folder,
        settings: &[Setting],
    ) -> Result<Matchup, Error> {
        let [hero, enemy] = self.texts().map(|text| registry.side(text, self.party, folder));
        Ok(Matchup { hero: hero?, enemy: enemy?, settings: settings.to_vec() })
    }
}

#[derive(Clone, Debug)]
pub struct Matchup {
    pub hero: Lineup,
    pub enemy: Lineup,
    pub settings: Vec<Setting>,
}

impl Matchup {
    pub fn opening(&self) -> Result<Position, Error> {
        let mut position = Position::opening(&self.hero, &self.enemy)?;
        self.settings.iter().try_for_each(|setting| setting.apply(&mut position))?;
        Ok(position)
    }

    /// The Rabbit against the Array, as they were built in. It goes by what the files say, since a
    /// copy of them changes nothing.
    pub fn is_classic(&self) -> bool {
        let classic = || {
            Sides::default()
                .resolve(&Registry::built_in(), Folder::default(), &[])
                .map(|classic| classic.recipe())
        };
        self.has_the_classic_names() && classic().is_ok_and(|classic| classic == self.recipe())
    }

    /// Whether somebody who asked for it may well have meant parties.
    pub fn may_be_meant_for_parties(&self) -> bool {
        let sides = [&self.hero, &self.enemy];
        let is_a_list = |lineup: &&Lineup| lineup.only().is_none() && !lineup.is_a_party();
        let looks_like_a_party = |lineup: &&Lineup| lineup.is_a_party() || lineup.members().len() > 1;
        sides.iter().any(is_a_list)
            && sides.iter().any(looks_like_a_party)
            && sides.iter().all(|lineup| is_a_list(lineup) || lineup.is_a_party())
    }

    /// With nothing set. It is quick, and good enough to choose words by.
    pub fn has_the_classic_names(&self) -> bool {
        let is_named = |lineup: &Lineup, name| lineup.only().is_some_and(|only| only.name == name);
        is_named(&self.hero, "Rabbit") && is_named(&self.enemy, "DwemthysArray") && self.settings.is_empty()
    }

    pub fn recipe(&self) -> Recipe {
        let mut archive = Archive::default();
        let lineups =
            [&self.hero, &self.enemy].map(|lineup| lineup.spell(|member| archive.add(member)).join(","));
        let settings = self.settings.iter().map(|setting| format!("--set={setting}"));
        let is_declared = |lineup: &&Lineup| lineup.is_a_party() && !lineup.holds_a_party();
        let party = [&self.hero, &self.enemy].iter().any(is_declared).then(|| "--party".to_owned());
        let command = ["battle".to_owned()].into_iter().chain(lineups).chain(party).chain(settings).collect();
        Recipe { definitions: archive.definitions, command }
    }
}

impl Recipe {
    /// Definitions that give each of these creatures under the name beside it. Their members keep
    /// clear of those names, and of the ones that are `taken`.
    pub fn archive<'a>(
        creatures: &'a [(String, Arc<Definition>)],
        taken: impl Iterator<Item = &'a str>,
    ) -> Vec<(Option<String>, String)> {
        let names = creatures.iter().map(|(name, _)| name.as_str()).chain(taken);
        let texts = names.map(|name| (fold(name), String::new())).collect();
        let mut archive = Archive { texts, ..Archive::default() };
        for (name, definition) in creatures {
            let text = archive.flatten(definition);
            archive.definitions.push(((fold(name) != fold(&definition.name)).then(|| name.clone()), text));
        }
        archive.definitions
    }
}

/// Writes each definition once. Two different creatures may share a name, one being a path in a
/// lineup, and the second then goes by an alias.
#[derive(Default)]
struct Archive {
    definitions: Vec<(Option<String>, String)>,
    /// The text filed under each folded name or alias.
    texts: HashMap<String, String>,
    seen: HashMap<*const Definition, String>,
}

impl Archive {
    /// Gives what to call it.
    fn add(&mut self, definition: &Arc<Definition>) -> String {
        if let Some(name) = self.seen.get(&Arc::as_ptr(definition)) {
            return name.clone();
        }
        let text = self.flatten(definition);
        let mut name = definition.name.clone();
        while self.texts.get(&fold(&name)).is_some_and(|other| *other != text) {
            name.push('~');
        }
        if self.texts.insert(fold(&name), text.clone()).is_none() {
            self.definitions.push(((name != definition.name).then(|| name.clone()), text));
        }
        self.seen.insert(Arc::as_ptr(definition), name.clone());
        name
    }

    /// Its text, once its members have been added.
    fn flatten(&mut self, definition: &Definition) -> String {
        definition.to_toml(match &definition.form {
            Form::Group(lineup) => Some(lineup.spell(|member| self.add(member))),
            Form::Creature(_) => None,
        })
    }
}
