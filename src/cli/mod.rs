//! Arguments, the line editor, colour and progress: the only code that knows a terminal.

mod editor;
mod keys;
mod menu;
mod output;
mod paint;
mod pipe;
mod progress;
mod terminal;

use std::process::ExitCode;

use crate::session::{Home, Invocation, Session, Status};
use terminal::Terminal;

/// Runs the whole `dwemthy` program on this process's arguments. A crate that submits creatures
/// with [`creature!`](crate::creature!) can call it from its own `main`.
pub fn run_cli() -> ExitCode {
    let invocation = match Invocation::from_words(std::env::args_os().skip(1)) {
        Ok(invocation) => invocation,
        Err(usage) => {
            if usage.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
                let message = usage.render().to_string();
                output::Output::default()
                    .json(&serde_json::json!({ "error": message.trim_start_matches("error: ").trim_end() }));
            }
            // If even this cannot be printed, nobody is there to tell.
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { Status::Unusable } else { Status::Done } as u8);
        }
    };
    let home = Home::find();
    let mut terminal = Terminal::new(home.clone());
    let status = Session::new(&mut terminal, home).run(invocation);
    ExitCode::from(terminal.close(status) as u8)
}
