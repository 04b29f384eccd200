//! The line editor, colour, progress and signals: the only code that knows a terminal.

mod canvas;
mod editor;
mod history;
mod keys;
mod lookahead;
mod menu;
mod output;
mod paint;
mod pipe;
mod progress;
#[cfg(unix)]
mod signals;
mod terminal;

use std::process::ExitCode;

use crate::session::{self, Home};
use terminal::Terminal;

/// Runs the whole `dwemthy` program on this process's arguments. A crate that submits creatures
/// with [`creature!`](crate::creature!) can call it from its own `main`.
pub fn run_cli() -> ExitCode {
    let home = Home::find();
    let mut terminal = Terminal::new(home.clone());
    let status = session::run(&mut terminal, home, std::env::args_os().skip(1).collect());
    ExitCode::from(terminal.close(status) as u8)
}
