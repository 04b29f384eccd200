//! One gauntlet, one word and one board for each UTC date, the same for everybody.

mod edition;
mod start;
#[cfg(test)]
mod tests;
