//! What a creature is: a [`CreatureFile`] as its author wrote it, and a [`Definition`] once it is
//! complete and verified.

mod command;
mod definition;
mod file;
mod lineup;
mod problem;
mod reference;
mod reserved;
mod schema;
mod section;
mod table;
mod value;

pub use command::Step;
pub use definition::{Definition, Form, Lineup, Member, Origin};
pub use file::{Command, CreatureFile, FORMAT};
pub use lineup::name_and_count;
pub use problem::CreatureProblem;
pub use reference::Reference;
pub use reserved::{RESERVED, STATS};
pub use schema::schema;
pub use table::Table;
pub use value::Stat;
