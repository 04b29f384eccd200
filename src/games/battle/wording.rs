//! Commands as a player of text adventures would put them: `throw bomb`, `kill goose with sword`, `x goose`.

use crate::combat::{Creature, Place, Position, Side};
use crate::games::verbs::{self, BattleVerb};
use crate::text::fold;

pub enum Wording<'a> {
    /// The word that names it.
    Command(&'a str),
    /// It is an attack, and says not what with.
    Unarmed,
    LookAt(Place),
}

pub fn read<'a>(line: &'a str, position: &Position) -> Option<Wording<'a>> {
    let mut words = words(line).into_iter();
    let (verb, rest) = (verbs::in_battle(&words.next()?.to_lowercase()), Vec::from_iter(words));
    let foe = fold(position.enemy.name());
    let is_foe = |word: &&str| {
        ["foe", "enemy"].contains(word) || word.len() > 2 && *word != "the" && foe.contains(&fold(word))
    };
    let is_command = |word: &&str| position.find(word).is_ok_and(|place| place.is_some());
    // The command may be the verb itself, as in `bomb the dragon`.
    let named =
        line.split_whitespace().next().filter(|first| is_command(first) && rest.last().is_some_and(is_foe));
    if verb == Some(BattleVerb::Look) && named.is_none() {
        let front = position.standing(Side::Enemy).first().filter(|_| rest.last().is_some_and(is_foe));
        return target(line, position).or(front).map(Wording::LookAt);
    }
    let singular =
        |word: &&'a str| [*word, word.strip_suffix('s').unwrap_or(word)].into_iter().find(is_command);
    let is_a_use = verb == Some(BattleVerb::Use);
    let used = rest.iter().rev().find_map(singular).filter(|_| is_a_use);
    used.or(named).map(Wording::Command).or(is_a_use.then_some(Wording::Unarmed))
}

/// The member of a party that is named after the verb, by two words or else by one. Foes come first.
pub fn target(line: &str, position: &Position) -> Option<Place> {
    if position.is_a_duel() {
        return None;
    }
    let words = words(line).split_off(1);
    let names = words.windows(2).chain(words.windows(1)).map(|name| name.join(" "));
    let mut called =
        names.flat_map(|name| [Side::Enemy, Side::Hero].map(|side| position.called(&name, side))).flatten();
    called.find(|&place| position.standing(place.side()).has(place))
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().map(|word| word.trim_end_matches(['.', ',', '!'])).collect()
}
