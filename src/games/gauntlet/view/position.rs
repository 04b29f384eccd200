//! The few lines that follow every move.

use super::choices::{Offer, choices};
use crate::games::battle::preview;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::gauge;
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::{Run, Situation};
use crate::page::{Line, Page, Tone};
use crate::session::Topic;
use crate::text::{count, thousands};

pub fn page(run: &Run, width: usize) -> Page {
    let mut page = Page::default();
    let Some((path, encounter)) = run.challenge() else { return at_a_choice(run) };
    let board = encounter.game().page(Topic::Position, width);
    match (path, encounter) {
        (_, Encounter::Battle(game)) if run.outcome.is_none() => {
            page.append(board).hang(2, preview::keys(&game.battle))
        }
        (Path::Riddle { clue, .. }, _) => {
            page.hang(2, Line::from("The riddle: ").and(Tone::Notice, clue)).gap().append(board)
        }
        _ => page.append(board),
    };
    if let Some(left) = run.moves_left().filter(|_| run.outcome.is_none()) {
        page.say(Tone::Notice.of(format_args!("{} left.", count(left, "move"))));
    }
    page
}

fn at_a_choice(run: &Run) -> Page {
    let mut page = Page::default();
    let question = match run.situation {
        _ if run.outcome.is_some() => return page,
        Situation::Heroes => Tone::Strong.of("Who goes?"),
        Situation::Rewards(_) => Tone::Strong.of("Take one.").then(condition(run)),
        _ => heading(run).then(condition(run)),
    };
    page.hang(2, question);
    for (number, offer) in (1..).zip(choices(run)) {
        page.append(card(Line::from("  ").and(Tone::Key, number).plain(" "), &offer));
    }
    page
}

pub fn heading(run: &Run) -> Line {
    Tone::Strong.of(format_args!("Floor {} of {}", run.floor + 1, run.floors.len()))
}

fn condition(run: &Run) -> Line {
    let life = run.hero.life();
    gauge("life", life.now, life.full).plain(format_args!("  score\u{a0}{}", thousands(run.score)))
}

/// Two lines or so, the first after `label`.
fn card(label: Line, Offer { kind, name, facts, description }: &Offer) -> Page {
    let indent = label.width();
    let kind = if *kind == "hero" { String::new() } else { format!("{kind}: ") };
    let mut page = Page::default();
    let title = label.plain(kind).and(Tone::Strong, name);
    page.hang(indent, if facts.is_empty() { title } else { title.plain(format_args!(" ({facts})")) });
    if !description.is_empty() {
        page.hang(indent, Tone::Dim.of(" ".repeat(indent) + description));
    }
    page
}
