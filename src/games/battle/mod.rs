//! Battles at the prompt, and the workbench's reports on them.

mod chart;
mod hint;
mod matchup;
mod mode;
mod narration;
mod odds;
mod pages;
mod plan;
mod sheet;
mod sides;
mod simulation;

pub use chart::chart;
pub use matchup::{Matchup, Sides};
pub use mode::BattleMode;
pub use odds::odds;
pub use pages::rules;
pub use plan::Plan;
pub use sheet::{list, show};
pub use simulation::{SimOptions, simulate};
