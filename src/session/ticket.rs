//! A run that saves itself stays ranked from one sitting to the next. Beside its save lies a ticket with a
//! hash of the text, so a save that was copied, edited or helped along has none that fits.

use std::path::{Path, PathBuf};

use super::store::write_atomically;
use crate::diagnostic::Error;
use crate::dice::split_mix;

pub fn issue(save: &Path, text: &str) -> Result<(), Error> {
    write_atomically(&path(save), &stamp(text))
}

pub fn fits(save: &Path, text: &str) -> bool {
    crate::text::read(&path(save), 64).is_ok_and(|ticket| ticket.trim() == stamp(text))
}

pub fn revoke(save: &Path) {
    // Most saves have none.
    let _ = std::fs::remove_file(path(save));
}

fn path(save: &Path) -> PathBuf {
    save.with_extension("ranked")
}

fn stamp(text: &str) -> String {
    format!("{:016x}", text.bytes().fold(0, |hash, byte| split_mix(hash, byte.into())))
}
