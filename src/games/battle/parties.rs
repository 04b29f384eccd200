//! Two parties as they stand, a row for each place. A crowd is summarised.

use indexmap::IndexMap;
use serde::Serialize;

use super::preview::{self, Preview};
use super::side::{Portrait, SideView, Threat};
use crate::combat::{Battle, Body, Ending, Melee, Place, Position, Side};
use crate::page::{Align, Line, Page, Tone};
use crate::text::{excerpt, thousands};

/// The most rows for one side.
const ROWS: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartiesView<'a> {
    heroes: Vec<MemberView<'a>>,
    enemies: Vec<MemberView<'a>>,
    /// The labels of those who have yet to act in this round, the mover first.
    order: Vec<String>,
    #[serde(skip)]
    battle: &'a Battle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MemberView<'a> {
    /// From 1.
    place: usize,
    /// Its name, told apart from its namesakes.
    label: String,
    #[serde(flatten)]
    creature: SideView<'a>,
    /// Once it is out: `died`, `left`, `yielded` or `spared`.
    fate: Option<&'static str>,
    to_move: bool,
    /// The traits that are worth a glance: effects, supplies, and whatever has changed.
    shown: Vec<&'a str>,
    /// For a foe that shows its intent, and has yet to act in this round.
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<Threat>,
    portrait: Portrait<'a>,
}

impl<'a> PartiesView<'a> {
    /// Nothing for a duel.
    pub fn new(battle: &'a Battle) -> Option<Self> {
        let (position, melee) = (battle.position(), battle.position().melee.as_ref()?);
        let [heroes, enemies] = Side::BOTH
            .map(|side| position.places(side).map(|place| MemberView::new(position, melee, place)).collect());
        let order = melee.still_to_act().map(|place| position.name_at(place)).collect();
        Some(Self { heroes, enemies, order, battle })
    }

    pub fn lives(&self, width: usize) -> Page {
        use Align::{Left, Right};
        let (mut page, bar) = (Page::default(), (width / 8).min(10));
        let gap = Default::default();
        let all = rows(&self.heroes, bar).into_iter().chain([gap]).chain(rows(&self.enemies, bar));
        page.table([Right, Left, Right, Left], all);
        page
    }

    /// Who is to move, and with what.
    pub fn turn(&self) -> Page {
        let mut page = Page::default();
        let [mover, later @ ..] = &self.order[..] else { return page };
        let then = match later {
            [] => String::new(),
            [next] => format!(", then {next}"),
            [next, after] => format!(", then {next} and {after}"),
            [next, after, more @ ..] => format!(", then {next} and {after}, with {} to follow", more.len()),
        };
        let round = Line::from(format!("Round {}: ", thousands(self.battle.turns() + 1)));
        page.hang(2, round.and(Tone::Strong, mover).plain(" to move").and(Tone::Dim, then));
        page.hang(2, preview::keys(&Preview::all(self.battle)));
        page
    }
}

impl<'a> MemberView<'a> {
    fn new(position: &'a Position, melee: &Melee, place: Place) -> Self {
        let (array, fate) = (position.at(place), melee.record(place).fate);
        let mut creature =
            SideView { gone: fate.filter(|it| !it.is_a_death()).map(Ending::deed), ..SideView::new(array) };
        let costs = || array.species().commands.iter().flat_map(|it| it.action.costs());
        creature.marks.retain(|&(tone, name, value)| {
            let has_changed =
                array.cast().slots.get(name).is_some_and(|slot| array.get(slot.start()) != value);
            fate.is_none() && (tone == Tone::Magick || has_changed || costs().any(|cost| cost.name == name))
        });
        let is_to_come = place.side() == Side::Enemy && melee.still_to_act().any(|it| it == place);
        Self {
            place: place.number(),
            label: position.name_at(place),
            shown: creature.marks.iter().map(|&(_, name, _)| name).collect(),
            creature,
            fate: fate.map(Ending::deed),
            to_move: melee.mover() == Some(place),
            threat: is_to_come.then(|| Threat::new(position, place)).flatten(),
            portrait: Portrait::new(array),
        }
    }

    fn row(&self, bar: usize) -> [Line; 4] {
        let number = Tone::Notice.of(if self.to_move { "> " } else { "" }).and(Tone::Key, self.place);
        let mut label = self.creature.label(&excerpt(&self.label));
        if let Some(threat) = &self.threat {
            label = label.and(Tone::Dim, "  next: ").and(Tone::Notice, threat.words());
        }
        let row = [number, self.creature.life_bar(bar), self.creature.life(), label];
        if self.fate.is_some() { row.map(|cell| Tone::Dim.of(cell)) } else { row }
    }
}

/// In a crowd the fallen are only counted, and then namesakes share a row.
fn rows(members: &[MemberView], bar: usize) -> Vec<[Line; 4]> {
    if members.len() <= ROWS {
        return members.iter().map(|member| member.row(bar)).collect();
    }
    let standing = Vec::from_iter(members.iter().filter(|member| member.fate.is_none()));
    let mut groups: IndexMap<(&str, usize), Vec<&MemberView>> = IndexMap::new();
    for &member in &standing {
        let is_apart = member.to_move || standing.len() < ROWS;
        groups
            .entry((member.creature.name, if is_apart { member.place } else { 0 }))
            .or_default()
            .push(member);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    if let Some(mover) = groups.iter().position(|group| group[0].to_move).filter(|&it| it >= ROWS - 1) {
        groups.swap(ROWS - 2, mover);
    }
    let unseen: usize = groups.drain(groups.len().min(ROWS - 1)..).map(|group| group.len()).sum();
    let rest = [(unseen, "more"), (members.len() - standing.len(), "out")];
    let rest = Vec::from_iter(
        rest.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}")),
    );
    let rest = (!rest.is_empty()).then(|| {
        [
            Line::default(),
            Line::default(),
            Line::default(),
            Tone::Dim.of(format_args!("and {}", rest.join(", and "))),
        ]
    });
    groups.iter().map(|group| row_of(group, bar)).chain(rest).collect()
}

fn row_of(namesakes: &[&MemberView], bar: usize) -> [Line; 4] {
    let [first, .., last] = namesakes else { return namesakes[0].row(bar) };
    let sum = |figure: fn(&SideView) -> i64| {
        namesakes.iter().fold(0, |sum, it| figure(&it.creature).saturating_add(sum))
    };
    let all =
        SideView { life: sum(|it| it.life), start_life: sum(|it| it.start_life), ..SideView::default() };
    let mut label =
        Tone::Strong.of(excerpt(first.creature.name)).plain(format_args!(" ×{}", namesakes.len()));
    if let Some(weakest) = namesakes
        .iter()
        .filter(|it| it.creature.life < it.creature.start_life)
        .min_by_key(|it| it.creature.life)
    {
        label = label.and(
            Tone::Dim,
            format_args!("  number {} has {} life", weakest.place, thousands(weakest.creature.life)),
        );
    }
    let stand_together = last.place - first.place + 1 == namesakes.len();
    let places = if stand_together {
        format!("{}-{}", first.place, last.place)
    } else {
        format!("{}…", first.place)
    };
    [Tone::Key.of(places), all.life_bar(bar), all.life(), label]
}
