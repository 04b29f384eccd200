//! Commands as a player of text adventures would put them: `throw bomb`, `kill goose with sword`, `x goose`.

use crate::combat::{Battle, Creature};
use crate::text::fold;

const ATTACKS: [&str; 9] = ["attack", "fight", "kill", "hit", "strike", "stab", "slay", "smite", "kick"];
const USES: [&str; 12] =
    ["use", "throw", "swing", "eat", "drink", "cast", "play", "fire", "try", "with", "wield", "hurl"];
const LOOKS: [&str; 5] = ["x", "examine", "inspect", "look", "l"];

pub enum Wording<'a> {
    /// The word that names it.
    Command(&'a str),
    /// It is an attack, and says not what with.
    Unarmed,
    LookAtFoe,
}

pub fn read<'a>(line: &'a str, battle: &Battle) -> Option<Wording<'a>> {
    let mut words = line.split_whitespace().map(|word| word.trim_end_matches(['.', ',', '!']));
    let (verb, rest): (String, Vec<&str>) = (words.next()?.to_lowercase(), words.collect());
    let foe = fold(battle.enemy().name());
    let is_foe = |word: &&str| {
        ["foe", "enemy"].contains(word) || word.len() > 2 && *word != "the" && foe.contains(&fold(word))
    };
    if LOOKS.contains(&&*verb) {
        return rest.last().is_some_and(is_foe).then_some(Wording::LookAtFoe);
    }
    let is_command = |word: &&str| battle.find(word).is_ok_and(|place| place.is_some());
    let singular =
        |word: &&'a str| [*word, word.strip_suffix('s').unwrap_or(word)].into_iter().find(is_command);
    let is_attack = ATTACKS.contains(&&*verb);
    // The command may be the verb itself, as in `bomb the dragon`.
    let named =
        line.split_whitespace().next().filter(|first| is_command(first) && rest.last().is_some_and(is_foe));
    let used = rest.iter().rev().find_map(singular).filter(|_| is_attack || USES.contains(&&*verb));
    used.or(named).map(Wording::Command).or((is_attack || USES.contains(&&*verb)).then_some(Wording::Unarmed))
}
