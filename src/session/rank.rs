//! Whether a game counts for the scores.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Its result will be recorded.
    Ranked,
    /// It was chosen, changed, loaded or scripted.
    Unranked,
    /// The player has had advice, or taken a move back.
    Helped,
    /// It is over and in the scores, which may have had something to say.
    Recorded(Option<String>),
}

impl Rank {
    /// For moves that the player did not make by hand.
    pub fn forfeit(&mut self) {
        if *self == Self::Ranked {
            *self = Self::Unranked;
        }
    }
}
