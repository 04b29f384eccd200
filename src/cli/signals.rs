//! Leaving the terminal as it was found when the program is told to end.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::progress::TerminalWatch;

const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";

/// To be called before the line editor first makes the terminal raw.
pub fn tidy_on_termination(progress: Arc<TerminalWatch>, is_interactive: bool, has_editor: bool) {
    // There is nothing to tidy.
    if !is_interactive && !io::stderr().is_terminal() {
        return;
    }
    let modes = tcgetattr(io::stdin()).ok().filter(|_| is_interactive);
    let heeded = [SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        progress.clear();
        // In the background, the terminal belongs to somebody else.
        if let Some(modes) = modes.filter(|_| tcgetpgrp(io::stdin()) == Ok(getpgrp())) {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
            // Past the lock on standard output, which a blocked write may be holding.
            if has_editor {
                let _ = rustix::io::write(io::stdout(), END_BRACKETED_PASTE);
            }
        }
        let _ = emulate_default_handler(signal);
    });
}

/// Whether the parent has it ignored, as `nohup` does. Only Linux tells that to safe code.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
