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
