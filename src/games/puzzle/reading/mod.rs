//! Boards as people have them: in files and lists, a row a line, among other columns.

mod layout;
mod list;
mod operand;
mod problem;
#[cfg(test)]
mod tests;

pub use layout::{Expected, Reading};
pub use list::{ListReader, Listed};
pub use operand::{read_one, read_operand};
pub use problem::Taken;
