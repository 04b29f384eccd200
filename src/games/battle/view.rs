//! A battle as it stands.

use indexmap::IndexSet;
use serde::Serialize;

use super::parties::PartiesView;
use super::sheet;
use super::side::{Portrait, SideView, Threat, effects, intended};
use crate::combat::{Battle, Body, Ending, LinkedEffect, Position, Side};
use crate::page::{Align, Line, Page, Tone};
use crate::session::View;
use crate::sorting::Arrange;

/// Below this, a name gets a line to itself.
const ROOMY: usize = 64;
const BAR: usize = 16;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BattleView<'a> {
    turns: u64,
    hero: SideView<'a>,
    enemy: SideView<'a>,
    /// The hero's, then the foe's.
    portraits: [Portrait<'a>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<Threat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none", flatten)]
    parties: Option<PartiesView<'a>>,
    #[serde(skip)]
    must_wait: bool,
}

impl<'a> BattleView<'a> {
    pub fn new(battle: &'a Battle) -> Self {
        let position = battle.position();
        let is_on = position.outcome().is_none();
        let gone = |side| position.parting.filter(|ending| ending.side() == side).map(Ending::deed);
        Self {
            turns: battle.turns(),
            hero: SideView { gone: gone(Side::Hero), ..SideView::new(&position.hero) },
            enemy: SideView { gone: gone(Side::Enemy), ..SideView::new(&position.enemy) },
            portraits: [&position.hero, &position.enemy].map(Portrait::new),
            threat: is_on.then(|| Threat::new(position, position.enemy.place())).flatten(),
            parties: PartiesView::new(battle),
            ending: position.ending(),
            must_wait: is_on && position.must_wait().is_ok_and(|must| must),
        }
    }

    /// Each creature with its life and its traits.
    pub fn lives(&self, width: usize) -> Page {
        let (sides, mut page) = ([&self.hero, &self.enemy], Page::default());
        if let Some(parties) = &self.parties {
            page = parties.lives(width);
        } else if width >= ROOMY {
            page.table(
                [Align::Left, Align::Right, Align::Left],
                sides.map(|side| [side.life_bar(BAR), side.life(), side.label(side.name)]),
            );
        } else {
            for side in sides {
                page.hang(2, side.label(side.name))
                    .table([Align::Left; 2], [[side.life_bar(BAR), side.life()]]);
            }
        }
        page
    }
}

impl View for BattleView<'_> {
    fn page(&self, width: usize) -> Page {
        let mut page = self.lives(width);
        page.append(self.parties.as_ref().map(PartiesView::turn).unwrap_or_default());
        if let (Some(threat), None) = (&self.threat, &self.parties) {
            page.hang(8, Line::from("  ").and(Tone::Dim, "next: ").and(Tone::Notice, threat.words()));
        }
        if self.must_wait {
            page.hang(2, Line::from("  You can only ").and(Tone::Key, "wait").plain("."));
        }
        page
    }
}

/// What the effects in force do, and what the foes' intents are.
pub fn explanations(position: &Position) -> Page {
    let standing =
        || Side::BOTH.into_iter().flat_map(|side| position.standing(side)).map(|place| position.at(place));
    let mut in_force: Vec<&LinkedEffect> = standing().flat_map(effects).collect();
    in_force.arrange_by(|one, other| one.name.cmp(&other.name));
    in_force.dedup_by_key(|effect| effect.slot);
    let effects =
        in_force.iter().map(|it| [Tone::Magick.of(&it.name), sheet::effect(&it.name, &it.written).into()]);
    let intents = standing().filter(|_| position.outcome().is_none()).filter_map(intended);
    let intents: IndexSet<_> = intents.map(|it| (&it.name, sheet::about(&it.written))).collect();
    let intents = intents.into_iter().filter(|(_, about)| sheet::is_plain_words(about));
    let intents = intents.map(|(name, about)| [Tone::Notice.of(name), about.into()]);
    let mut page = Page::default();
    page.table([Align::Left; 2], effects.chain(intents));
    page
}
