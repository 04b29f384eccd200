//! What is kept of a solved battle: the command and the bounds wherever the hero is to choose.

use super::bounds::Bounds;
use super::grid::Grid;
use super::plane::NO_COMMAND;
use super::sheet::Area;
use crate::combat::Position;
use crate::odds::outcomes::{Lives, States};

/// It serves only the battle that it was made for.
#[derive(Debug)]
pub struct GridBook {
    states: States,
    /// By sheet. Those in the middle of a turn have none.
    sheets: Vec<Option<Box<Choices>>>,
}

#[derive(Debug)]
struct Choices {
    area: Area,
    commands: Vec<u8>,
    wins: Vec<f32>,
    losses: Vec<f32>,
}

impl GridBook {
    pub(super) fn new(grid: Grid) -> Self {
        let layers = grid.wins.layers.into_iter().zip(grid.losses.layers);
        let sheets = grid.sheets.into_iter().zip(layers).map(|(sheet, (won, lost))| {
            let choices =
                Choices { area: sheet.area, commands: won.commands, wins: won.values, losses: lost.values };
            (!choices.commands.is_empty()).then(|| choices.into())
        });
        Self { sheets: sheets.collect(), states: grid.tracer.states }
    }

    /// The command that earns the lower bound, if any way to win is known.
    pub fn command(&self, position: &Position) -> Option<usize> {
        let (choices, place) = self.find(position)?;
        Some(choices.commands[place]).filter(|&command| command != NO_COMMAND).map(usize::from)
    }

    pub fn cells(&self) -> usize {
        self.sheets.iter().flatten().map(|choices| choices.area.cells() as usize).sum()
    }

    pub fn knows_a_way(&self) -> bool {
        self.sheets
            .iter()
            .flatten()
            .any(|choices| choices.commands.iter().any(|&command| command != NO_COMMAND))
    }

    pub fn bounds(&self, position: &Position) -> Bounds {
        let found = self.find(position).filter(|_| self.is_exact());
        found.map_or(Bounds::UNKNOWN, |(choices, place)| {
            Bounds::between(choices.wins[place].into(), choices.losses[place].into())
        })
    }

    /// If not, it is of a likeness of the battle, and may even give a command that would be refused.
    pub fn is_exact(&self) -> bool {
        matches!(self.states.layout.lives, Lives::EXACT | Lives::Sparse)
    }

    fn find(&self, position: &Position) -> Option<(&Choices, usize)> {
        let cell = self.states.layout.cell(self.states.find_choice(position)?, position)?;
        let choices = self.sheets.get(cell.sheet as usize)?.as_deref()?;
        Some((choices, choices.area.place(cell)?))
    }
}
