//! Dwemthy's Array.
#![allow(dead_code, unused_imports)]

mod diagnostic;
mod dice;
mod limits;
mod modes;
mod outcome;
mod page;
mod text;
mod watch;
