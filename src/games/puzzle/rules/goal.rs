//! Where the blank belongs.

use super::{Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Goal {
    /// 1 2 3 … and then the blank, as on the toy
    #[default]
    BlankLast,
    /// The blank and then 1 2 3 …, as in the research literature
    BlankFirst,
    /// In a cell between those two, with the tiles ascending around it. Only the solver takes this.
    #[value(skip)]
    Between(u8),
}

impl Goal {
    pub fn other(self) -> Self {
        match self {
            Self::BlankLast => Self::BlankFirst,
            Self::BlankFirst | Self::Between(_) => Self::BlankLast,
        }
    }

    /// Where the blank ends up.
    pub fn cell(self, size: Size) -> usize {
        match self {
            Self::BlankLast => size.cells() - 1,
            Self::BlankFirst => 0,
            Self::Between(cell) => cell.into(),
        }
    }

    /// Where a tile ends up.
    pub fn home(self, tile: Tile, size: Size) -> usize {
        usize::from(tile) - usize::from(usize::from(tile) <= self.cell(size))
    }

    /// Where the blank ends up, in a word.
    pub fn place(self) -> &'static str {
        match self {
            Self::BlankLast => "last",
            Self::BlankFirst => "first",
            Self::Between(_) => "between",
        }
    }
}
