//! A command with all that follows it by `then`, laid out flat.

use super::file::Command;
use super::problem::CreatureProblem;
use crate::diagnostic::Diagnostic;
use crate::limits;

#[derive(Clone, Copy, Debug)]
pub struct ChainLink {
    /// Its place among the creature's commands.
    pub command: usize,
    /// The link after those that follow from this one, which are skipped with it.
    pub next_if_skipped: u8,
}

impl ChainLink {
    /// A name that no command has is left out, and reported elsewhere.
    pub fn chain(commands: &[(char, &Command)], first: usize) -> Result<Vec<Self>, Diagnostic> {
        let mut chain = Vec::new();
        extend(&mut chain, commands, &mut vec![first]).map(|()| chain)
    }
}

/// Adds the last command of `path`, which holds those that it follows from, and all that follows from it.
fn extend(
    chain: &mut Vec<ChainLink>,
    commands: &[(char, &Command)],
    path: &mut Vec<usize>,
) -> Result<(), Diagnostic> {
    let (place, command) = (chain.len(), path[path.len() - 1]);
    let name = |&place: &usize| commands[place].1.name_or(commands[place].0);
    chain.push(ChainLink { command, next_if_skipped: 0 });
    for typed in commands[command].1.then.iter().flat_map(|then| &then.0) {
        let Some(next) = commands.iter().position(|(key, it)| it.answers_to(*key, typed.text())) else {
            continue;
        };
        if let Some(start) = path.iter().position(|&earlier| earlier == next) {
            return Err(typed.blame(CreatureProblem::ChainCycle(
                path[start..].iter().chain([&next]).map(name).collect(),
            )));
        }
        if chain.len() == limits::CHAIN {
            return Err(typed.blame(CreatureProblem::ChainTooLong(name(&path[0]))));
        }
        path.push(next);
        extend(chain, commands, path)?;
        path.pop();
    }
    chain[place].next_if_skipped = chain.len() as u8;
    Ok(())
}
