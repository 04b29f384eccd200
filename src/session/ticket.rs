//! A run that saves itself stays ranked from one sitting to the next. Beside its save lies a ticket with a
//! hash of the text, so a save that was copied, edited or helped along has none that fits.
//!
//! A ticket is `NAME.ranked`, with one hash a line. While the save is being replaced it also has the hash of the text
//! before, so that a crash between the two writes loses nothing.

use std::path::{Path, PathBuf};

use super::store::write_atomically;
use crate::diagnostic::Error;
use crate::dice::split_mix;
use crate::host::Host;

pub const EXTENSION: &str = "ranked";
/// The last line of the ticket of a run that has ended, and whose score is still to be recorded.
const OWED: &str = "owed";

/// It fits any of these texts.
pub fn issue(host: &dyn Host, save: &Path, texts: &[&str], is_owed: bool) -> Result<(), Error> {
    let lines = texts.iter().map(|text| stamp(text)).chain(is_owed.then(|| OWED.to_owned()));
    write_atomically(host, &path(save), &Vec::from_iter(lines).join("\n"))
}

pub fn fits(host: &dyn Host, save: &Path, text: &str) -> bool {
    has_line(host, save, &stamp(text))
}

pub fn is_owed(host: &dyn Host, save: &Path) -> bool {
    has_line(host, save, OWED)
}

pub fn revoke(host: &dyn Host, save: &Path) {
    // Most saves have none.
    let _ = host.remove(&path(save));
}

fn has_line(host: &dyn Host, save: &Path, wanted: &str) -> bool {
    host.read(&path(save), 64).is_ok_and(|ticket| ticket.lines().any(|line| line.trim() == wanted))
}

fn path(save: &Path) -> PathBuf {
    save.with_extension(EXTENSION)
}

fn stamp(text: &str) -> String {
    format!("{:016x}", text.bytes().fold(0, |hash, byte| split_mix(hash, byte.into())))
}
