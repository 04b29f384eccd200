//! From a TOML tree to a creature file, noting all that is wrong with it on its own.

use std::sync::LazyLock;

use serde::Deserialize;

use super::problem::RegistryProblem;
use crate::creature::{CreatureFile, FORMAT, Stat, Trigger};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{self, Format, Node};
use crate::formula::Formula;
use crate::text::{closest, excerpt, fold};

/// The keys that land in the wrong table when they are added at the end of a file.
static TOP_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let plain = CreatureFile::KEYS.iter().filter(|(_, is_table)| !is_table).map(|(key, _)| *key);
    plain.filter(|key| !CreatureFile::IDENTITY.contains(key)).collect()
});

/// As much of the file as makes sense, or only its name if it is in an unknown format.
pub fn creature_file(root: Node, findings: &mut Findings) -> Result<CreatureFile, Option<String>> {
    let (start, name) = (root.span.clone(), root.name());
    let first_keys = &["format", "name", "life", "strength", "charisma", "weapon"];
    let format = Format { first_keys, advice: stray_key, ..Format::new(Some("creature"), FORMAT, &TOP_KEYS) };
    let (mut file, meant): (CreatureFile, _) =
        format.read(root, findings).ok_or(name.map(|it| it.trim().to_owned()))?;
    file.name = file.name.and_then(|name| findings.keep(creature_name(&name)));
    // A misspelt stat is one mistake, not also a missing stat.
    if file.members().is_none() {
        for (_, stat) in file.stats_mut().filter(|(name, _)| meant.contains(name)) {
            stat.get_or_insert_with(|| Stat(Formula::number(1, start.clone())));
        }
    }
    Ok(file)
}

/// A hook or a trait that stands at the top of the file, as other games' formats would have it.
fn stray_key(key: &Passage, value: &Node) -> Option<Diagnostic> {
    if key.text() == "creatures" {
        return Some(key.blame(RegistryProblem::LooseCreature));
    }
    let mut hooks = Trigger::ALL.into_iter().map(Trigger::key);
    if let Some(hook) = hooks.find(|hook| fold(&hook.replace('.', "")) == fold(key.text())) {
        return Some(key.blame(RegistryProblem::StrayHook(key.text().into(), hook)));
    }
    let is_number = value.text().is_err() && value.number_or_text().is_ok();
    let is_a_slip = closest(key.text(), CreatureFile::KEYS.iter().map(|(key, _)| key)).is_some();
    (is_number && !is_a_slip).then(|| key.blame(RegistryProblem::StrayTrait(excerpt(key.text()))))
}

pub fn creature_name(written: &Passage) -> Result<Passage, Diagnostic> {
    let name = document::name(written)?;
    let text = name.text();
    if text.contains([',', ':']) || text.starts_with('-') || text.to_lowercase().ends_with(".toml") {
        return Err(name.blame(RegistryProblem::AmbiguousName));
    }
    Ok(name)
}

pub fn is_pack(root: &Node) -> bool {
    root.get("creatures").is_some() && root.get("name").is_none()
}

/// The creatures of a file that holds several. In an unknown format it has none.
pub fn pack(root: Node, findings: &mut Findings) -> Vec<Node> {
    #[derive(Deserialize)]
    struct Pack {
        #[serde(rename = "format")]
        _format: Option<u32>,
        creatures: Option<Node>,
    }
    let empty = root.blame(RegistryProblem::EmptyPack);
    for &(key, _) in CreatureFile::KEYS.iter().filter(|(_, is_table)| *is_table) {
        root.get(key)
            .into_iter()
            .for_each(|table| findings.add(table.blame(RegistryProblem::LooseTable(key))));
    }
    if findings.errors() > 0 {
        return Vec::new();
    }
    let Some((Pack { creatures, .. }, _)) = Format::new(None, FORMAT, &[]).read(root, findings) else {
        return Vec::new();
    };
    let members = creatures.and_then(|node| node.into_list().ok()).filter(|list| !list.is_empty());
    findings.keep(members.ok_or(empty)).unwrap_or_default()
}

pub fn names_in_pack(root: &Node) -> Vec<String> {
    root.get("creatures")
        .into_iter()
        .flat_map(|list| list.clone().into_items())
        .filter_map(|it| it.name())
        .collect()
}
