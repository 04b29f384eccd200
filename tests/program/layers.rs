//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::sandbox::repository;

/// From the top down. A module may use only those on later lines.
const LAYERS: [&[&str]; 18] = [
    &["embedding", "fuzz"],
    &["cli"],
    &["workbench"],
    &["games"],
    &["session"],
    &["odds"],
    &["sim"],
    &["combat"],
    &["registry"],
    &["creature"],
    &["formula"],
    &["document"],
    &["diagnostic", "page", "testing"],
    &["memory_host"],
    &["host"],
    &["every_roll"],
    &["crew", "dice", "history", "text", "watch"],
    &["limits", "outcome", "sorting"],
];

type ModulePath = Vec<String>;

struct Module {
    path: ModulePath,
    /// Less its comments and its inline tests.
    code: String,
    text: String,
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

fn modules() -> Vec<Module> {
    let sources = files(repository("src")).into_iter().filter(|file| file.extension().unwrap() == "rs");
    let module = |file: PathBuf| {
        let relative = file.strip_prefix(repository("src")).unwrap().with_extension("");
        let names = relative.iter().map(|name| name.to_str().unwrap().to_owned());
        let text = std::fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        Module { path: names.filter(|name| name != "mod").collect(), code, text }
    };
    sources.map(module).collect()
}

/// Reads a path from the front of `text`, and gives each path that its braces stand for.
fn expand(text: &mut &str) -> Vec<ModulePath> {
    *text = text.trim_start();
    if let Some(inside) = text.strip_prefix('{') {
        *text = inside;
        let mut paths = Vec::new();
        loop {
            paths.extend(expand(text));
            let (passed, rest) = text.split_at(text.find([',', '}']).unwrap() + 1);
            *text = rest;
            if passed.ends_with('}') {
                return paths;
            }
        }
    }
    let (name, rest) = text.split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(0));
    *text = rest.strip_prefix("::").unwrap_or(rest);
    let tails = if rest.starts_with("::") { expand(text) } else { vec![Vec::new()] };
    tails
        .into_iter()
        .filter(|_| !name.is_empty())
        .map(|tail| [vec![name.to_owned()], tail].concat())
        .collect()
}

/// Every path in `code` that starts with `crate` or `super`, from the crate's root.
fn uses(module: &[String], code: &str) -> Vec<ModulePath> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::")).map(|(start, _)| start);
    let paths = starts.filter(|&at| !code[..at].ends_with("::")).flat_map(|at| expand(&mut &code[at..]));
    let from_root = |path: ModulePath| {
        path.into_iter().fold(module.to_vec(), |mut whole, name| {
            match name.as_str() {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                _ => whole.push(name),
            }
            whole
        })
    };
    paths.map(from_root).collect()
}

#[test]
fn every_way_to_spell_an_import_is_seen() {
    let module = ["session", "store", "home"].map(String::from);
    let code =
        "use crate::{games::{battle, puzzle::Board}, cli as c};\nsuper::super::super::odds::Best::new();";
    let seen: Vec<String> = uses(&module, code).iter().map(|path| path.join("::")).collect();
    assert_eq!(seen, ["games::battle", "games::puzzle::Board", "cli", "odds::Best::new"]);
}

#[test]
fn no_module_uses_one_above_or_beside_it() {
    let layer = |top: &String| LAYERS.iter().position(|layer| layer.contains(&top.as_str()));
    for Module { path, code, .. } in modules().iter().filter(|it| !["lib", "main"].contains(&&*it.path[0])) {
        let own = layer(&path[0]).unwrap_or_else(|| panic!("{} has no layer", path[0]));
        for used in uses(path, code).iter().filter(|used| used[0] != path[0] && used[0] != "__private") {
            assert!(layer(&used[0]) > Some(own), "{} uses {}", path.join("::"), used.join("::"));
        }
    }
}

#[test]
fn the_files_of_a_folder_form_no_circle() {
    let modules = modules();
    // What a folder passes on from one of its files belongs to that file.
    let mut homes = BTreeMap::new();
    for Module { path, code, .. } in &modules {
        let exports = code.match_indices("pub use ").chain(code.match_indices("pub(crate) use "));
        for export in exports.flat_map(|(at, words)| expand(&mut &code[at + words.len()..])) {
            homes.insert((path.clone(), export.last().unwrap().clone()), export[0].clone());
        }
    }
    let mut edges = BTreeSet::new();
    for Module { path, code, .. } in modules.iter().filter(|it| !it.path.contains(&"tests".to_owned())) {
        for used in uses(path, code) {
            let shared = path.iter().zip(&used).take_while(|(own, other)| own == other).count();
            let (Some(own), Some(name)) = (path.get(shared), used.get(shared)) else { continue };
            let other = homes.get(&(path[..shared].to_vec(), name.clone())).unwrap_or(name);
            let [from, to] = [own, other].map(|file| format!("{}::{file}", path[..shared].join("::")));
            edges.extend((from != to).then_some((from, to)));
        }
    }
    loop {
        let (users, used): (BTreeSet<String>, BTreeSet<String>) = edges.iter().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| used.contains(from) && users.contains(to));
        if edges.len() == before {
            break;
        }
    }
    assert!(edges.is_empty(), "these imports go round: {edges:?}");
}

#[test]
fn only_a_game_names_a_game() {
    let modules = modules();
    let games = modules.iter().filter(|it| it.path.len() == 2 && it.path[0] == "games").map(|it| &it.path[1]);
    let games: Vec<&String> =
        games.filter(|name| repository(&format!("src/games/{name}")).is_dir()).collect();
    assert!(games.len() >= 4, "{games:?}");
    for Module { path, text, .. } in modules.iter().filter(|it| it.path[0] == "session") {
        let named = games.iter().find(|game| text.to_lowercase().contains(game.as_str()));
        assert_eq!(named, None, "in {}", path.join("::"));
    }
}

#[test]
fn only_the_terminal_reaches_the_machine() {
    let reaches = [
        "std::fs",
        "std::env",
        "std::process",
        "std::net",
        "::now()",
        "RandomState",
        "println!",
        "stdin()",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".read_dir()",
        ".metadata()",
        ".canonicalize()",
    ];
    let is_below = |it: &&Module| {
        !["cli", "main", "testing"].contains(&&*it.path[0]) && !it.path.contains(&"tests".into())
    };
    for Module { path, code, .. } in modules().iter().filter(is_below) {
        let threads = ["rayon", "thread::"].into_iter().filter(|_| path[0] != "crew");
        let found = reaches.into_iter().chain(threads).find(|name| code.contains(name));
        assert_eq!(found, None, "in {}", path.join("::"));
    }
}
