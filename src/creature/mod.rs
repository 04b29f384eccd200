//! Creatures as authors declare them.
//!
//! A text is read into a `Draft`, which joins the [`Registry`]. When a creature is needed, its
//! draft is resolved against the others into a [`Definition`], complete and verified.

mod built_in;
mod definition;
mod draft;
mod file;
mod inherit;
mod lineup;
mod lint;
mod read;
mod reference;
mod registry;
mod reload;
mod reserved;
mod resolve;
mod schema;
mod starter;
mod verify;

pub use built_in::Submission;
pub use definition::{Definition, Form, STATS};
pub use draft::{Draft, Origin, has_extension};
pub use file::{Command, Step};
pub use lineup::{Lineup, Member, name_and_count};
pub use reference::Reference;
pub use registry::Registry;
#[cfg(test)]
pub use reserved::RESERVED;
pub use schema::schema;
pub use starter::starter;

#[cfg(test)]
mod tests;
