//! The terminal and the machine: the line editor, colour, progress, signals, files and the network.

mod canvas;
mod editor;
mod history;
mod keys;
mod lookahead;
mod machine;
mod menu;
mod output;
mod paint;
mod pipe;
mod progress;
#[cfg(unix)]
mod signals;
mod terminal;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

pub use machine::Machine;
use terminal::Terminal;

use crate::crew::Crew;
use crate::session::{FrontEnd, Home, Options, Outlet, Part, Prompt, Session};

/// Runs the whole `dwemthy` program on this process's arguments. A crate that submits creatures
/// with [`creature!`](crate::creature!) can call it from its own `main`.
pub fn run_cli() -> ExitCode {
    let (host, arguments) = (Arc::new(Machine), Vec::from_iter(std::env::args_os().skip(1)));
    let mut terminal = Terminal::new(Home { host: host.clone() });
    // It holds even for a warning that comes before the arguments are read.
    let early = Options::scan_early(&arguments);
    early.color.into_iter().for_each(|color| terminal.print(Part::Color(color)));
    let (watch, is_interactive, terminal) =
        (terminal.watch(), terminal.is_interactive, Rc::new(RefCell::new(terminal)));
    let printer = terminal.clone();
    let outlet = Outlet::Printed(Box::new(move |part| printer.borrow_mut().print(part)));
    let (front, crew) =
        (FrontEnd::new(watch, is_interactive, outlet), Crew::of(early.threads.map(usize::from)));
    let mut session = crew.assist(|| Session::hosted(host, front));

    session.set_width(terminal.borrow().width());
    let mut prompt = session.take_arguments(arguments).prompt;
    loop {
        let history_failure = terminal.borrow_mut().history_failure.take();
        history_failure.into_iter().for_each(|why| session.warn_of_home(why));
        if let Prompt::Closed { status } = prompt {
            return ExitCode::from(terminal.borrow().close(status) as u8);
        }
        let input = terminal.borrow_mut().read(prompt, || session.completions());
        session.set_width(terminal.borrow().width());
        prompt = session.take(input).prompt;
    }
}
