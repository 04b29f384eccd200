//! Reads `[items]`, once for each hero, since a command may build on the hero's own.

use super::TOP_KEYS;
use super::problem::CourseProblem;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Fields, Node};
use crate::games::campaign::Bestiary;
use crate::games::campaign::item::{self, NamedHero};
use crate::games::campaign::reading::{prose, texts};
use crate::games::gauntlet::course::{Contender, Reward};
use crate::text::fold;

pub fn contenders(
    names: &[Passage],
    items: Vec<(Passage, Node)>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Contender> {
    let heroes: Vec<NamedHero> =
        names.iter().filter_map(|name| Some((name.clone(), bestiary.hero(name, findings)?))).collect();
    let mut contenders: Vec<Contender> =
        heroes.iter().map(|(_, hero)| Contender { definition: hero.clone(), rewards: Vec::new() }).collect();
    for (id, node) in items {
        let owners = node.get("heroes").and_then(|node| findings.keep(owners(node, names)));
        let is_for =
            |name: &Passage| owners.as_ref().is_none_or(|owners| owners.contains(&fold(name.text())));
        let errors = findings.errors();
        for (hero, contender) in heroes.iter().zip(&mut contenders).filter(|((name, _), _)| is_for(name)) {
            contender.rewards.push(read(id.clone(), node.clone(), hero, bestiary, findings));
            // Its mistakes are likely to be the same for the next hero.
            if findings.errors() > errors {
                break;
            }
        }
    }
    for Contender { definition, rewards } in &contenders {
        if findings.errors() == 0 {
            item::check_together(rewards.iter().map(|reward| &reward.item), definition, findings);
        }
    }
    contenders
}

/// The folded names of those who may be offered an item.
fn owners(node: &Node, heroes: &[Passage]) -> Result<Vec<String>, Diagnostic> {
    let find = |owner: Passage| match fold(owner.text()) {
        folded if heroes.iter().any(|hero| fold(hero.text()) == folded) => Ok(folded),
        _ => Err(owner
            .blame(CourseProblem::UnknownHero(owner.text().into()))
            .suggest(owner.text(), heroes.iter().map(Passage::text))),
    };
    texts(node.clone())?.into_iter().map(find).collect()
}

fn read(
    id: Passage,
    node: Node,
    hero: &NamedHero,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Reward {
    let mut fields = Fields::of(node, findings);
    let item = item::read(id, &mut fields, Some(hero), bestiary);
    let (help, is_rare) = (prose(&mut fields, "help"), fields.take("rare", |node| node.boolean()));
    let description = prose(&mut fields, "description").replace('\n', " ");
    fields.node("heroes");
    fields.finish(&TOP_KEYS);
    Reward { item, description, help, is_rare: is_rare.unwrap_or(false) }
}
