//! Dwemthy's Array.
#![allow(dead_code, unused_imports)]

mod diagnostic;
mod dice;
mod formula;
mod limits;
mod modes;
mod outcome;
mod page;
#[cfg(test)]
mod testing;
mod text;
mod watch;
