//! Where the blank belongs.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Goal {
    /// 1 2 3 … and then the blank, as on the toy
    #[default]
    BlankLast,
    /// The blank and then 1 2 3 …, as in the research literature
    BlankFirst,
}

impl Goal {
    pub fn other(self) -> Self {
        match self {
            Self::BlankLast => Self::BlankFirst,
            Self::BlankFirst => Self::BlankLast,
        }
    }

    /// Where the blank ends up, in a word.
    pub fn place(self) -> &'static str {
        match self {
            Self::BlankLast => "last",
            Self::BlankFirst => "first",
        }
    }
}
