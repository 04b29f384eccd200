//! Where the progress bar is drawn.
//!
//! indicatif pads its line to the edge of the screen. The terminal's echo of Ctrl-C, or of any key,
//! would then start a new line, and that one would be erased in place of the bar. So the padding is dropped.

use std::io;

use console::Term;
use indicatif::{ProgressDrawTarget, TermLike};

use super::output::is_dumb;

const DRAWS_A_SECOND: u8 = 20;

pub fn target() -> ProgressDrawTarget {
    let term = Term::buffered_stderr();
    if !term.is_term() || is_dumb() {
        return ProgressDrawTarget::hidden();
    }
    ProgressDrawTarget::term_like_with_hz(Box::new(Unpadded(term)), DRAWS_A_SECOND)
}

#[derive(Debug)]
struct Unpadded(Term);

impl TermLike for Unpadded {
    fn write_str(&self, text: &str) -> io::Result<()> {
        self.0.write_str(text.trim_end_matches(' '))
    }

    fn width(&self) -> u16 {
        self.0.size().1
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_up(lines)
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_down(lines)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_right(columns)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_left(columns)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        self.0.write_line(line)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.0.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.0.flush()
    }
}
