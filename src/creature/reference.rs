//! What a name in a formula refers to.

use super::command::Step;
use super::problem::CreatureProblem;
use crate::diagnostic::Diagnostic;
use crate::formula::{Name, Whose, is_word};
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    /// `life`, `enemy.poison` or `target.poison`
    Trait(Whose, &'a str),
    /// `start.life`, `enemy.start.life`
    Start(Whose, &'a str),
    Rank(Whose),
    /// `gain.life`: what an earlier step of the same command really moved.
    Moved(Step, &'a str),
    /// `roll.die`
    Roll(&'a str),
    HitDamage,
    /// `hit.fire`
    HitKind(&'a str),
    /// `command.spell`
    CommandKind(&'a str),
    /// `enemy.intent.lunge`
    Intent(Whose, &'a str),
}

impl<'a> Reference<'a> {
    pub fn parse(name: &'a Name) -> Result<Self, Diagnostic> {
        const MOVING: [Step; 4] = [Step::Cost, Step::Drain, Step::Inflict, Step::Gain];
        let theirs = name.path.strip_prefix("enemy.").or_else(|| name.path.strip_prefix("target."));
        let (whose, path) = theirs.map_or((Whose::Own, &*name.path), |path| (Whose::Enemy, path));
        let reference = match path.split_once('.') {
            None if path == "rank" => Some(Self::Rank(whose)),
            None => is_word(path).then_some(Self::Trait(whose, path)),
            Some((_, last)) if !is_word(last) => None,
            Some(("start", last)) => Some(Self::Start(whose, last)),
            Some(("intent", last)) => Some(Self::Intent(whose, last)),
            Some(("roll", last)) if whose == Whose::Own => Some(Self::Roll(last)),
            Some(("hit", "damage")) if whose == Whose::Own => Some(Self::HitDamage),
            Some(("hit", last)) if whose == Whose::Own => Some(Self::HitKind(last)),
            Some(("command", last)) if whose == Whose::Own => Some(Self::CommandKind(last)),
            Some((first, last)) => MOVING
                .into_iter()
                .find(|step| whose == Whose::Own && step.word() == first)
                .map(|step| Self::Moved(step, last)),
        };
        reference.ok_or_else(|| {
            let last = name.path.rsplit('.').next().unwrap_or_default();
            let prefixes =
                ["enemy", "target", "start", "enemy.start", "enemy.intent", "roll", "hit", "command"]
                    .into_iter()
                    .chain(MOVING.map(Step::word));
            name.passage
                .blame(CreatureProblem::UnknownName(excerpt(&name.path)))
                .suggest(&name.path, prefixes.map(|prefix| format!("{prefix}.{last}")))
        })
    }
}
