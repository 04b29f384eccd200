//! The creatures that are compiled in.

use super::draft::Draft;
use crate::creature::Origin;
use crate::diagnostic::Source;
use crate::sorting::Arrange;

/// A creature file handed to the registry by [`creature!`](crate::creature!).
#[doc(hidden)]
pub struct Submission {
    pub file: &'static str,
    pub toml: &'static str,
    pub module: &'static str,
}

inventory::collect!(Submission);

/// Compiles a creature file into the program, where every [`Registry`](crate::Registry) finds it.
/// It wins over a built-in creature of the same name.
///
/// The first argument is what to call the file in errors, and the second is its text, which
/// usually comes from `include_str!`.
///
/// ```
/// dwemthy::creature!(
///     "moth.toml",
///     r#"
///     name = "Moth"
///     life = 3
///     strength = 1
///     charisma = 80
///     weapon = 1
///     "#
/// );
///
/// assert!(dwemthy::Registry::built_in().names().contains(&"Moth"));
/// ```
#[macro_export]
macro_rules! creature {
    ($file:expr, $toml:expr $(,)?) => {
        $crate::__private::submit! {
            $crate::__private::Submission { file: $file, toml: $toml, module: module_path!() }
        }
    };
}

// One `creature!` for each file in creatures/, written by build.rs.
include!(concat!(env!("OUT_DIR"), "/creatures.rs"));

/// This crate's creatures, then other crates'.
pub fn drafts() -> Vec<Draft> {
    let is_foreign = |submission: &Submission| submission.module != module_path!();
    // The order of an inventory differs from one build to the next.
    let mut submissions: Vec<&Submission> = inventory::iter::<Submission>().collect();
    submissions.arrange_by_key(|submission| (is_foreign(submission), submission.module, submission.file));
    let modules = submissions.chunk_by(|one, other| one.module == other.module).flat_map(|module| {
        let mut drafts: Vec<Draft> = module.iter().flat_map(|submission| read(submission)).collect();
        Draft::refuse_twins(&mut drafts);
        drafts
    });
    modules.collect()
}

fn read(submission: &Submission) -> Vec<Draft> {
    let text = crate::text::decode(submission.toml.into()).unwrap_or_default();
    Draft::parse_all(Source::named(submission.file, text), Origin::BuiltIn)
}
