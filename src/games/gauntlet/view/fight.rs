//! The fight screen: all that a turn is decided by, in 80 columns and under 24 lines.

use serde::Serialize;

use crate::combat::{Battle, Body, Referee};
use crate::games::battle::outlook::{Outlook, Verdict, later_intents};
use crate::games::battle::preview::Preview;
use crate::games::battle::{BattleView, Threat};
use crate::games::gauntlet::course::RewardKind;
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::Run;
use crate::page::{Align, Line, Page, Tone};
use crate::text::thousands;

/// With no more moves than this, an explanation may take a second line.
const FEW: usize = 6;
const NARROWEST_NOTE: usize = 30;
/// What wrapping may leave unused at the end of a line.
const LONG_WORD: usize = 10;
/// More moves than this go in two columns, without their explanations.
const TALLEST: usize = 10;
const TWO_COLUMNS: usize = 72;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FightView<'a> {
    /// The foe's, or its party's.
    rule: &'a str,
    /// What follows the `threat`, as far as that is certain.
    later: Vec<Threat>,
    relics: Vec<Relic<'a>>,
    moves: Vec<MoveRow>,
    #[serde(skip)]
    next: Option<Threat>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Relic<'a> {
    name: &'a str,
    help: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MoveRow {
    #[serde(rename = "move")]
    line: String,
    /// Nothing, if it is refused.
    leaves: Option<Outlook>,
    #[serde(skip)]
    label: Line,
    #[serde(skip)]
    note: Line,
}

impl<'a> FightView<'a> {
    pub fn new(run: &'a Run, path: &'a Path, battle: &'a Battle) -> Self {
        let (position, is_on) = (battle.position(), run.outcome.is_none());
        let front = &position.enemy.species().definition;
        let party = match path {
            Path::Fight(_, foes) if !position.is_a_duel() => foes.members()[0].definition.description(),
            _ => None,
        };
        let held = run.items.iter().map(|&item| run.reward(item)).filter(|it| it.kind() == RewardKind::Relic);
        Self {
            rule: party.or(front.description()).unwrap_or_default(),
            next: (is_on && position.is_a_duel())
                .then(|| Threat::new(position, position.enemy.place()))
                .flatten(),
            later: if is_on { later_intents(position) } else { Vec::new() },
            relics: held.map(|it| Relic { name: it.item.id.text(), help: &it.help }).collect(),
            moves: if is_on { rows(battle) } else { Vec::new() },
        }
    }

    pub fn page(&self, heading: Line, battle: &BattleView, width: usize) -> Page {
        let mut page = Page::default();
        if self.moves.is_empty() {
            return battle.lives(width);
        }
        page.hang(2, heading);
        if !self.rule.is_empty() {
            page.hang(2, format!("  {}", self.rule));
        }
        page.append(battle.lives(width));
        // The members of a party have their next moves beside them.
        let next = self.next.iter().map(|it| Tone::Dim.of("next: ").and(Tone::Notice, it.words()));
        let intents = next.chain(self.later.iter().map(|it| Tone::Dim.of("then: ").plain(it.words())));
        if let Some(intents) = intents.reduce(|line, intent| line.plain("   ").then(intent)) {
            page.hang(8, Line::from("  ").then(intents));
        }
        if !self.relics.is_empty() {
            let names = Vec::from_iter(self.relics.iter().map(|relic| relic.name));
            page.hang(10, Line::from("  ").and(Tone::Dim, "relics: ").and(Tone::Magick, names.join(", ")));
        }
        page.append(self.table(width));
        page
    }

    fn table(&self, width: usize) -> Page {
        let heading =
            [Tone::Dim.of("would leave"), Tone::Dim.of("you"), Tone::Dim.of("foe"), Line::default()];
        let is_split = self.moves.len() > TALLEST && width >= TWO_COLUMNS;
        let rows = Vec::from_iter(self.moves.iter().map(|row| row.cells(!is_split)));
        let widest =
            |column: usize| rows.iter().chain([&heading]).map(|row| row[column].width()).max().unwrap_or(0);
        let (widths, room) = ([0, 1, 2].map(widest), if is_split { width / 2 } else { width });
        let lay = |[label, own, foes, note]: [Line; 4]| {
            let line = Line::from("  ").then(label.padded(widths[0], Align::Left));
            let line = line.plain("  ").then(own.padded(widths[1], Align::Right));
            line.plain("  ").then(foes.padded(widths[2], Align::Right)).plain("  ").then(note)
        };
        let (indent, mut page) = (widths.iter().sum::<usize>() + 8, Page::default());
        if self.moves.len() <= FEW && indent + NARROWEST_NOTE <= width {
            for row in [heading].into_iter().chain(rows) {
                page.hang(indent, lay(row).cut(2 * width - indent - LONG_WORD));
            }
            return page;
        }
        let lay = |row: &[Line; 4]| lay(row.clone()).cut(room.max(TWO_COLUMNS / 2));
        let (left, right) = rows.split_at(if is_split { rows.len().div_ceil(2) } else { rows.len() });
        let mut right = is_split.then_some(&heading).into_iter().chain(right);
        for row in [&heading].into_iter().chain(left) {
            page.draw(
                right
                    .next()
                    .into_iter()
                    .fold(lay(row), |left, it| left.padded(room, Align::Left).then(lay(it))),
            );
        }
        page
    }
}

/// In the order of the hero's commands. Among parties, an aimed one has a row for each target.
fn rows(battle: &Battle) -> Vec<MoveRow> {
    let position = battle.position();
    let orders = Referee::new(position.cast()).main_orders(position).unwrap_or_default();
    let waiting = orders.iter().filter(|&&order| position.command(order).is_waiting());
    let mut rows = Vec::new();
    for preview in Preview::all(battle).into_iter().chain(waiting.map(|&order| Preview::new(battle, order))) {
        let own =
            Vec::from_iter(orders.iter().copied().filter(|order| order.command == preview.order.command));
        for &order in if own.len() > 1 { &own[..] } else { std::slice::from_ref(&preview.order) } {
            let (line, name) = (position.line(order), &position.command(order).name);
            let (label, note) = match &preview.refusal {
                Some(refusal) => (Tone::Dim.of(format_args!("{line} ({name})")), Tone::Dim.of(refusal)),
                None => {
                    let rises: String = preview.rises.iter().map(|rise| format!("{rise}  ")).collect();
                    let label = Tone::Key.of(&line).plain(if line == *name {
                        String::new()
                    } else {
                        format!(" {name}")
                    });
                    (label, Line::from(rises).and(Tone::Dim, preview.does()))
                }
            };
            let leaves = preview.refusal.is_none().then(|| Outlook::new(position, order)).flatten();
            rows.push(MoveRow { line, leaves, label, note });
        }
    }
    rows
}

impl MoveRow {
    fn cells(&self, has_room: bool) -> [Line; 4] {
        let note = if has_room { self.note.clone() } else { Line::default() };
        let Some(Outlook { life, enemy_life, enemy_lives, verdict }) = &self.leaves else {
            return [self.label.clone(), Line::default(), Line::default(), note];
        };
        let range = |&[least, most]: &[i64; 2]| match least == most {
            true => Tone::Strong.of(thousands(least)),
            false => Tone::Strong.of(format_args!("{}-{}", thousands(least), thousands(most))),
        };
        let mark = verdict.map(|verdict| {
            let tone = match verdict {
                Verdict::Loses | Verdict::MayLose => Tone::Bad,
                Verdict::Wins | Verdict::MayWin | Verdict::Fells => Tone::Good,
                Verdict::Draws => Tone::Notice,
            };
            tone.of(verdict.words().to_uppercase()).plain(if has_room { "  " } else { "" })
        });
        let each = enemy_lives.iter().map(range).reduce(|line, life| line.and(Tone::Dim, "/").then(life));
        [
            self.label.clone(),
            range(life),
            each.unwrap_or_else(|| range(enemy_life)),
            mark.unwrap_or_default().then(note),
        ]
    }
}
