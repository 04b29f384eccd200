//! What a run has come to: its build, its ending, and a digest to share.

use super::choices::reward;
use crate::combat::{Creature, Ending};
use crate::diagnostic::Error;
use crate::games::campaign::view::{prose, sheet};
use crate::games::campaign::{Encounter, Level};
use crate::games::gauntlet::course::{RewardKind, StatedRule};
use crate::games::gauntlet::problem::GauntletProblem;
use crate::games::gauntlet::run::Run;
use crate::outcome::Outcome;
use crate::page::{Align, Line, Page, Tone};
use crate::text::{count, list, thousands};

const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn build(run: &Run) -> Result<Page, Error> {
    if !run.has_begun() {
        return Err(GauntletProblem::NoBuild.into());
    }
    let mut page = sheet(&run.hero, &run.fighter(), run.challenge().map(|(_, encounter)| encounter));
    let others = run.items.iter().map(|&item| run.reward(item)).filter(|it| it.kind() != RewardKind::Command);
    if others.clone().next().is_some() {
        page.say(
            Tone::Dim
                .of("Those are the bare numbers. In a fight, the lives beside each move count these too:"),
        );
    }
    page.table([Align::Left; 2], others.map(reward).map(|it| [Tone::Magick.of(it.name), it.facts.into()]));
    Ok(page)
}

pub fn ending(run: &Run) -> Page {
    let floor = format!("floor {} of {}", run.floor + 1, run.floors.len());
    let lost = |how: String| Page::from(Tone::Bad.of("You lose.").plain(format_args!(" {how}")));
    let mut page = match run.challenge().filter(|_| run.hero.life().now == 0 || run.stopper().is_some()) {
        _ if run.outcome == Some(Outcome::Won) => {
            let mut page = prose(&run.course.ending);
            page.say(Tone::Good.of("You win!"));
            page
        }
        Some(_) if run.stopper().is_some_and(Ending::is_a_draw) => {
            lost(format!("A draw will not do on {floor}: that fight had to be won."))
        }
        Some((_, Encounter::Battle(battle))) => {
            let foe = &battle.position().enemy;
            lost(format!("{} keeps {floor}, with {} life to spare.", foe.name(), thousands(foe.life())))
        }
        Some(_) => lost(format!("You staked your life on {floor}, and the bet was taken.")),
        None => lost(format!("You retire on {floor}, to keep bees.")),
    };
    let items = run.items.iter().map(|&item| run.reward(item).item.id.text());
    let items = if run.items.is_empty() { "nothing".to_owned() } else { list(items, "and") };
    let rows = [
        ("Build", Line::from(format!("{}, with {items}", run.contender().definition.name))),
        ("Life", trail(run).into()),
        ("Score", Tone::Strong.of(thousands(run.score))),
        ("Seed", run.seed.to_string().into()),
    ];
    page.table([Align::Left; 2], rows.map(|(label, line)| [Tone::Dim.of(label), line]));
    let level = run.course.level;
    match run.course.next_rule() {
        _ if run.outcome != Some(Outcome::Won) => {}
        Some(StatedRule { rule, .. }) => {
            page.say(Tone::Key.of("`next`").plain(format_args!(" plays level {}. {rule}", level + 1)));
        }
        None if level > 0 && level == run.course.rules.len() => {
            _ = page.say(Tone::Good.of("There is no level above this one."))
        }
        None => {}
    }
    page
}

pub fn digest(run: &Run) -> String {
    let reach = match run.outcome {
        Some(Outcome::Won) => "reached the top".to_owned(),
        _ if run.hero.life().now > 0 && run.stopper().is_none() => {
            format!("retired on floor {}", run.floor + 1)
        }
        _ => format!("fell on floor {} of {}", run.floor + 1, run.floors.len()),
    };
    let twist =
        run.course.twist.as_ref().map(|twist| format!(" (level {}, {})", run.course.level, twist.name));
    let (hero, score) = (&run.contender().definition.name, count(run.score, "point"));
    format!("{hero}{} {reach}: {score}\n{}", twist.unwrap_or_default(), trail(run))
}

/// The hero's life after each floor, with a gap between acts.
fn trail(run: &Run) -> String {
    let mark = |floor: usize| match run.trail.get(floor) {
        None => '·',
        Some(Level { now: 0, .. }) => 'x',
        Some(&Level { now, full }) => HEIGHTS[(now as f64 / full as f64 * 7.0) as usize],
    };
    let floors: Vec<_> =
        run.floors.iter().enumerate().map(|(number, floor)| (floor.act, mark(number))).collect();
    let acts = floors.chunk_by(|one, other| one.0 == other.0);
    acts.map(|act| act.iter().map(|(_, mark)| mark).collect::<String>()).collect::<Vec<_>>().join(" ")
}
