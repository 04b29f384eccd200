//! What a creature is: a [`CreatureFile`] as its author wrote it, and a [`Definition`] once it is
//! complete and verified.

mod chain;
mod command;
mod definition;
mod file;
mod hooks;
mod keys;
mod lineup;
mod notes;
mod problem;
mod reference;
mod reserved;
mod schema;
mod section;
mod speech;
mod table;
mod target;
mod value;

pub use chain::ChainLink;
pub use command::{Exit, Part, Step};
pub use definition::{Definition, Form, Lineup, Member, Origin};
pub use file::{Command, CreatureFile, Effect, FORMAT};
pub use hooks::{Routine, Trigger};
pub use keys::{KEYS, WAIT_KEY, mark};
pub use lineup::name_and_count;
pub use problem::CreatureProblem;
pub use reference::Reference;
pub use reserved::{HEAD_COUNTS, RESERVED, STATS, is_bookkeeping};
pub use schema::schema;
pub use speech::Speech;
pub use table::Table;
pub use target::{Aim, Target};
pub use value::{Stat, word};
