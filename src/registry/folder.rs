//! Finds the files in a folder and beneath it.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::problem::RegistryProblem;
use crate::host::Host;
use crate::limits;
use crate::sorting::Arrange;
use crate::text::has_extension;

pub struct Found {
    pub path: PathBuf,
    /// The same for every way of spelling the path.
    pub identity: PathBuf,
}

/// The files at each depth, the shallowest first, and by name within a depth.
pub fn files_by_depth(host: &dyn Host, top: &Path) -> Result<Vec<Vec<Found>>, RegistryProblem> {
    let (mut levels, mut folders, mut seen) = (Vec::new(), vec![top.to_owned()], HashSet::new());
    while !folders.is_empty() {
        let mut files = Vec::new();
        for folder in std::mem::take(&mut folders) {
            let unreadable =
                |why: io::Error| RegistryProblem::UnreadablePath(folder.clone(), why.to_string());
            let (real, mut entries) =
                match host.real_path(&folder).and_then(|real| Ok((real, host.list(&folder)?))) {
                    Ok(opened) => opened,
                    Err(why) if levels.is_empty() => return Err(unreadable(why)),
                    // Somebody else's subfolder must not cost the user the files beside it.
                    Err(_) => continue,
                };
            // A link may lead back to a folder above it.
            if !seen.insert(real.clone()) {
                continue;
            }
            entries.arrange_by(Ord::cmp);
            for path in entries {
                let name = path.file_name().unwrap_or_default();
                if name.as_encoded_bytes().starts_with(b".") {
                    // Editors and macOS leave hidden twins beside a file.
                } else if host.has_folder(&path) {
                    folders.push(path);
                } else {
                    files.push(Found { identity: real.join(name), path });
                }
            }
            if seen.len() + folders.len() > limits::FOLDERS {
                return Err(RegistryProblem::TooManyFolders(top.to_owned()));
            }
        }
        levels.push(files);
    }
    Ok(levels)
}

/// Notepad adds `.txt` to a name, and Windows then hides it.
pub fn is_toml(path: &Path) -> bool {
    has_extension(path, "toml")
        || has_extension(path, "txt") && has_extension(&path.with_extension(""), "toml")
}

/// Whether it is `imp.toml.txt`, and `imp.toml` stands beside it.
pub fn is_stray_copy(host: &dyn Host, path: &Path) -> bool {
    is_toml(path) && !has_extension(path, "toml") && host.has(&path.with_extension(""))
}
