//! What the reader of each shape of list gives: entries, and then a remark or an error.

/// How many keys or columns a message names.
pub const MOST_NAMED: usize = 12;

#[derive(Clone, Copy)]
pub enum ListEntry<'a> {
    /// A word as it was written, and its clue, which may be empty.
    Text(&'a str, &'a str),
    /// The JSON value that stands where text should.
    Other(&'a str),
    /// The label of a spreadsheet's last row.
    Total(&'a str),
}

pub type Sink<'a> = &'a mut dyn FnMut(ListEntry);

/// There is nothing to remark on in a plain list.
pub type ReadResult = Result<Option<Remark>, ListError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Which part of the text was used. It goes on from "took".
    Took(String),
    /// Whole lines were used, but the list may be this, and then this `--column` would read it.
    Doubt(&'static str, &'static str),
}

/// Each message goes on from the name of the list.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("is an HTML or XML page, not a word list")]
    Markup,
    #[error("is rich text; save it as plain text")]
    RichText,
    #[error("is an error message, not a word list")]
    Complaint,
    #[error("is a JSON object with no list in it; if its keys are the words, add `--column 1`")]
    JsonObject,
    #[error("is broken JSON: {0}")]
    BrokenJson(String),
    #[error("is broken JSON: it has curly quotes where straight ones (\") belong")]
    CurlyQuotes,
    #[error("has a quote (\") that is never closed, in the row of `{0}`")]
    OpenQuote(String),
    #[error("has several columns that could be the words: {0}")]
    WhichColumn(String),
    #[error("has no column `{0}`, only {1}")]
    NoColumn(String, String),
    #[error("holds no words")]
    Empty,
    #[error("holds no usable word, only {0}")]
    NothingUsable(String),
}
