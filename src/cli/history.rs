//! Mending the history file, which the line editor gives up on at the first byte that is not UTF-8.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

/// Drops the damaged lines and keeps the rest.
pub fn mend(path: &Path) -> io::Result<()> {
    // In place and under the editor's own lock, since another copy may be appending.
    let mut file = File::options().read(true).write(true).open(path)?;
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let good: String = bytes.split_inclusive(|&byte| byte == b'\n').flat_map(str::from_utf8).collect();
    if good.len() < bytes.len() {
        file.rewind()?;
        file.write_all(good.as_bytes())?;
        file.set_len(good.len() as u64)?;
    }
    Ok(())
}
