//! What an item is, and how one is read.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::bestiary::Bestiary;
use super::problem::CampaignProblem;
use super::reading::flag;
use crate::creature::{Command, CreatureFile, CreatureProblem, Definition, STATS, Table};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::document::{self, Node};
use crate::formula::{Formula, spell_word};
use crate::limits;
use crate::text::{closest, excerpt};

/// As the file names it, and as it is.
pub type NamedHero = (Passage, Arc<Definition>);

/// Declares the struct of an item in one game's file: the fields that mean the same in any game, and then these.
macro_rules! item_file {
    (struct $item:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $crate::games::campaign::item::item_file! {
            $item [commands on each_turn effects initiative last_words notes] $($(#[$doc])* $field: $type,)*
        }
    };
    ($item:ident [$($lesson:ident)+] $($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        #[derive(serde::Deserialize, schemars::JsonSchema)]
        pub struct $item {
            /// As it reads in a sentence.
            name: Option<$crate::games::campaign::reading::Label>,
            /// Whole numbers added to the hero's traits for good.
            gain: Option<$crate::document::Entries<$crate::document::Node>>,
            $(
                #[schemars(extend("$ref" = concat!("#/definitions/creature/properties/", stringify!($lesson))))]
                $lesson: Option<$crate::document::Node>,
            )+
            $($(#[$doc])* pub $field: $type,)*
        }

        impl $item {
            pub fn common(&self) -> $crate::games::campaign::item::WrittenItem {
                let lessons = [$((stringify!($lesson), self.$lesson.clone())),+];
                $crate::games::campaign::item::WrittenItem {
                    name: self.name.as_ref().map(|name| name.0.clone()),
                    gains: self.gain.as_ref().map(|gain| gain.0.clone()).unwrap_or_default(),
                    taught: lessons.into_iter().filter_map(|(key, node)| Some((key, node?))).collect(),
                }
            }
        }
    };
}

pub(crate) use item_file;

/// The fields of an item that mean the same in any game.
pub struct WrittenItem {
    pub name: Option<String>,
    pub gains: Vec<(Passage, Node)>,
    /// The fields of a creature, which can be read only as part of a hero.
    pub taught: Vec<(&'static str, Node)>,
}

impl WrittenItem {
    /// Its keys, and the words in its formulas: all by which it could name something of a hero's.
    pub fn words(&self) -> Vec<String> {
        let mut texts: Vec<&str> = self.gains.iter().map(|(key, _)| key.text()).collect();
        self.taught.iter().for_each(|(_, node)| node.gather_texts(&mut texts));
        let pieces = texts.iter().flat_map(|text| {
            text.split(|it: char| it != '_' && (it.is_ascii_punctuation() || it.is_whitespace()))
        });
        let words: HashSet<String> = pieces.chain(texts.iter().copied()).map(spell_word).collect();
        words.into_iter().collect()
    }

    /// At most how many traits and commands it adds.
    pub fn additions(&self) -> usize {
        let commands = self.taught.iter().filter(|(key, _)| *key == "commands");
        self.gains.len() + commands.map(|(_, node)| node.entries()).sum::<usize>()
    }
}

/// Its place among the items of its file.
pub type ItemId = usize;

/// Every reward is an item, though it may be as slight as a tune.
#[derive(Clone)]
pub struct Item {
    pub id: Passage,
    /// Its name in a test, `has.KEY`.
    pub flag: String,
    pub name: String,
    /// Added to the hero's traits for good.
    pub gain: Vec<(String, i64)>,
    /// The commands, hooks and effects that it adds to the hero.
    pub lesson: CreatureFile,
}

impl Item {
    /// Those that it teaches the player, each under its key or name.
    pub fn commands(&self) -> impl Iterator<Item = (&Passage, &Command)> {
        Table::entries(&self.lesson.commands).filter(|(_, command)| !command.is_hidden())
    }
}

/// Checks it against the hero that is to carry it.
pub fn read(
    id: Passage,
    WrittenItem { name, mut gains, taught }: WrittenItem,
    hero: Option<&NamedHero>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Item {
    let name = name.unwrap_or_else(|| id.text().to_owned());
    let mut gain = Vec::new();
    gains.retain(|(key, node)| {
        let Some(amount) = findings.keep(amount(node)) else { return false };
        gain.push((spell_word(key.text()), amount));
        hero.is_some_and(|(_, hero)| hero.value(&spell_word(key.text())).is_none())
    });
    let mut lesson = CreatureFile::default();
    if let Some((name, hero)) = hero.filter(|_| !taught.is_empty() || !gains.is_empty()) {
        lesson = read_lesson(&id, name, gains.clone(), taught, bestiary, findings).unwrap_or_default();
        let slips = gains.iter().take(limits::TRAITS).filter_map(|(key, _)| slip(key, hero, &lesson));
        slips.for_each(|warning| findings.add(warning));
    }
    Item { flag: flag("has", &id), id, name, gain, lesson }
}

fn amount(node: &Node) -> Result<i64, Error> {
    let formula = Formula::parse_without_dice(node.number_or_text()?, "what an item gives")?;
    formula.compute(|name| Err(name.passage.blame(CampaignProblem::NameInGain(excerpt(&name.path)))))
}

/// A new trait that none of the item's commands spends may be an old one misspelt.
fn slip(key: &Passage, hero: &Definition, lesson: &CreatureFile) -> Option<Diagnostic> {
    let is_it = |name: &str| name == spell_word(key.text());
    if lesson.routines().any(|routine| routine.command.changes().any(|(_, name, _)| is_it(name.text())))
        || Table::keys(&lesson.effects).any(is_it)
    {
        return None;
    }
    let meant = closest(key.text(), hero.values().map(|(known, _)| known))?;
    Some(key.blame(CampaignProblem::GivesNewTrait(excerpt(key.text()), meant.into())))
}

/// An item's commands and new traits are read as an heir of the hero that has just those. They get
/// the checks of a creature file, and cannot come to depend on another item.
fn read_lesson(
    id: &Passage,
    hero: &Passage,
    traits: Vec<(Passage, Node)>,
    taught: Vec<(&str, Node)>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Option<CreatureFile> {
    let table = |fields: &[(&str, Node)]| {
        Node::table(
            id.span(),
            fields.iter().map(|(key, node)| (Passage::new(*key, id.span()), node.clone())).collect(),
        )
    };
    let kinship =
        [("name", hero.into()), ("extends", hero.into()), ("traits", Node::table(id.span(), traits))];
    let for_an_item = |mut error: Diagnostic| {
        error.help = error.advice().map(|help| help.replace("under [traits]", "in this item's `gain`"));
        error
    };
    let heir = bestiary.add_nameless(table(&[&kinship, &taught[..]].concat()));
    let heir = findings.keep(heir.map_err(|error| error.map(for_an_item)))?;
    // Its commands are taken from the heir, where those that amend the hero's are complete.
    let mut lesson: CreatureFile = document::decode(table(&taught), findings)?;
    let own = lesson.commands.take();
    for (key, command) in Table::entries(&heir.file.commands) {
        if Table::keys(&own)
            .any(|own| own == key.text() || command.name.as_ref().is_some_and(|it| it.text() == own))
        {
            Table::put(&mut lesson.commands, key.clone(), command.clone());
        }
    }
    Some(lesson)
}

/// What could go wrong only for a hero who holds several.
pub fn check_together<'a>(
    items: impl IntoIterator<Item = &'a Item>,
    hero: &Definition,
    findings: &mut Findings,
) {
    let mut traits: HashSet<&str> = hero.values().map(|(name, _)| name).collect();
    let mut keys = HashMap::new();
    for item in items {
        traits.extend(item.gain.iter().map(|(name, _)| name.as_str()));
        if traits.len() > STATS.len() + limits::TRAITS {
            findings.add(item.id.blame(CampaignProblem::TooManyGains));
            return;
        }
        for (key, name) in Table::entries(&item.lesson.commands)
            .filter_map(|(key, it)| Some((key.text(), it.name.as_ref()?)))
        {
            let first = *keys.entry(name.text()).or_insert(key);
            if first != key {
                findings.add(name.blame(CreatureProblem::DuplicateCommandName(
                    first.into(),
                    key.into(),
                    name.text().into(),
                )));
            }
        }
    }
}
