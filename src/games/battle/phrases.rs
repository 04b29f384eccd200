//! Cuts a line into orders: `^^/ bomb`, or among parties `hit 2 mend Porter`.

use super::problem::BattleProblem;
use super::wording::{self, Wording};
use crate::combat::{Body, Creature, Position, Side, split_off_command};
use crate::diagnostic::Error;
use crate::text::fold;

/// All must be known to some hero before any is played.
pub fn phrases<'a>(line: &'a str, position: &Position) -> Result<Vec<&'a str>, Error> {
    let heroes = Vec::from_iter(position.species(Side::Hero));
    let is_known = |typed: &str| {
        position.find(typed).is_ok_and(|it| it.is_some())
            || heroes.iter().any(|hero| hero.find(typed).is_some())
    };
    let phrases = if position.is_a_duel() { commands(line) } else { orders(line, position, is_known) };
    let parts = |phrase| if position.is_a_duel() { (phrase, "") } else { split_off_command(phrase) };
    let is_anybody = |whom: &str| Side::BOTH.into_iter().any(|side| !position.called(whom, side).is_empty());
    let distinct: indexmap::IndexSet<(&str, &str)> = phrases.iter().copied().map(parts).collect();
    let is_wrong =
        |&(command, whom): &(&str, &str)| !is_known(command) || !whom.is_empty() && !is_anybody(whom);
    let Some((command, whom)) = distinct.into_iter().find(is_wrong) else { return Ok(phrases) };
    let offered = || position.hero.species().offered().map(|(_, command)| command);
    match wording::read(line, position) {
        Some(Wording::Command(word)) if position.is_a_duel() => Ok(vec![word]),
        _ if is_known(command) && wording::target(line, position).is_none() => {
            let own = offered().find(|it| it.written.answers_to(it.key, command));
            Err(position
                .nobody_called(whom, own.map_or(Side::Enemy, |it| it.side_reached(Side::Hero)))
                .into())
        }
        Some(Wording::Command(_) | Wording::LookAt(_)) => Ok(vec![line]),
        Some(Wording::Unarmed) => {
            Err(BattleProblem::WithWhat(offered().map(|it| format!("`{}`", it.name)).collect()).into())
        }
        None => {
            let (hero, keys) =
                (position.name_at(position.hero.place()), offered().map(|it| it.key.to_string()));
            Err(BattleProblem::NotACommand(
                if is_known(command) { whom } else { command }.into(),
                hero,
                keys.collect(),
            )
            .into())
        }
    }
}

/// The names, and each key by itself.
fn commands(line: &str) -> Vec<&str> {
    let words = line.split_whitespace();
    words
        .flat_map(|word| {
            let is_a_name = word.contains(char::is_alphanumeric);
            word.split_inclusive(move |_| !is_a_name)
        })
        .collect()
}

/// Each command with the words that follow it. A creature's name straight after a command is its target, even if
/// a command has that name too.
fn orders<'a>(line: &'a str, position: &Position, is_known: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let is_a_name =
        |word: &str| position.everywhere().any(|place| fold(position.at(place).name()) == fold(word));
    let (mut orders, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let (_, mut after) = split_off_command(rest);
        let mut is_bare = true;
        while !after.is_empty() {
            let (word, later) = split_off_command(after);
            if is_known(word) && !(is_bare && is_a_name(word)) {
                break;
            }
            (after, is_bare) = (later, false);
        }
        orders.push(rest[..rest.len() - after.len()].trim_end());
        rest = after;
    }
    orders
}
