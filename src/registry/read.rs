//! From a TOML tree to a creature file, noting all that is wrong with it on its own.

use std::sync::LazyLock;

use super::problem::RegistryProblem;
use crate::creature::{CreatureFile, FORMAT, STATS, Stat, Trigger};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{self, DocumentProblem, Fields, Node};
use crate::formula::Formula;
use crate::text::{closest, excerpt, fold};

/// The keys that land in the wrong table when they are added at the end of a file.
static TOP_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let plain = CreatureFile::KEYS.iter().filter(|(_, is_table)| !is_table).map(|(key, _)| *key);
    plain.filter(|key| !CreatureFile::IDENTITY.contains(key)).collect()
});

/// As much of the file as makes sense, or only its name if it is in an unknown format.
pub fn creature_file(root: Node, findings: &mut Findings) -> Result<CreatureFile, Option<String>> {
    let (start, is_named) = (root.span.clone(), root.get("name").is_some());
    let mut fields = Fields::of(root, findings);
    let format = fields.take("format", |node| node.format(FORMAT));
    let is_other_format = fields.findings.errors() > 0;
    let name = fields.take("name", |node| creature_name(&node.text()?));
    if is_other_format {
        // The rest may be perfectly good in that format.
        return Err(name.map(|name| name.text().to_owned()));
    }
    // Advice lists the keys in the order asked for, and a creature needs its stats most.
    let keys = STATS.into_iter().chain(CreatureFile::KEYS.iter().map(|(key, _)| *key));
    let rest = keys.filter_map(|key| Some((Passage::new(key, start.clone()), fields.node(key)?)));
    let rest = document::decode(Node::table(start.clone(), rest.collect()), &TOP_KEYS, fields.findings);
    let mut file = CreatureFile { format, name, ..rest.unwrap_or_default() };
    fields.explain(stray_key);
    let meant = fields.finish(&[]);
    if !is_named && !meant.contains(&"name") {
        findings.add(Diagnostic::from(DocumentProblem::MissingName("creature")).at(&start));
    }
    // A misspelt stat is one mistake, not also a missing stat.
    if file.array.is_none() {
        for (_, stat) in file.stats_mut().filter(|(name, _)| meant.contains(name)) {
            stat.get_or_insert_with(|| Stat(Formula::number(1, start.clone())));
        }
    }
    Ok(file)
}

/// A hook or a trait that stands at the top of the file, as other games' formats would have it.
fn stray_key(key: &Passage, value: &Node) -> Option<Diagnostic> {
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
    let empty = root.blame(RegistryProblem::EmptyPack);
    for &(key, _) in CreatureFile::KEYS.iter().filter(|(_, is_table)| *is_table) {
        root.get(key)
            .into_iter()
            .for_each(|table| findings.add(table.blame(RegistryProblem::LooseTable(key))));
    }
    let mut fields = Fields::of(root, findings);
    fields.take("format", |node| node.format(FORMAT));
    if fields.findings.errors() > 0 {
        return Vec::new();
    }
    let members =
        fields.take("creatures", |node| node.into_list().ok().filter(|list| !list.is_empty()).ok_or(empty));
    fields.finish(&[]);
    members.unwrap_or_default()
}

pub fn names_in_pack(root: &Node) -> Vec<String> {
    root.get("creatures")
        .into_iter()
        .flat_map(|list| list.clone().into_items())
        .filter_map(|it| it.name())
        .collect()
}
