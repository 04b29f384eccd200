//! What each command does.

mod adventuring;
mod authoring;
mod check;
mod check_script;
mod dispatch;
mod help;
mod loops;
mod menu;
mod playing;
mod ranking;
mod replaying;
mod saving;
mod scripts;
mod word_lists;
mod workbench;

pub use dispatch::Caller;
