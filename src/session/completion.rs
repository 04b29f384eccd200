//! What Tab offers.

use clap::CommandFactory;

use super::language::Invocation;
use crate::text::fold;

#[derive(Default)]
pub struct Completions {
    /// The game's own words, and phrases of several.
    pub(super) moves: Vec<String>,
    pub(super) creatures: Vec<String>,
    pub(super) saves: Vec<String>,
}

impl Completions {
    /// Where the last word of `typed` starts, and what it might become.
    pub fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.rfind([' ', ',']).map_or(0, |gap| gap + 1);
        let (before, word) = typed.split_at(start);
        let grammar = Invocation::command();
        let command = before
            .split_whitespace()
            .find_map(|name| grammar.find_subcommand(name).filter(|_| name != "repeat"));
        let arguments = || {
            command
                .into_iter()
                .chain([&grammar])
                .flat_map(clap::Command::get_arguments)
                .filter(|it| !it.is_hide_set())
        };
        let values = |argument: &clap::Arg| {
            argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect()
        };
        let option = before.split_whitespace().next_back().and_then(|last| last.strip_prefix("--"));
        let option = arguments()
            .find(|it| option.is_some() && it.get_long() == option && it.get_action().takes_values());

        let mut candidates: Vec<String> = match (command.map(clap::Command::get_name), option) {
            _ if word.starts_with('-') => {
                arguments().filter_map(|it| Some(format!("--{}", it.get_long()?))).collect()
            }
            (_, Some(option)) if option.get_long() != Some("extends") => values(option),
            (Some("battle" | "sim" | "odds" | "show" | "new"), _) => {
                self.creatures.iter().map(|name| name.replace(' ', "")).collect()
            }
            (Some("load" | "save"), _) => self.saves.clone(),
            (Some("help"), _) => Invocation::names().to_vec(),
            (Some("auto"), _) => self.moves.iter().cloned().chain(["random".into(), "best".into()]).collect(),
            (Some(_), _) => arguments()
                .filter(|it| it.is_positional())
                .flat_map(|it| -> Vec<String> { values(it) })
                .collect(),
            (None, _) => {
                let phrases = self.moves.iter().chain(Invocation::names());
                let next_word = |phrase: &String| {
                    Some(phrase.strip_prefix(before.trim_start())?.split(' ').next()?.to_owned())
                };
                phrases.filter_map(next_word).collect()
            }
        };
        candidates.retain(|candidate| fold(candidate).starts_with(&fold(word)));
        candidates.sort();
        candidates.dedup();
        (start, candidates)
    }
}

#[cfg(test)]
mod tests {
    use super::Completions;

    #[test]
    fn each_place_in_a_line_has_its_own_candidates() {
        let list = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        let completions = Completions {
            moves: list(&["bomb", "go north"]),
            creatures: list(&["Rabbit", "Teeth Deer"]),
            saves: list(&["tuesday"]),
        };
        for (typed, expected) in [
            ("b", &["battle", "bomb"][..]),
            ("go n", &["north"]),
            ("battle Rabbit,te", &["TeethDeer"]),
            ("sim --str", &["--strategy"]),
            ("hangman --difficulty e", &["easy"]),
            ("resume p", &["puzzle"]),
            ("load ", &["tuesday"]),
        ] {
            assert_eq!(completions.complete(typed).1, expected, "{typed}");
        }
    }
}
