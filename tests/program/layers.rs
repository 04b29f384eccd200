//! Imports point one way.

use std::path::{Path, PathBuf};

use crate::sandbox::repository;

/// From the top down. A module may use only those on later lines.
const LAYERS: [&[&str]; 11] = [
    &["cli", "fuzz"],
    &["session"],
    &["modes"],
    &["odds"],
    &["sim"],
    &["battle", "hangman", "puzzle"],
    &["creature"],
    &["formula", "document"],
    &["diagnostic", "page", "testing"],
    &["dice", "text", "watch"],
    &["limits", "outcome"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn no_module_uses_one_above_or_beside_it() {
    for file in files(repository("src")) {
        let top = Path::new(file.strip_prefix(repository("src")).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let paths = code.flat_map(|line| line.split("crate::").skip(1));
        for used in paths.filter_map(|path| path.split(|it: char| !it.is_alphanumeric()).next()) {
            let is_allowed = module == "lib"
                || used == module
                || layer(used).is_none_or(|used| used > layer(module).unwrap());
            assert!(is_allowed, "{} uses {used}", file.display());
        }
    }
}
