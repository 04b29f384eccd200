//! Battles at the prompt. Their rules are in `combat`.

mod game;
mod hint;
mod matchup;
mod narration;
pub mod outlook;
mod pages;
mod parties;
mod phrases;
mod plan;
pub mod preview;
mod problem;
pub mod sheet;
mod side;
mod start;
mod view;
mod wording;

pub use game::BattleGame;
pub use hint::recommend;
pub use matchup::{Matchup, Sides};
pub use plan::{Pilot, Plan};
pub use side::{SideView, Threat, bar};
pub use view::BattleView;
