//! The ways out of a place.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compass {
    North,
    South,
    East,
    West,
    Up,
    Down,
    Northeast,
    Northwest,
    Southeast,
    Southwest,
    In,
    Out,
}

impl Compass {
    pub const ALL: [Self; 12] = {
        use Compass::*;
        [North, South, East, West, Up, Down, Northeast, Northwest, Southeast, Southwest, In, Out]
    };

    /// By its name or its short form, whatever the case.
    pub fn named(word: &str) -> Option<Self> {
        let word = crate::text::fold(word);
        Self::ALL.into_iter().find(|direction| direction.spellings().contains(&word.as_str()))
    }

    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::North => ["north", "n"],
            Self::South => ["south", "s"],
            Self::East => ["east", "e"],
            Self::West => ["west", "w"],
            Self::Up => ["up", "u"],
            Self::Down => ["down", "d"],
            Self::Northeast => ["northeast", "ne"],
            Self::Northwest => ["northwest", "nw"],
            Self::Southeast => ["southeast", "se"],
            Self::Southwest => ["southwest", "sw"],
            Self::In => ["in", "inside"],
            Self::Out => ["out", "outside"],
        }
    }
}
