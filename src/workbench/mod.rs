//! One file for each command that is not a game. Each registers itself, and its doc comments are its help.

mod auto;
mod balancing;
mod check;
mod completions;
mod expect;
mod help;
mod hint;
mod import;
mod link;
mod list;
mod load;
mod menu;
mod new;
mod next;
mod player;
mod quit;
mod reload;
mod restart;
mod resume;
mod review;
mod rules;
mod run;
mod save;
mod saves;
mod schema;
mod scores;
mod show;
mod solve;
mod status;
#[cfg(test)]
mod tests;
mod undo;
mod words;
