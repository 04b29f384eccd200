//! Applies a line's options, and hands it to the code that carries it out.

use crate::diagnostic::{Diagnostic, Error};
use crate::games::battle;
use crate::limits;
use crate::page::Page;
use crate::session::game::{SeedOrigin, Seeds, Setup};
use crate::session::language::{Command, Invocation, Options, Statement, WordsCommand};
use crate::session::reply::{Done, Halt};
use crate::session::state::Session;
use crate::text::thousands;

/// Where a statement comes from, which decides what the lines of a script that it runs are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// Each has a budget and an answer of its own.
    Shell,
    /// Each has a budget of its own.
    Prompt,
    /// A loop or a script, whose budget they share.
    Nested,
}

impl Session<'_> {
    pub(in crate::session) fn execute(&mut self, statement: &Statement, caller: Caller) -> Done {
        // Loops and scripts each have their own limit, but 64 of one in each of 64 of the other would overrun the stack.
        const DEEPEST: usize = 4 * limits::NESTING;
        if self.depth == DEEPEST {
            return Err(Error::new(format_args!(
                "loops and scripts together nest deeper than the limit of {DEEPEST}"
            ))
            .into());
        }
        self.depth += 1;
        let done = self.statement(statement, caller);
        self.depth -= 1;
        done
    }

    fn statement(&mut self, statement: &Statement, caller: Caller) -> Done {
        self.answer_with_game();
        let menu_was_open = std::mem::take(&mut self.menu_is_open);
        match statement {
            Statement::Command(invocation) => self.invoke(invocation, caller),
            Statement::Usage(text) => self.show_usage(text),
            Statement::Move(input) if menu_was_open && let Some(item) = super::menu::item_numbered(input) => {
                self.pick(item)
            }
            Statement::Move(input) => self.play_typed(input),
            Statement::Auto(plan) => self.auto(plan, None),
            Statement::Repeat(times, body) => self.repeat(*times, body),
            Statement::While(body, test) => self.repeat_while(body, test),
            Statement::Expect(test) => self.expect(test),
            Statement::Define { alias, toml } => self.define(alias.as_deref(), toml.clone()),
            Statement::Format(version) => self.open_save(*version),
            Statement::Replay { checks, moves } => self.replay(checks, moves),
            Statement::End => self.close_save(),
        }
    }

    fn invoke(&mut self, Invocation { command, options }: &Invocation, caller: Caller) -> Done {
        let (seeds, max_turns, settings) = (self.seeds, self.max_turns, self.settings.len());
        let done = self.adopt(options, command.as_ref()).and_then(|()| match command {
            Some(command) => self.command(command, caller),
            None => Ok(()),
        });
        self.settings.truncate(settings);
        // A question about a battle leaves no mark on the games to come, and nor does a mistake.
        let is_question = matches!(command, Some(Command::Sim { .. } | Command::Odds(_)));
        if (is_question || done.is_err()) && self.seeds.origin == SeedOrigin::Given {
            self.seeds = seeds;
        }
        if is_question {
            self.max_turns = max_turns;
        }
        done
    }

    fn adopt(&mut self, options: &Options, command: Option<&Command>) -> Done {
        self.reply.json |= options.json;
        if self.is_scripted() {
            command.map_or(Ok(()), Command::allow_in_script)?;
        }
        let takes_settings = match command {
            Some(Command::Battle(_) | Command::Sim { .. } | Command::Odds(_) | Command::Run { .. }) => true,
            Some(Command::Restart) => {
                self.games.last().is_none_or(|game| matches!(game.setup, Setup::Battle { .. }))
            }
            Some(Command::Auto { .. } | Command::Repeat { .. } | Command::Hint | Command::Status) => {
                self.games.is_empty()
            }
            _ => false,
        };
        if !options.settings.is_empty() && !takes_settings {
            return Err(Error::new(
                "`--set` goes with `battle`, `sim`, `odds`, `run`, or the `restart` of a battle",
            )
            .into());
        }
        let plays_on =
            matches!(command, Some(Command::Auto { .. } | Command::Hint | Command::Status | Command::Undo));
        if options.seed.is_some() && plays_on && !self.games.is_empty() {
            return Err(Diagnostic::error("the game in play has its seed already")
                .help("`restart --seed N` begins it again on another")
                .into());
        }
        if let Some(max_turns) = options.max_turns {
            if self.is_scripted() && max_turns > self.max_turns {
                let error = Diagnostic::error(format_args!(
                    "a script cannot raise the limit of {} turns",
                    thousands(self.max_turns)
                ));
                return Err(error.help("give `--max-turns` to `run` itself").into());
            }
            self.max_turns = max_turns;
            if !self.is_scripted() {
                self.context.set_limit(max_turns);
            }
        }
        for path in &options.creatures {
            self.registry.load(self.folder().join(path))?;
        }
        if let Some(player) = &options.player {
            self.set_player(player)?;
        }
        if let Some(color) = options.color {
            self.console.set_color(color);
        }
        self.seeds = options.seed.map_or(self.seeds, Seeds::given);
        self.settings.extend_from_slice(&options.settings);
        Ok(())
    }

    fn command(&mut self, command: &Command, caller: Caller) -> Done {
        match command {
            Command::Battle(sides) => self.start_battle(sides),
            Command::Hangman(options) => self.start_hangman(options.clone()),
            Command::Puzzle(options) => self.start(Setup::Puzzle(options.clone())),
            Command::Adventure { file } => self.start_adventure(file.as_deref()),
            Command::Resume { mode } => self.resume(*mode),
            Command::Menu => self.menu(),
            Command::Help { command } => self.help(command.as_deref(), caller),
            Command::Rules => self.rules(),
            Command::Status => self.status(),
            Command::Restart => self.restart(),
            Command::Undo => self.undo(),
            Command::Hint => self.hint(),
            Command::Quit => Err(Halt::Quit),
            Command::List => {
                self.report(battle::list(&self.registry, self.context.width));
                Ok(())
            }
            Command::Show { name } => self.show_creature(&name.join(" ")),
            Command::New { name, extends } => self.new_creature(name, extends.as_deref()),
            Command::Check { paths } => self.check(paths, caller),
            Command::Reload => self.reload(),
            Command::Schema => self.schema(),
            Command::Auto { rules } => self.execute_words("auto", rules),
            Command::Repeat { times, command } => self.execute_words(&format!("repeat {times}"), command),
            Command::Expect { test } => self.execute_words("expect", test),
            Command::Run { files } => self.run_files(files, caller),
            Command::Save { name } => self.save(name),
            Command::Load { name } => self.load(name, caller),
            Command::Sim { question, options } => self.sim(question, options),
            Command::Odds(question) => self.odds(question),
            Command::Solve { tiles, optimal } => self.solve(&tiles.join(" "), *optimal, caller),
            Command::Words { action: None } => self.list_words(),
            Command::Words { action: Some(WordsCommand::Fetch { url, name, timeout }) } => {
                self.fetch_words(url, name, *timeout)
            }
            Command::Scores => self.scores(),
            Command::Player { name } => self.player(&name.join(" ")),
            Command::Completions { shell } => self.completions(*shell),
        }
    }

    /// The commands that take the rest of the line get it back from the shell in pieces.
    fn execute_words(&mut self, start: &str, words: &[String]) -> Done {
        let rest = words.join(" ");
        let quotes = if rest.contains('\n') { "\"\"\"" } else { "" };
        self.execute(&Statement::typed(&format!("{start} {quotes}{rest}{quotes}"))?, Caller::Nested)
    }

    pub(super) fn show_usage(&mut self, text: &str) -> Done {
        self.say(Page::verbatim(text));
        Ok(())
    }
}
