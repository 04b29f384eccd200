//! Where the progress bar is drawn.
//!
//! indicatif pads its line to the edge of the screen. The terminal's echo of Ctrl-C, or of any key,
//! would then start a new line, and that one would be erased in place of the bar. So the padding is dropped,
//! and a line end put in its place if more follows.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use console::Term;
use indicatif::{ProgressDrawTarget, TermLike};

use super::output::is_dumb;

const DRAWS_A_SECOND: u8 = 20;

pub fn target() -> ProgressDrawTarget {
    let term = Term::buffered_stderr();
    if !term.is_term() || is_dumb() {
        return ProgressDrawTarget::hidden();
    }
    ProgressDrawTarget::term_like_with_hz(
        Box::new(Unpadded { term, is_line_ended: false.into() }),
        DRAWS_A_SECOND,
    )
}

#[derive(Debug)]
struct Unpadded {
    term: Term,
    /// The last thing written was padding.
    is_line_ended: AtomicBool,
}

impl TermLike for Unpadded {
    fn write_str(&self, text: &str) -> io::Result<()> {
        let words = text.trim_end_matches(' ');
        if self.is_line_ended.swap(words.is_empty() && !text.is_empty(), Relaxed) {
            self.term.write_line("")?;
        }
        self.term.write_str(words)
    }

    fn width(&self) -> u16 {
        self.term.size().1
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        self.term.move_cursor_up(lines)
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        self.term.move_cursor_down(lines)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.term.move_cursor_right(columns)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.term.move_cursor_left(columns)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        self.term.write_line(line)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.term.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.is_line_ended.store(false, Relaxed);
        self.term.flush()
    }
}
