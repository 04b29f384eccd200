//! What `--goal` asks for.

use std::str::FromStr;

use clap::ValueEnum;

use crate::diagnostic::Diagnostic;
use crate::games::puzzle::reading::Reading;
use crate::games::puzzle::rules::solver::Solution;
use crate::games::puzzle::rules::{Arrangement, Board, Goal};

#[derive(Clone)]
pub enum Target {
    Ascending(Goal),
    /// The solver gets the tiles renumbered, so that for it they still ascend.
    Written(Arrangement),
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(goal) = Goal::from_str(text, true) {
            return Ok(Self::Ascending(goal));
        }
        Arrangement::parse(text, None)
            .map(Self::Written)
            .map_err(|error| format!("expected blank-last, blank-first or a board: {error}"))
    }
}

impl Target {
    pub fn board(&self, reading: &Reading) -> Result<Board, Diagnostic> {
        match self {
            Self::Ascending(_) => reading.board(),
            Self::Written(target) => reading.matching(target),
        }
    }

    /// A solution of [`Self::board`], in the tiles' own numbers.
    pub fn restore(&self, mut solution: Solution) -> Solution {
        if let Self::Written(target) = self {
            let order = target.order();
            solution.moves.iter_mut().for_each(|tile| *tile = order[usize::from(*tile) - 1]);
        }
        solution
    }
}
