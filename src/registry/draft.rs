//! One file as it was read, before any other is looked at.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::folder::{Found, files_by_depth, is_stray_copy, is_toml};
use super::problem::RegistryProblem;
use super::{OtherFormat, read};
use crate::creature::{CreatureFile, Origin, name_and_count};
use crate::diagnostic::{Diagnostic, Findings, Passage, Source, Span};
use crate::document::{self, Node, Unreadable};
use crate::host::Host;
use crate::text::fold;
use crate::{crew, limits};

#[derive(Debug)]
pub struct Draft {
    /// What the registry knows it by: its `name`, an alias, or where there is neither, the file's own.
    pub name: String,
    pub origin: Origin,
    /// Its format and its text, if it turned out not to be a creature.
    pub other: Option<(&'static OtherFormat, Source)>,
    /// The same for every way of spelling the path to one file.
    pub(super) identity: Option<PathBuf>,
    /// As much as made sense.
    pub(super) file: Option<CreatureFile>,
    pub(super) findings: Findings,
    /// The top of the file, for errors about what is not in it.
    pub(super) start: Option<Span>,
}

impl Draft {
    /// A text that must hold one creature.
    pub fn parse(source: Source, origin: Origin) -> Self {
        let stem = stem_of(&source);
        Self::new(document::parse(source), stem, origin)
    }

    /// One creature, or each of a pack.
    pub fn parse_all(source: Source, origin: Origin) -> Vec<Self> {
        let stem = stem_of(&source);
        let mut drafts = Self::unpack(document::parse(source), stem, origin);
        Self::refuse_twins(&mut drafts);
        drafts
    }

    fn unpack(root: Result<Node, Unreadable>, stem: String, origin: Origin) -> Vec<Self> {
        let is_pack = |root: &Node| read::is_pack(root) && OtherFormat::of(root).is_none();
        let mut findings = Findings::default();
        let (mut names, members) = match root {
            Ok(root) if is_pack(&root) => (read::names_in_pack(&root), read::pack(root, &mut findings)),
            Err(Unreadable { error, salvage: Some(root) }) if is_pack(&root) => {
                findings.add(error);
                (read::names_in_pack(&root), Vec::new())
            }
            root => return vec![Self::new(root, stem, origin)],
        };
        if findings.errors() == 0 {
            let member = |(place, node)| Self::new(Ok(node), format!("{stem} {place}"), origin.clone());
            return (1..).zip(members).map(member).collect();
        }
        // Each of its creatures is broken, so that none gives way to another of its name.
        names.extend(names.is_empty().then_some(stem));
        let broken = |name| {
            let (origin, findings) = (origin.clone(), findings.clone());
            Self { name, origin, findings, other: None, identity: None, file: None, start: None }
        };
        names.into_iter().map(broken).collect()
    }

    /// A creature that is a table within a larger document.
    pub fn from_node(node: Node) -> Self {
        Self::new(Ok(node), String::new(), Origin::Defined)
    }

    pub fn known_as(self, alias: Option<&str>) -> Self {
        Self { name: alias.map_or(self.name, String::from), ..self }
    }

    /// Whether nothing of a creature could be made of it.
    pub fn is_unreadable(&self) -> bool {
        self.file.is_none()
    }

    pub(super) fn parent(&self) -> Option<&Passage> {
        self.file.as_ref()?.extends.as_ref()
    }

    /// The names of its parent and its members.
    pub fn needs(&self) -> Vec<Passage> {
        let Some(file) = &self.file else { return Vec::new() };
        let members =
            file.members().into_iter().flat_map(|it| &it.0).filter_map(|it| name_and_count(it).ok());
        file.extends.iter().cloned().chain(members.map(|(name, _)| name)).collect()
    }

    /// A file that must hold one creature, if only as a pack of one.
    pub fn read(host: &dyn Host, path: &Path) -> Self {
        let identity = host.real_path(path).ok();
        match <[Self; 1]>::try_from(Self::read_pack(host, path, identity.as_ref())) {
            Ok([only]) => only,
            Err(_) => {
                Self { identity, ..Self::new(root_of(host, path), stem(path), Origin::File(path.to_owned())) }
            }
        }
    }

    fn read_pack(host: &dyn Host, path: &Path, identity: Option<&PathBuf>) -> Vec<Self> {
        let drafts = Self::unpack(root_of(host, path), stem(path), Origin::File(path.to_owned()));
        drafts.into_iter().map(|draft| Self { identity: identity.cloned(), ..draft }).collect()
    }

    /// The file at `path`, or every creature file in and beneath the folder there. The shallowest
    /// come last, and so win.
    pub fn read_all(host: &dyn Host, path: &Path) -> Result<Vec<Self>, Diagnostic> {
        if host.has_file(path) {
            let mut drafts = Self::read_pack(host, path, host.real_path(path).ok().as_ref());
            Self::refuse_twins(&mut drafts);
            return Ok(drafts);
        }
        let levels = files_by_depth(host, path)?.into_iter().rev().flat_map(|mut files| {
            files.retain(|file| is_toml(&file.path) && !is_stray_copy(host, &file.path));
            let read = |file: &Found| Self::read_pack(host, &file.path, Some(&file.identity));
            // For a few files, starting threads would take longer than reading them.
            let mut drafts: Vec<Self> = if files.len() < 100 {
                files.iter().flat_map(read).collect()
            } else {
                crew::map(&files, read).into_iter().flatten().collect()
            };
            Self::refuse_twins(&mut drafts);
            drafts
        });
        Ok(levels.collect())
    }

    /// Neither of two files with one name may win by the accident of its spelling.
    pub(super) fn refuse_twins(drafts: &mut [Self]) {
        let mut first_of_name = HashMap::new();
        for later in 0..drafts.len() {
            let first = *first_of_name.entry(fold(&drafts[later].name)).or_insert(later);
            if first != later {
                let [one, other] = [first, later].map(|index| drafts[index].file_name());
                let twin = &mut drafts[later];
                let mut error = Diagnostic::from(if one == other {
                    RegistryProblem::TwinsInAPack(twin.name.clone())
                } else {
                    RegistryProblem::DuplicateName(one, other, twin.name.clone())
                });
                error.span = twin.file.as_ref().and_then(|file| Some(file.name.as_ref()?.span()));
                twin.findings.add(error);
            }
        }
    }

    fn new(root: Result<Node, Unreadable>, stem: String, origin: Origin) -> Self {
        let mut findings = Findings::default();
        let start = root.as_ref().ok().map(|root| root.span.clone());
        let mut other = None;
        let file = match root {
            Ok(root) if let Some(format) = OtherFormat::of(&root) => {
                findings.add(root.blame(RegistryProblem::NotACreature(format)));
                other = Some((format, root.span.source().clone()));
                Err(root.name())
            }
            Ok(root) if read::is_pack(&root) => {
                findings.add(root.blame(RegistryProblem::PackAsOne(read::names_in_pack(&root))));
                Err(None)
            }
            Ok(root) => read::creature_file(root, &mut findings),
            Err(Unreadable { error, salvage }) => {
                findings.add(error);
                Err(salvage.and_then(|root| root.name()))
            }
        };
        let name = match &file {
            Ok(file) => file.name.as_ref().map(|name| name.text().to_owned()),
            Err(name) => name.clone(),
        };
        let name = name.filter(|name| !fold(name).is_empty()).unwrap_or(stem);
        Self { name, origin, other, identity: None, file: file.ok(), findings, start }
    }

    fn file_name(&self) -> String {
        let name = self.start.as_ref().and_then(|start| start.source().name.clone());
        name.unwrap_or_else(|| self.origin.to_string())
    }

    pub(super) fn is_same_file(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.identity.is_some() && self.identity == other.identity && self.name == other.name
    }
}

fn stem_of(source: &Source) -> String {
    source.name.as_deref().map(Path::new).map(stem).unwrap_or_default()
}

fn root_of(host: &dyn Host, path: &Path) -> Result<Node, Unreadable> {
    let source = Source::read(host, path, limits::TOML_BYTES).or_else(|too_large| {
        let large = Source::read(host, path, limits::PACK_BYTES).ok();
        large.filter(|source| source.text.contains("[[creatures]]")).ok_or(too_large)
    });
    document::parse(source?)
}

pub(super) fn stem(path: &Path) -> String {
    let path = if is_toml(&path.with_extension("")) { path.with_extension("") } else { path.to_owned() };
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
