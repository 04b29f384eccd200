//! Reads a script without running it, following which creatures it has and which battle it is in.

use std::path::Path;
use std::sync::Arc;

use super::loops::unknown_in_test;
use super::replaying::{check_format, cut_short, stray_end};
use crate::combat::{Autopilot, Position};
use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Error, Findings, Source, Span};
use crate::formula::Formula;
use crate::games::battle::{BattleMode, Plan};
use crate::limits;
use crate::modes::Mode;
use crate::registry::{Draft, Registry};
use crate::session::language::{Command, Invocation, Statement, script_chunks};

pub fn check_script(path: &Path, registry: Registry) -> Vec<Diagnostic> {
    let source = match Source::read(path, limits::SCRIPT_BYTES) {
        Ok(source) => source,
        Err(error) => return vec![error],
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut checker = Checker {
        registry,
        folder,
        defined: Vec::new(),
        battle: None,
        is_sure: true,
        has_started: false,
        is_in_save: false,
    };
    let mut findings = Findings::default();
    for chunk in script_chunks(&source) {
        if findings.is_full() {
            break;
        }
        if let Some(chunk) = findings.keep(chunk) {
            let checked = Statement::parse(&chunk).and_then(|statement| checker.statement(&statement));
            findings.keep(checked.map_err(|error| error.within(&chunk.span)));
        }
    }
    if checker.is_in_save {
        findings.add(cut_short(&source));
    }
    for diagnostic in checker.registry.check(&checker.defined) {
        findings.add(diagnostic);
    }
    // A creature's faults turn up again in each battle that names it.
    let mut diagnostics = findings.into_sorted();
    diagnostics.dedup_by_key(|it| (it.message(), it.span.as_ref().map(Span::line)));
    diagnostics
}

struct Checker<'a> {
    registry: Registry,
    folder: &'a Path,
    defined: Vec<Arc<Draft>>,
    /// The game in play, where it is known to be this battle.
    battle: Option<BattleMode>,
    has_started: bool,
    is_in_save: bool,
    /// Another script may have defined any creature.
    is_sure: bool,
}

impl Checker<'_> {
    fn statement(&mut self, statement: &Statement) -> Result<(), Error> {
        match statement {
            Statement::Command(invocation) => self.invocation(invocation),
            Statement::Define { alias, toml } => {
                let draft = Draft::parse(toml.clone(), Origin::Defined).known_as(alias.as_deref());
                self.defined.push(if draft.other.is_some() {
                    Arc::new(draft)
                } else {
                    self.registry.add(draft)?
                });
                Ok(())
            }
            Statement::Repeat(_, body) => self.statement(body),
            Statement::While(body, test) => self.statement(body).and(self.test(test)),
            Statement::Expect(test) => self.test(test),
            Statement::Move(input) => self.battle()?.map_or(Ok(()), |battle| {
                let known = || battle.vocabulary().into_iter().chain(Invocation::names().iter().cloned());
                let word = input.split_whitespace().next().unwrap_or_default();
                battle
                    .commands(input)
                    .map(drop)
                    .map_err(|error| error.map(|it| it.suggest_instead(word, known())))
            }),
            Statement::Auto(plan) => self.battle()?.map_or(Ok(()), |battle| fits(plan, battle.position())),
            Statement::Format(version) => {
                self.is_in_save = true;
                check_format(*version)
            }
            Statement::End if !std::mem::take(&mut self.is_in_save) => Err(stray_end()),
            Statement::Usage(_) | Statement::Replay { .. } | Statement::End => Ok(()),
        }
    }

    /// A script that starts no game is in the classic battle.
    fn battle(&mut self) -> Result<Option<&BattleMode>, Error> {
        if !self.has_started {
            self.invocation(&Invocation {
                command: Some(Command::Battle(Default::default())),
                options: Default::default(),
            })?;
        }
        Ok(self.battle.as_ref())
    }

    fn invocation(&mut self, Invocation { command, options }: &Invocation) -> Result<(), Error> {
        options.creatures.iter().try_for_each(|path| self.registry.load(self.folder.join(path)))?;
        let Some(command) = command else { return Ok(()) };
        if command.opens_the_prompt() || matches!(command, Command::Run { .. }) {
            (self.battle, self.has_started) = (None, true);
        }
        command.allow_in_script()?;
        match command {
            Command::Battle(sides) if self.is_sure => {
                self.battle =
                    Some(BattleMode::new(sides.resolve(&self.registry, self.folder, &options.settings)?, 0)?);
            }
            Command::Sim { question, .. } | Command::Odds(question) => {
                let plan = question.plan()?;
                if self.is_sure && question.sides.are_given() {
                    fits(
                        &plan,
                        &question.sides.resolve(&self.registry, self.folder, &options.settings)?.opening()?,
                    )?;
                }
            }
            Command::Run { files } => {
                self.is_sure = false;
                if let Some(missing) =
                    files.iter().map(|file| self.folder.join(file)).find(|path| !path.exists())
                {
                    return Err(Error::new(format_args!("{} does not exist", missing.display())));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn test(&mut self, test: &Formula) -> Result<(), Error> {
        let Some(battle) = self.battle()? else { return Ok(()) };
        let known: Vec<String> =
            battle.values().into_iter().map(|(name, _)| name).chain(["won".into(), "lost".into()]).collect();
        match test
            .names()
            .into_iter()
            .find(|name| !known.contains(&name.path) && !name.path.starts_with("sim."))
        {
            Some(name) => Err(unknown_in_test(name, &known).into()),
            None => Ok(()),
        }
    }
}

fn fits(plan: &Plan, position: &Position) -> Result<(), Error> {
    match plan {
        Plan::Rules(strategy) => Autopilot::typed(position, strategy).map(drop),
        Plan::Innate | Plan::Best => Ok(()),
    }
}
