//! `hint`: the command to play now, with its reason.

use serde_json::json;

use super::problem::BattleProblem;
use crate::combat::{Body, Creature, Position};
use crate::diagnostic::Error;
use crate::odds::{Advice, Grounds, OddsBudget};
use crate::page::Tone;
use crate::session::Report;
use crate::sim::percent;
use crate::watch::Watch;

pub fn hint(position: &Position, watch: &dyn Watch) -> Result<Report, Error> {
    let Some(advice) = Advice::new(position, OddsBudget::HINT, watch)? else {
        return Err(BattleProblem::NoUsableCommand(position.hero.name().into()).into());
    };
    let command = &position.hero.species().commands[advice.command];
    let reason =
        if command.is_waiting() { "there is nothing else to do".to_owned() } else { reason(&advice.grounds) };
    let shown = if command.is_waiting() { command.name.clone() } else { command.key.into() };
    let mut line = Tone::Plain.of("Try ").and(Tone::Key, &shown);
    if command.name != shown {
        line = line.plain(" ").and(Tone::Strong, &command.name);
    }
    Ok(Report {
        page: line.plain(format_args!(": {reason}.")).into(),
        json: json!({ "key": command.key, "name": command.name, "reason": reason }),
    })
}

fn reason(grounds: &Grounds) -> String {
    match grounds {
        Grounds::Solved(win) => format!("it is best play, and your chance to win is {win}"),
        Grounds::Proved(low) => {
            format!("it is best play, and your chance to win is at least {}", percent(*low))
        }
        Grounds::AtLeast(low) => format!("it keeps your chance to win at {} or more", percent(*low)),
        Grounds::Hopeless { win, rule } => format!("your chance to win is {win}, so {rule}"),
        Grounds::Tried { rule, record } if record.hits == 0 => {
            format!("a win is a long shot, and the most promising plan is to {rule}")
        }
        Grounds::Tried { rule, record } => {
            format!("the best plan tried wins {}, and it is to {rule}", percent(record.value()))
        }
    }
}
