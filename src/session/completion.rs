//! What Tab offers.

use super::command::{Entry, Operand};
use super::language::grammar;
use super::lines::quote;
use crate::text::fold;

const QUOTES: [char; 2] = ['"', '\''];

pub struct Completions {
    /// The game's own words, and phrases of several.
    pub moves: Vec<String>,
    pub creatures: Vec<String>,
    pub saves: Vec<String>,
}

impl Completions {
    /// Where the last word of `typed` starts, and what it might become.
    pub fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        let start = start_of_last_word(typed);
        let (before, word) = typed.split_at(start);
        let is_command = |entry: &&Entry| entry.name() != "repeat";
        let entry = before.split_whitespace().find_map(|name| Entry::find(name).filter(is_command));
        let grammar = grammar();
        let command = entry.and_then(|entry| grammar.find_subcommand(entry.name()));
        let arguments = || {
            command
                .into_iter()
                .chain([&grammar])
                .flat_map(clap::Command::get_arguments)
                .filter(|it| !it.is_hide_set())
        };
        let values = |argument: &clap::Arg| -> Vec<String> {
            argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect()
        };
        let option = before.split_whitespace().next_back().and_then(|last| last.strip_prefix("--"));
        let option = arguments()
            .find(|it| option.is_some() && it.get_long() == option && it.get_action().takes_values());

        let mut candidates: Vec<String> = match (entry, option) {
            _ if word.starts_with('-') => {
                arguments().filter_map(|it| Some(format!("--{}", it.get_long()?))).collect()
            }
            (_, Some(option)) if option.get_value_hint() != clap::ValueHint::Other => values(option),
            (Some(entry), _) => arguments()
                .filter(|it| it.is_positional())
                .flat_map(values)
                .chain(self.operands(entry.operand))
                .collect(),
            (None, _) => {
                let phrases = self.moves.iter().cloned().chain(self.operands(Operand::Command));
                let next_word = |phrase: String| {
                    Some(phrase.strip_prefix(before.trim_start())?.split(' ').next()?.to_owned())
                };
                phrases.filter_map(next_word).collect()
            }
        };
        let bare = |word: &str| fold(word).replace(QUOTES, "");
        candidates.retain(|candidate| bare(candidate).starts_with(&bare(word)));
        candidates.sort();
        candidates.dedup();
        (start, candidates)
    }

    fn operands(&self, operand: Operand) -> Vec<String> {
        match operand {
            Operand::Nothing => Vec::new(),
            Operand::Creature => self.creatures.iter().map(|name| quote(&name.replace(' ', ""))).collect(),
            Operand::Save => self.saves.iter().map(|name| quote(name)).collect(),
            Operand::Command => Entry::names().map(String::from).collect(),
            Operand::Move(more) => {
                self.moves.iter().cloned().chain(more.iter().map(|&it| it.to_owned())).collect()
            }
        }
    }
}

/// After the last space or comma that is not within quotes which a word has opened.
fn start_of_last_word(typed: &str) -> usize {
    let (mut start, mut open) = (0, None);
    for (at, character) in typed.char_indices() {
        match open {
            Some(quote) if character == quote => open = None,
            None if at == start && QUOTES.contains(&character) => open = Some(character),
            None if [' ', ','].contains(&character) => start = at + 1,
            _ => {}
        }
    }
    start
}
