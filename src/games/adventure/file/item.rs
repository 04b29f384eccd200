//! Reads `[items]`.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::bestiary::Bestiary;
use super::problem::WorldProblem;
use super::{TOP_KEYS, flag, name, prose};
use crate::creature::{Command, CreatureProblem, Definition, STATS};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::document::{Fields, Node};
use crate::formula::{Formula, spell_word};
use crate::games::adventure::world::Item;
use crate::limits;
use crate::text::{closest, excerpt};

/// As the file names it, and as it is.
type NamedHero = (Passage, Arc<Definition>);

pub fn read_all(
    entries: Vec<(Passage, Node)>,
    hero: Option<&NamedHero>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Item> {
    let items: Vec<Item> =
        entries.into_iter().map(|(id, node)| read(id, node, hero, bestiary, findings)).collect();
    if let Some((_, hero)) = hero {
        check_together(&items, hero, findings);
    }
    items
}

fn read(
    id: Passage,
    node: Node,
    hero: Option<&NamedHero>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Item {
    let mut fields = Fields::of(node, findings);
    let name = fields.take("name", |node| name(&node)).unwrap_or_else(|| id.text().to_owned());
    let description = prose(&mut fields, "description");
    let mut gains = fields.take("gain", Node::into_table).unwrap_or_default();
    let commands = fields.node("commands");
    fields.finish(&TOP_KEYS);

    let mut gain = Vec::new();
    gains.retain(|(key, node)| {
        let Some(amount) = findings.keep(amount(node)) else { return false };
        gain.push((spell_word(key.text()), amount));
        hero.is_some_and(|(_, hero)| hero.value(&spell_word(key.text())).is_none())
    });
    let mut learnt = Vec::new();
    if let Some((name, hero)) = hero.filter(|_| commands.is_some() || !gains.is_empty()) {
        learnt = lessons(&id, name, gains.clone(), commands, bestiary, findings);
        let slips = gains.iter().take(limits::TRAITS).filter_map(|(key, _)| slip(key, hero, &learnt));
        slips.for_each(|warning| findings.add(warning));
    }
    Item { flag: flag("has", &id), id, name, description, gain, commands: learnt }
}

fn amount(node: &Node) -> Result<i64, Error> {
    let formula = Formula::parse_without_dice(node.number_or_text()?, "what an item gives")?;
    formula.compute(|name| Err(name.passage.blame(WorldProblem::NameInGain(excerpt(&name.path)))))
}

/// A new trait that none of the item's commands spends may be an old one misspelt.
fn slip(key: &Passage, hero: &Definition, commands: &[(char, Command)]) -> Option<Diagnostic> {
    let mut changes = commands.iter().flat_map(|(_, command)| command.changes());
    if changes.any(|(_, name, _)| name.text() == spell_word(key.text())) {
        return None;
    }
    let meant = closest(key.text(), hero.values().map(|(known, _)| known))?;
    Some(key.blame(WorldProblem::GivesNewTrait(excerpt(key.text()), meant.into())))
}

/// An item's commands and new traits are read as an heir of the hero that has just those. They get
/// the checks of a creature file, and cannot come to depend on another item.
fn lessons(
    id: &Passage,
    hero: &Passage,
    traits: Vec<(Passage, Node)>,
    commands: Option<Node>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<(char, Command)> {
    let keys: Vec<String> = (commands.iter().flat_map(|node| node.clone().into_table()).flatten())
        .map(|(key, _)| key.text().to_owned())
        .collect();
    let fields =
        [("name", hero.into()), ("extends", hero.into()), ("traits", Node::table(id.span(), traits))];
    let fields = fields.into_iter().chain(commands.map(|node| ("commands", node)));
    let heir =
        Node::table(id.span(), fields.map(|(key, node)| (Passage::new(key, id.span()), node)).collect());
    let for_an_item = |mut error: Diagnostic| {
        error.help = error.advice().map(|help| help.replace("under [traits]", "in this item's `gain`"));
        error
    };
    let heir = findings.keep(bestiary.add_nameless(heir).map_err(|error| error.map(for_an_item)));
    let all = heir.iter().flat_map(|heir| heir.commands());
    all.filter(|(key, _)| keys.contains(&key.to_string()))
        .map(|(key, command)| (key, command.clone()))
        .collect()
}

/// What could go wrong only for a hero who holds several.
fn check_together(items: &[Item], hero: &Definition, findings: &mut Findings) {
    let mut traits: HashSet<&str> = hero.values().map(|(name, _)| name).collect();
    let mut keys = HashMap::new();
    for item in items {
        traits.extend(item.gain.iter().map(|(name, _)| name.as_str()));
        if traits.len() > STATS.len() + limits::TRAITS {
            findings.add(item.id.blame(WorldProblem::TooManyGains));
            return;
        }
        for (key, name) in item.commands.iter().filter_map(|(key, it)| Some((key, it.name.as_ref()?))) {
            let first = *keys.entry(name.text()).or_insert(key);
            if first != key {
                findings.add(name.blame(CreatureProblem::DuplicateCommandName(
                    *first,
                    *key,
                    name.text().into(),
                )));
            }
        }
    }
}
