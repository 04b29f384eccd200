//! What a command is given in place of a board: the tiles themselves, or the name of a file.

use super::layout::{Expected, Reading};
use super::list::{ListReader, Listed};
use super::problem::ReadingProblem;
use crate::diagnostic::{Diagnostic, Source};
use crate::limits;
use crate::session::Session;

/// Every board in it, and at least one entry.
pub fn read_operand(
    session: &mut Session,
    operand: &str,
    expected: Expected,
) -> Result<Vec<Listed>, Diagnostic> {
    let path = session.folder().locate(operand);
    let is_name = !operand.contains([' ', ',', '\n']) && operand.contains(char::is_alphabetic);
    if expected.read(operand).is_ok() || !is_name && !session.host.has_file(&path) {
        return boards(session, operand, expected);
    }
    let source = Source::read(&*session.host, &path, limits::SCRIPT_BYTES)?;
    boards(session, &source.text, expected).map_err(|error| error.prefixed(path.display()))
}

/// The only board in it.
pub fn read_one(session: &mut Session, mut boards: Vec<Listed>) -> Result<Reading, Diagnostic> {
    if boards.len() != 1 {
        return Err(ReadingProblem::SeveralBoards(boards.len()).into());
    }
    let mut reading = boards.remove(0).reading?;
    reading.taken.take().into_iter().for_each(|taken| session.warn(taken));
    Ok(reading)
}

fn boards(session: &mut Session, text: &str, expected: Expected) -> Result<Vec<Listed>, Diagnostic> {
    let error = match expected.read(text) {
        Ok(reading) => return Ok(vec![Listed { line: 1, reading: Ok(reading) }]),
        Err(error) => error,
    };
    let (mut reader, mut boards) = (ListReader::new(expected), Vec::new());
    for (number, line) in text.lines().enumerate() {
        if number == limits::BOARD_LINES {
            return Err(ReadingProblem::LongList.into());
        }
        boards.extend(reader.push(line));
    }
    boards.extend(reader.finish());
    // With no board among them, the lines are more likely one bad board than many.
    if boards.iter().all(|listed| listed.reading.is_err()) {
        return Err(error);
    }
    reader.header.into_iter().for_each(|header| session.warn(header));
    Ok(boards)
}
