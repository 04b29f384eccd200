//! `hint`: the command to play now, with its reason.

use serde_json::json;

use crate::combat::{Order, Position};
use crate::diagnostic::Error;
use crate::odds::{Advice, Basis, Grounds, Memory, OddsBudget};
use crate::page::Tone;
use crate::session::Report;
use crate::sim::{at_least, at_most};
use crate::watch::Watch;

pub fn hint(position: &Position, memory: &Memory, watch: &dyn Watch) -> Result<Report, Error> {
    let advice = Advice::new(position, memory, OddsBudget::HINT, watch)?;
    let command = position.command(advice.order);
    let reason =
        if command.is_waiting() { "there is nothing else to do".to_owned() } else { reason(&advice.grounds) };
    Ok(recommend(position, advice.order, &reason))
}

pub fn recommend(position: &Position, order: Order, reason: &str) -> Report {
    let (command, shown) = (position.command(order), position.line(order));
    let mut line = Tone::Plain.of("Try ").and(Tone::Key, &shown);
    if command.name != command.line() {
        line = line.plain(" ").and(Tone::Strong, position.describe(order));
    }
    Report {
        page: line.plain(format_args!(": {reason}.")).into(),
        json: json!({ "move": shown, "key": command.key, "name": command.name, "reason": reason }),
    }
}

fn reason(grounds: &Grounds) -> String {
    match grounds {
        Grounds::Solved(win) => format!("it is best play, and your chance to win is {win}"),
        Grounds::AtLeast(low) => format!("it keeps your chance to win {}", at_least(*low)),
        Grounds::Hopeless { high: 0.0, rule } => format!("this fight cannot be won, but you can {rule}"),
        Grounds::Hopeless { high, rule } => format!("your chance to win is {}, so {rule}", at_most(*high)),
        Grounds::Tried { rule, record } => match record.basis {
            _ if record.is_unknown() => {
                format!("the end is too far off to see, and the plan that gets furthest is to {rule}")
            }
            Basis::Simulation { wins, .. } if wins.hits == 0 => {
                format!("a win is a long shot, and the most promising plan is to {rule}")
            }
            _ => format!("the best plan tried wins {record}, and it is to {rule}"),
        },
    }
}
