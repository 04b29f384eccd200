//! How any game ends.

/// How a game ended, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player's side won.
    Won,
    /// The player's side lost.
    Lost,
}

/// An [`Outcome`] that tells a draw from a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Conclusion {
    Won,
    Drawn,
    Lost,
}

impl From<Outcome> for Conclusion {
    fn from(outcome: Outcome) -> Self {
        if outcome == Outcome::Won { Self::Won } else { Self::Lost }
    }
}
