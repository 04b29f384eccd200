//! How many letters a word may have.

use std::fmt::{self, Display};
use std::str::FromStr;

/// Written `5` or `4..8`. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    shortest: usize,
    longest: usize,
}

impl Length {
    /// The narrowest that allows all of these.
    pub fn spanning(lengths: impl Iterator<Item = usize>) -> Self {
        lengths.fold(Self { shortest: usize::MAX, longest: 0 }, |span, length| Self {
            shortest: span.shortest.min(length),
            longest: span.longest.max(length),
        })
    }

    pub fn allows(self, letters: usize) -> bool {
        (self.shortest..=self.longest).contains(&letters)
    }
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ends = ["..=", "..", "-"].into_iter().find_map(|separator| text.split_once(separator));
        let (shortest, longest) = ends.unwrap_or((text, text));
        match (shortest.trim().parse(), longest.trim().parse()) {
            (Ok(shortest), Ok(longest)) if shortest <= longest => Ok(Self { shortest, longest }),
            (Ok(_), Ok(_)) => Err("the smaller number goes first, as in 4..8"),
            _ => Err("give a number of letters, such as 5, or a range, such as 4..8"),
        }
    }
}

impl Display for Length {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { shortest, longest } = self;
        if shortest == longest {
            write!(formatter, "{shortest}")
        } else {
            write!(formatter, "{shortest}..{longest}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Length;

    #[test]
    fn a_length_is_a_number_or_a_range() {
        for (typed, read) in [("5", "5"), ("4..8", "4..8"), ("4-8", "4..8"), ("6..=6", "6")] {
            assert_eq!(typed.parse::<Length>().unwrap().to_string(), read);
        }
        for typed in ["", "8..4", "-1", "4..", "five", "99999999999999999999999"] {
            assert!(typed.parse::<Length>().is_err(), "{typed}");
        }
    }
}
