//! Breaking prose into lines.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// Breaks only at plain spaces, so a path or a seed stays whole. Later lines are indented, if there is room.
pub fn wrap(text: &str, width: usize, indent: usize) -> String {
    let indent = " ".repeat(if indent > width * 2 / 5 { 8 } else { indent });
    let options = Options::new(width)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(text, options)
}
