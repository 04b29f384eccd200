//! Makes rewards of `[items]`, for each hero, since a command may build on the hero's own.

use std::collections::HashMap;
use std::sync::Arc;

use super::format::{RewardFile, tenure};
use super::outline::Outline;
use super::problem::CourseProblem;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::games::campaign::Bestiary;
use crate::games::campaign::item::{self, NamedHero};
use crate::games::campaign::reading::{Names, Paragraphs};
use crate::games::gauntlet::course::{Contender, Reward};
use crate::text::fold;

pub fn contenders(
    (names, heroes): (&[Passage], &[NamedHero]),
    items: Vec<(Passage, RewardFile)>,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Contender> {
    let mut contenders: Vec<Contender> = heroes
        .iter()
        .map(|(_, hero)| Contender { definition: hero.clone(), rewards: Vec::new(), burdens: Vec::new() })
        .collect();
    let outlines = Outline::of_each(heroes.iter().map(|(_, hero)| &**hero));
    let folded: Vec<String> = heroes.iter().map(|(name, _)| fold(name.text())).collect();
    for (id, written) in items {
        let owners = written.heroes.as_ref().and_then(|it| findings.keep(owners(it, names)));
        let suits = written.suits.as_ref().and_then(|it| findings.keep(self::owners(it, names)));
        let (errors, common, mut readings) = (findings.errors(), written.common(), HashMap::new());
        let words = common.words();
        for (place, hero) in heroes.iter().enumerate() {
            if owners.as_ref().is_some_and(|owners| !owners.contains(&folded[place])) {
                continue;
            }
            let reward = readings.entry(outlines[place].as_seen_by(&common, &words)).or_insert_with(|| {
                Arc::new(Reward {
                    item: item::read(id.clone(), written.common(), Some(hero), bestiary, findings),
                    description: Paragraphs::on_one_line(&written.description),
                    help: Paragraphs::or_empty(&written.help),
                    is_rare: written.rare.unwrap_or(false),
                    tenure: tenure(&written.level, &written.until),
                    suits: suits.iter().chain(&owners).flatten().cloned().collect(),
                })
            });
            contenders[place].rewards.push(reward.clone());
            // Its mistakes are likely to be the same for the next hero.
            if findings.errors() > errors {
                break;
            }
        }
    }
    for Contender { definition, rewards, .. } in &contenders {
        if findings.errors() == 0 {
            item::check_together(rewards.iter().map(|reward| &reward.item), definition, findings);
        }
    }
    contenders
}

/// The folded names of some of the heroes.
fn owners(Names(owners): &Names, heroes: &[Passage]) -> Result<Vec<String>, Diagnostic> {
    let find = |owner: &Passage| match fold(owner.text()) {
        folded if heroes.iter().any(|hero| fold(hero.text()) == folded) => Ok(folded),
        _ => Err(owner
            .blame(CourseProblem::UnknownHero(owner.text().into()))
            .suggest(owner.text(), heroes.iter().map(Passage::text))),
    };
    owners.iter().map(find).collect()
}
