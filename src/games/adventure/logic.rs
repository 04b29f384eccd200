//! What an adventure's formulas can read, and the prose that changes with it.

use crate::formula::{Formula, Piece};
use crate::games::campaign::ItemId;

/// Each is a place in a list of the world's.
pub type PlaceId = usize;
pub type FlagId = usize;
pub type ActionId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Has(ItemId),
    At(PlaceId),
    Seen(PlaceId),
    /// It has been reached, and any challenge there has been won.
    Won(PlaceId),
    Flag(FlagId),
    /// A trait, its full measure or a tally, as a test names it.
    Hero(String),
}

/// Texts, of which the first whose condition holds is told.
#[derive(Default)]
pub struct Prose(pub Vec<Telling>);

pub type Telling = (Option<Formula<Fact>>, Vec<Piece<Fact>>);
