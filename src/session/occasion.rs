//! A game that is played as part of something larger, such as the game of its day.

use jiff::civil::Date;
use serde_json::Value;

use super::game::Recipe;
use super::scores::ScoreUpdate;
use crate::outcome::Outcome;
use crate::page::Page;

/// It changes no rule of its game, and decides how that is named, saved, scored and shared. It has a seed of its own,
/// and so leaves the session's for the next game.
pub trait Occasion {
    /// The command that starts it.
    fn name(&self) -> &'static str;

    /// What tells it from any other occasion, in a save's name and in what is shared.
    fn title(&self) -> String;

    /// Said above the game's opening.
    fn preface(&self) -> Page;

    /// An object of fields that the game's JSON gains.
    fn fields(&self) -> Value;

    fn recipe(&self) -> Recipe;

    /// What the first move adds to the scores, since only the first try counts.
    fn attempt(&self) -> ScoreUpdate;

    /// `boast` is the game's.
    fn score(&self, outcome: Outcome, boast: String, today: Date) -> ScoreUpdate;
}
