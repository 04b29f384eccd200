//! Battles at the prompt. Their rules are in `combat`.

mod game;
mod hint;
mod intent;
mod matchup;
mod narration;
mod pages;
mod plan;
pub mod preview;
mod problem;
mod score;
pub mod sheet;
mod sides;
mod start;
mod wording;

pub use game::BattleGame;
pub use hint::recommend;
pub use matchup::{Matchup, Sides};
pub use plan::{Pilot, Plan};
pub use sides::bar;
